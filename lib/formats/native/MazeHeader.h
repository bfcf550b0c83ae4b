// All that a project holds besides its cells, as the JSON object that .maze and .json files share.
#pragma once

#include "formats/native/JsonFields.h"
#include "generate/Generators.h"
#include "project/Project.h"
#include "search/Comparison.h"

namespace mazewright {

struct MazeHeader
{
    Size size{0, 0, 1};
    Fixtures fixtures;
    Settings settings;
};

void describe(auto& field, Edge& door)
{
    bool isWest = door.side == West;
    field("cell", door.cell);
    field("west", isWest);
    door.side = isWest ? West : door.side;
    field("side", door.side); // Version 1 has only the other.
}

void describe(auto& field, Piece& piece)
{
    field("cell", piece.cell);
    field("kind", piece.kind);
    field("weight", piece.weight, 0.0, Piece::maxValue);
    field("speed", piece.speed, 0.0, Piece::maxValue);
    field("reach", piece.reach, 0.0, Piece::maxValue);
}

void describe(auto& field, SolverSetup& setup)
{
    field("algorithm", setup.algorithm, solvers());
    field("diagonals", setup.rules.diagonals);
    field("sideCost", setup.rules.sideCost, 1, Rules::maxCost);
    field("diagonalCost", setup.rules.diagonalCost, 1, Rules::maxCost);
    field("mode", setup.rules.mode);
    field("exploreOnly", setup.exploreOnly);
    field("heuristic", setup.heuristic);
    field("weight", setup.weight, 1.0, SolverSetup::maxWeight);
    field("hand", setup.hand);
    field("clearance", setup.clearance, SolverSetup::minClearance, SolverSetup::maxClearance);
}

void describe(auto& field, GeneratorSetup& setup)
{
    field("algorithm", setup.algorithm, generators());
    field("seed", setup.seed);
    field("wallRun", setup.wallRun, 1, GeneratorSetup::maxWallRun);
    field("loops", setup.loops, 0, 100);
    field("density", setup.density, 1, GeneratorSetup::maxDensity);
    field("farthestEnds", setup.farthestEnds);
    field("weave", setup.weave, 0, 100);
    field("difficulty", setup.difficulty);
}

void describe(auto& field, GameSetup& setup)
{
    field("rules", setup.kind);

    field("timeLimit", setup.timeLimit, 0, GameSetup::maxSeconds);
    field("energy", setup.energy, 1, GameSetup::maxEnergy);
    field("seed", setup.seed);
    field("automaton", setup.automaton);
    field("strategy", setup.strategy);
}

void describe(auto& field, Look& look)
{
    constexpr int white = 0xffffff;
    field("style", look.style, styles());
    field("wallWidth", look.wallWidth, Look::minWallWidth, Look::maxWallWidth);
    field("floor", look.floor, 0, white);
    field("wall", look.wall, 0, white);
    field("path", look.path, 0, white);
    field("ends", look.ends);
    field("startPicture", look.startPicture);
    field("goalPicture", look.goalPicture);
    field("openEnds", look.openEnds);
    field("gridLines", look.gridLines);
    field("blackAndWhite", look.blackAndWhite);
}

void describe(auto& field, Heading& heading)
{
    field("title", heading.title);
    field("nameLine", heading.hasNameLine);
}

void describe(auto& field, MazeHeader& header)
{
    field("tiling", header.size.tiling);
    field("width", header.size.width);
    field("height", header.size.height);
    field("levels", header.size.levels);
    field("start", header.fixtures.start);
    field("goals", header.fixtures.goals);
    field("doors", header.fixtures.doors);
    field("pieces", header.fixtures.pieces);
    field("route", header.fixtures.drawnSolution);
    field("solver", header.settings.solver);
    field("generator", header.settings.generator);
    field("panes", header.settings.panes);
    field("game", header.settings.game);
    field("look", header.settings.look);
    field("heading", header.settings.heading);
    field("caption", header.settings.caption);
}

/// With a size that is within the limits.
inline Result<MazeHeader> headerFrom(const QJsonObject& json)
{
    MazeHeader header;
    JsonReader reader(json);
    describe(reader, header);
    if (const auto panes = std::ssize(header.settings.panes); panes != 0 && (panes < minPanes || panes > maxPanes))
        reader.noteFault("panes");
    if (!reader.fault().empty())
        return Error{Phrase("MazeFile", "The file is damaged: its field “%1” has a wrong value.").arg(reader.fault())};
    const auto [width, height, levels, tiling] = header.size;
    if (const auto size = Size::checked(width, height, levels, tiling); !size)
        return size.error();
    return header;
}

} // namespace mazewright
