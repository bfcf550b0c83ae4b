#include "formats/json/GraphJson.h"
#include "formats/native/MazeHeader.h"
#include "maze/editing/Carrying.h"

#include <QJsonDocument>
#include <QTextStream>

namespace mazewright {

/// An entry of the list of cells, blocks or walls.
struct GraphEntry
{
    std::optional<Cell> at;
    int weight = 1;
    bool isRoom = false;
    std::vector<Cell> links;
    std::vector<std::string> grown;
    Direction side = Nowhere;
    Origin origin = Origin::Drawn;

    Origin originOf(const char* part) const
    {
        return std::ranges::count(grown, part) > 0 ? Origin::Grown : Origin::Drawn;
    }

    friend void describe(JsonReader& field, GraphEntry& entry)
    {
        field("at", entry.at);
        field("weight", entry.weight, 1, Maze::maxWeight);
        field("room", entry.isRoom);
        field("links", entry.links);
        field("grown", entry.grown);
        field("side", entry.side);
        field("origin", entry.origin);
    }
};

namespace {

struct Graph
{
    std::vector<GraphEntry> cells;
    std::vector<GraphEntry> blocks;
    std::vector<GraphEntry> walls;
};

Result<Graph> graphFrom(const QJsonObject& json, Size size)
{
    if (!json.contains(u"cells"))
        return Error{Phrase("Json", "This JSON has no list of “cells”, so it is no maze that Mazewright reads.")};
    Graph graph;
    JsonReader reader(json);
    reader("cells", graph.cells);
    reader("blocks", graph.blocks);
    reader("walls", graph.walls);
    if (!reader.fault().empty())
        return Error{Phrase("MazeFile", "The file is damaged: its field “%1” has a wrong value.").arg(reader.fault())};
    for (const std::vector<GraphEntry>* entries : {&graph.cells, &graph.blocks, &graph.walls}) {
        for (const GraphEntry& entry : *entries) {
            if (!entry.at || !size.hasCell(*entry.at))
                return Error{Phrase("Json", "The maze has no cell %1.").arg(entry.at ? textOf(*entry.at) : "“at”")};
        }
    }
    // A few bytes are not to fill the memory.
    if (size.cellCount() > (1 << 20) + 1000 * std::ssize(graph.cells) + 1000 * std::ssize(graph.blocks))
        return Error{Phrase("Json", "The file lists far too few cells for a maze of %1.").arg(textOf(size))};
    std::ranges::sort(graph.cells, {}, &GraphEntry::at);
    if (const auto twice = std::ranges::adjacent_find(graph.cells, {}, &GraphEntry::at); twice != graph.cells.end())
        return Error{Phrase("Json", "The cell %1 is listed twice.").arg(textOf(*twice->at))};
    return graph;
}

/// The links say where walls stand between floor cells. The list of walls adds who made them, and those beside blocks.
void buildWalls(Maze& maze, const Graph& graph)
{
    const Size size = maze.size();
    for (const GraphEntry& entry : graph.cells) {
        for (const Direction side : size.sidesOf(*entry.at)) {
            if (const Cell other = size.neighbour(*entry.at, side);
                maze.isFloor(other) && std::ranges::count(entry.links, other) == 0)
                maze.setWall(size.edgeOf(*entry.at, side), true);
        }
    }
    for (const GraphEntry& wall : graph.walls) {
        if (std::ranges::count(size.sidesOf(*wall.at), wall.side) == 0)
            continue;
        if (const Edge edge = size.edgeOf(*wall.at, wall.side);
            !maze.isOutline(edge) && !maze.isPassage(*wall.at, wall.side))
            maze.setWall(edge, true, wall.origin);
    }
}

/// Builds the stairs or the tunnel that it stands for, and says whether the maze then has the link.
bool buildLink(Maze& maze, const GraphEntry& entry, Cell other)
{
    const Cell cell = *entry.at;
    if (other == neighbour(cell, Up))
        maze.setStairs(cell, true, entry.originOf("stairs"));
    for (const Direction way : {Up, Down}) {
        if (other == neighbour(cell, way))
            return maze.isPassage(cell, way);
    }
    for (const Direction side : maze.size().sidesOf(cell)) {
        const Cell next = maze.size().neighbour(cell, side);
        if (other == next)
            return maze.isPassage(cell, side);
        if (maze.size().isSquare() && other == neighbour(next, side)) {
            maze.setCrossing(next, true);
            return maze.hasTunnel(cell, side);
        }
    }
    return false;
}

} // namespace

Result<Import> readGraphJson(const ReadRequest& request)
{
    const QByteArray text = QTextStream(request.source.bytes()).readAll().toUtf8();
    QJsonParseError syntax;
    const QJsonObject json = QJsonDocument::fromJson(text, &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        return Error{Phrase("Json", "This is not well-formed JSON."), text.first(syntax.offset).count('\n') + 1};
    const Result<MazeHeader> header = json.contains(u"cells") ? headerFrom(json) : MazeHeader();
    const Result<Graph> graph = header ? graphFrom(json, header->size) : header.error();
    if (!graph)
        return graph.error();

    Maze maze = emptyShape(header->size);
    for (const GraphEntry& block : graph->blocks) {
        maze.setMasked(*block.at, false);
        maze.setBlock(*block.at, true, block.originOf("block"));
    }
    for (std::int64_t done = 0; const GraphEntry& entry : graph->cells) {
        request.progress.pulse(++done, std::ssize(graph->cells));
        maze.setMasked(*entry.at, false);
        maze.setRoom(*entry.at, entry.isRoom);
        maze.setWeight(*entry.at, entry.weight, entry.originOf("terrain"));
    }
    buildWalls(maze, *graph);
    for (const GraphEntry& entry : graph->cells) {
        request.progress.throwIfCancelled();
        for (const Cell other : entry.links) {
            const auto back = std::ranges::lower_bound(graph->cells, std::optional(other), {}, &GraphEntry::at);
            if (back == graph->cells.end() || back->at != other || std::ranges::count(back->links, *entry.at) == 0)
                return Error{Phrase("Json", "The link from %1 to %2 has no link back.")
                                 .arg(textOf(*entry.at))
                                 .arg(textOf(other))};
            if (!buildLink(maze, entry, other))
                return Error{Phrase("Json", "No passage, tunnel or stairs can lead from %1 to %2.")
                                 .arg(textOf(*entry.at))
                                 .arg(textOf(other))};
        }
    }
    maze.setFixtures(header->fixtures);
    return Import{{std::move(maze), header->settings}};
}

} // namespace mazewright
