// Maps for the Tiled editor. The tiles are inside the file, so that it stands alone.
#include "formats/Formats.h"
#include "formats/pictures/Images.h"
#include "language/Language.h"
#include "render/ground/CellColours.h"

#include <QPainter>
#include <QXmlStreamWriter>

namespace mazewright {
namespace {

constexpr int tilePixels = 32;
constexpr std::array<std::pair<Direction, const char*>, 6> sideNames{
    {{North, "north"}, {East, "east"}, {South, "south"}, {West, "west"}, {Up, "up"}, {Down, "down"}}};

// Tiles are numbered from 0 within these ranges; a layer holds that number plus one, or 0 for none.
enum TileRange { FirstWalls = 0, FirstStairs = 16, BlockTile = 20, RoomTile = 21, FirstFloor = 22 };

QImage pictureOfTile(int tile)
{
    const Colours colours = Colours::light();
    constexpr int thick = 3;
    QImage image(tilePixels, tilePixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(tile >= FirstFloor
                   ? mix(colours.floor, colours.terrain, CellColours::roughness(std::uint8_t(tile - FirstFloor)))
               : tile == BlockTile ? colours.block
               : tile == RoomTile  ? qPremultiply(qRgba(0, 147, 95, 50))
                                   : 0);
    QPainter painter(&image);
    const std::array<QRect, 4> walls{{{0, 0, tilePixels, thick},
                                      {tilePixels - thick, 0, thick, tilePixels},
                                      {0, tilePixels - thick, tilePixels, thick},
                                      {0, 0, thick, tilePixels}}};
    for (int side = 0; tile < FirstStairs && side < 4; ++side) {
        if (tile >> side & 1)
            painter.fillRect(walls[side], QColor(colours.wall));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours.secondPath));
    if (tile >= FirstStairs && tile < BlockTile && tile & 1)
        painter.drawPolygon(QPolygon({{16, 6}, {23, 15}, {9, 15}}));
    if (tile >= FirstStairs && tile < BlockTile && tile & 2)
        painter.drawPolygon(QPolygon({{16, 26}, {23, 17}, {9, 17}}));
    return image;
}

class TiledWriter
{
public:
    TiledWriter(const Maze& maze, Progress& progress) : m_maze(maze), m_progress(progress), m_xml(&m_bytes) {}

