#include "formats/json/GraphJson.h"
#include "formats/native/MazeHeader.h"
#include "maze/MoveGrid.h"
#include "maze/tilings/Posts.h"

#include <QJsonDocument>

#include <charconv>

namespace mazewright {

namespace {

/// Cells are written as text directly, a line each: as a QJsonDocument they would take ten times the memory.
class GraphWriter
{
public:
    explicit GraphWriter(const WriteRequest& request)
        : m_maze(request.project.maze),
          m_size(m_maze.size()),
          m_progress(request.progress),
          m_grid(m_maze, Diagonals::None, m_progress)
    {
        QJsonObject header =
            JsonWriter::encode(MazeHeader{m_size, m_maze.fixtures(), request.project.settings}).toObject();
        header.insert(u"extent", QJsonArray{m_size.extent().x, m_size.extent().y});
        m_text = QJsonDocument(header).toJson(QJsonDocument::Compact).chopped(1);
    }

    QByteArray write()
    {
        writeList("cells", [this](Cell cell) {
            if (m_maze.isFloor(cell))
                writeCell(cell);
        });
        writeList("blocks", [this](Cell cell) {
            if (!m_maze.has(cell, Block))
                return;
            beginCell(cell);
            m_text += m_maze.origins(cell) & GrownBlock ? R"(,"grown":["block"]})" : "}";
        });
        writeList("walls", [this](Cell cell) {
            for (const Direction side : m_size.sidesOf(cell))
                writeWall({cell, side});
        });
        return m_text + "}\n";
    }

private:
    template <class Write>
    void writeList(const char* key, Write write)
    {
        m_text.append(",\n\"").append(key).append("\":[");
        for (int row = 0; row < m_size.rowCount(); ++row) {
            m_progress.report(m_rowsDone++, 3 * std::int64_t(m_size.rowCount()));
            const Cell first = m_size.cellAt(row * m_size.width);
            forEachTile(m_size, {0, first.y, m_size.width, first.y + 1}, first.z, write);
        }
        m_text += ']';
    }

    template <class Number>
    void writeNumbers(std::initializer_list<Number> numbers)
    {
        for (char separator = '['; const Number number : numbers) {
            std::array<char, 32> digits{};
            const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
            m_text.append(std::exchange(separator, ',')).append(digits.data(), end - digits.data());
        }
        m_text += ']';
    }

    void write(Cell cell) { writeNumbers({cell.x, cell.y, cell.z}); }
    void write(Point point) { writeNumbers({std::round(point.x * 1e4) / 1e4, std::round(point.y * 1e4) / 1e4}); }

    void beginEntry(Cell cell)
    {
        m_text += m_text.endsWith('[') ? "\n{\"at\":" : ",\n{\"at\":";
        write(cell);
    }

    void beginCell(Cell cell)
    {
        beginEntry(cell);
        m_text += R"(,"centre":)";
        write(m_size.centreOf(cell));
    }

    void writeCell(Cell cell)
    {
        beginCell(cell);
        m_text += R"(,"weight":)" + QByteArray::number(m_maze.weight(cell)) + R"(,"links":[)";
        const CellIndex index = m_size.indexOf(cell);
        forEachMove(m_grid.moves(index), [&](Direction direction) {
            m_text += m_text.endsWith('[') ? "" : ",";
            write(m_size.cellAt(m_grid.step(index, direction)));
        });
        m_text += ']';
        m_text += m_maze.has(cell, Room) ? R"(,"room":true)" : "";
        m_text += m_maze.has(cell, Crossing) ? R"(,"crossing":true)" : "";
        QByteArrayList grown;
        if (m_maze.origins(cell) & GrownTerrain)
            grown << R"("terrain")";
        if (m_maze.origins(cell) & GrownStairs)
            grown << R"("stairs")";
        m_text += grown.isEmpty() ? QByteArray("}") : R"(,"grown":[)" + grown.join(',') + "]}";
    }

    void writeWall(HalfEdge way)
    {
        const Edge edge = m_size.edgeOf(way.cell, way.side);
        const bool isOutline = m_maze.isOutline(edge);
        if (m_maze.has(way.cell, Masked) || (!isOutline && !storesWall(way.side)) || !m_maze.hasWall(edge))
            return;
        const Curve curve = curveOf(m_size, way);
        beginEntry(way.cell);
        m_text.append(R"(,"side":")").append(QByteArrayView(choiceOf(way.side).id)).append(R"(","from":)");
        write(curve.from);
        m_text += R"(,"to":)";
        write(curve.to);
        if (curve.sweep != 0) {
            m_text += R"(,"through":)";
            write(curve.middle());
        }
        if (!isOutline)
            m_text.append(R"(,"origin":")").append(QByteArrayView(choiceOf(m_maze.originOf(edge)).id)).append('"');
        m_text += '}';
    }

    const Maze& m_maze;
    Size m_size;
    Progress& m_progress;
    MoveGrid m_grid;
    QByteArray m_text;
    std::int64_t m_rowsDone = 0;
};

} // namespace

Result<QByteArray> writeGraphJson(const WriteRequest& request)
{
    return GraphWriter(request).write();
}

} // namespace mazewright