    QByteArray write()
    {
        const Size size = m_maze.size();
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        open("map", {{"version", "1.8"}, {"orientation", "orthogonal"}, {"renderorder", "right-down"}},
             {{"width", size.width}, {"height", size.height}, {"tilewidth", tilePixels}, {"tileheight", tilePixels}});
        writeTileset();
        for (int z = 0; z < size.levels; ++z) {
            open("group", {{"name", "Level " + std::to_string(z + 1)}}, {{"visible", z == 0}});
            writeLayer("Ground", z, [this](Cell cell) {
                return m_maze.has(cell, Block) ? BlockTile : FirstFloor + m_maze.weight(cell) - 1;
            });
            writeLayer("Rooms", z, [this](Cell cell) { return m_maze.has(cell, Room) ? RoomTile : -1; });
            writeLayer("Walls", z, [this](Cell cell) {
                int bits = 0;
                for (int side = 0; side < 4; ++side)
                    bits |= int(m_maze.hasWall(Edge::of(cell, sideNames[side].first))) << side;
                return bits ? FirstWalls + bits : -1;
            });
            writeLayer("Stairs", z, [this](Cell cell) {
                const int bits = int(m_maze.isPassage(cell, Up)) + 2 * int(m_maze.isPassage(cell, Down));
                return bits ? FirstStairs + bits : -1;
            });
            writeObjects(z);
            m_xml.writeEndElement();
        }
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    void open(const char* element, std::initializer_list<std::pair<const char*, std::string>> texts,
              std::initializer_list<std::pair<const char*, int>> numbers = {})
    {
        m_xml.writeStartElement(toQString(element));
        for (const auto& [name, text] : texts)
            m_xml.writeAttribute(toQString(name), toQString(text));
        for (const auto& [name, number] : numbers)
            m_xml.writeAttribute(toQString(name), QString::number(number));
    }

    void writeProperty(const char* name, const char* type, const std::string& value)
    {
        open("property", {{"name", name}, {"type", type}, {"value", value}});
        m_xml.writeEndElement();
    }

    void writeTile(int tile)
    {
        const char* type = tile < FirstStairs  ? "walls"
                           : tile < BlockTile  ? "stairs"
                           : tile == BlockTile ? "block"
                           : tile == RoomTile  ? "room"
                                               : "floor";
        open("tile", {{"type", type}}, {{"id", tile}});
        open("properties", {});
        for (int bit = 0; tile < BlockTile && bit < (tile < FirstStairs ? 4 : 2); ++bit)
            writeProperty(sideNames[tile < FirstStairs ? bit : 4 + bit].second, "bool",
                          tile >> bit & 1 ? "true" : "false");
        if (tile >= FirstFloor)
            writeProperty("weight", "int", std::to_string(tile - FirstFloor + 1));
        m_xml.writeEndElement();
        open("image", {{"format", "png"}}, {{"width", tilePixels}, {"height", tilePixels}});
        open("data", {{"encoding", "base64"}});
        m_xml.writeCharacters(QString::fromLatin1(encodeImage(pictureOfTile(tile), "png")->toBase64()));
        for (int depth = 0; depth < 3; ++depth)
            m_xml.writeEndElement();
    }

    void writeTileset()
    {
        const int count = FirstFloor + m_maze.terrainPlane().largest() + 1;
        open("tileset", {{"name", "Mazewright"}},
             {{"firstgid", 1},
              {"tilewidth", tilePixels},
              {"tileheight", tilePixels},
              {"tilecount", count},
              {"columns", 0}});
        for (int tile = 0; tile < count; ++tile)
            writeTile(tile);
        m_xml.writeEndElement();
    }

    /// A layer with nothing in it is left out.
    void writeLayer(const char* name, int z, const std::function<int(Cell)>& tileOf)
    {
        const Size size = m_maze.size();
        std::string numbers = "\n";
        bool isUsed = false;
        for (int y = 0; y < size.height; ++y) {
            m_progress.report(size.rowOf({0, y, z}), size.rowCount());
            for (int x = 0; x < size.width; ++x) {
                const int number = m_maze.has({x, y, z}, Masked) ? 0 : tileOf({x, y, z}) + 1;
                isUsed |= number > 0;
                numbers += std::to_string(number) + (x + 1 < size.width ? "," : y + 1 < size.height ? ",\n" : "\n");
            }
        }
        if (!isUsed)
            return;
        open("layer", {{"name", name}}, {{"width", size.width}, {"height", size.height}});
        open("data", {{"encoding", "csv"}});
        m_xml.writeCharacters(toQString(numbers));
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    void writeObjects(int z)
    {
        open("objectgroup", {{"name", "Objects"}});
        const auto add = [&](std::string_view kind, Cell cell) {
            if (cell.z != z)
                return;
            open("object", {{"name", std::string(kind)}, {"type", std::string(kind)}},
                 {{"id", ++m_lastObject},
                  {"x", cell.x * tilePixels},
                  {"y", cell.y * tilePixels},
                  {"width", tilePixels},
                  {"height", tilePixels}});
            m_xml.writeEndElement();
        };
        if (m_maze.start())
            add("start", *m_maze.start());
        for (const Cell goal : m_maze.goals())
            add("goal", goal);
        for (const Piece& piece : m_maze.fixtures().pieces)
            add(choiceOf(piece.kind).id, piece.cell);
        m_xml.writeEndElement();
    }

    const Maze& m_maze;
    Progress& m_progress;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
    int m_lastObject = 0;
};

Result<QByteArray> writeTiled(const WriteRequest& request)
{
    constexpr int mostCells = 1 << 24;
    if (request.project.maze.size().cellCount() > mostCells)
        return Error{Phrase("Formats", "This format takes mazes of up to %1 cells.").arg(mostCells)};
    return TiledWriter(request.project.maze, request.progress).write();
}

} // namespace

Format tiledFormat()
{
    return {.id = "tiled",
            .name = Phrase("Formats", "Tiled map"),
            .kind = Format::Data,
            .endings = {"tmx"},
            .write = writeTiled,
            .holds = Everything & ~(DrawnSolution | Crossings | OtherTilings),
            .purpose = Purpose::Games};
}

} // namespace mazewright
