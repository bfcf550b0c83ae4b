// Mazewright's own format; docs/formats.md describes it.
#include "formats/Formats.h"
#include "formats/native/JsonFields.h"
#include "formats/native/Zstd.h"
#include "generate/Generators.h"
#include "search/Comparison.h"

#include "maze/RowEditor.h"
#include "maze/editing/Clearing.h"
#include <QJsonDocument>
#include <QtEndian>

namespace mazewright {

struct MazeFileHeader
{
    Size size{0, 0, 0};
    Fixtures fixtures;
    Settings settings;
};

// These are outside the unnamed namespace, so that the reader and the writer find them.
// NOLINTBEGIN(misc-use-internal-linkage)
void describe(auto& field, Edge& door)
{
    bool isWest = door.side == West;
    field("cell", door.cell);
    field("west", isWest);
    door.side = isWest ? West : North;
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

void describe(auto& field, MazeFileHeader& header)
{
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
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

constexpr QByteArrayView signature("\x89MAZE\r\n\x1a");
constexpr quint32 version = 2;
constexpr qsizetype prefixSize = signature.size() + sizeof(version);
constexpr quint32 largestHeader = 64 << 20;

QByteArray littleEndian(quint32 number)
{
    QByteArray bytes(sizeof(number), Qt::Uninitialized);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

Error damaged()
{
    return {Phrase("MazeFile", "The file is damaged or cut short.")};
}

Result<MazeFileHeader> readHeader(Decompressor& frame)
{
    quint32_le length(0);
    if (!frame.read(&length, sizeof(length)) || length > largestHeader)
        return damaged();
    QByteArray text(length, Qt::Uninitialized);
    const QJsonDocument json = frame.read(text.data(), length) ? QJsonDocument::fromJson(text) : QJsonDocument();
    if (!json.isObject())
        return damaged();

    MazeFileHeader header;
    JsonReader reader(json.object());
    describe(reader, header);
    if (const auto panes = std::ssize(header.settings.panes); panes != 0 && (panes < minPanes || panes > maxPanes))
        reader.noteFault("panes");
    if (!reader.fault().empty())
        return Error{Phrase("MazeFile", "The file is damaged: its field “%1” has a wrong value.").arg(reader.fault())};
    if (const auto size = Size::checked(header.size.width, header.size.height, header.size.levels); !size)
        return size.error();
    return header;
}

Result<Import> readMazeFile(const ReadRequest& request)
{
    const QByteArrayView bytes = request.source.bytes();
    if (bytes.size() < prefixSize)
        return damaged();
    const auto fileVersion = qFromLittleEndian<quint32>(bytes.data() + signature.size());
    if (fileVersion == 0)
        return damaged();
    if (fileVersion > version) {
        return Error{
            Phrase("MazeFile",
                   "The file has format version %1, and this Mazewright reads up to version %2. Please update it.")
                .arg(fileVersion)
                .arg(version)};
    }

    Decompressor frame(bytes.sliced(prefixSize));
    const Result<MazeFileHeader> header = readHeader(frame);
    if (!header)
        return header.error();
    const Size size = header->size;
    RowEditor editor(size);
    std::vector<std::uint8_t> line(size.width);
    const auto planes = std::span(allPlaneKinds).first(fileVersion >= 2 ? 3 : 2);
    int rowsRead = 0;
    for (const PlaneKind kind : planes) {
        for (int row = 0; row < size.rowCount(); ++row) {
            request.progress.report(rowsRead++, std::ssize(planes) * size.rowCount());
            if (!frame.read(line.data(), line.size()))
                return damaged();
            editor.write(kind, size.cellAt(row * size.width), line);
        }
    }
    if (!frame.finish())
        return damaged();
    Maze maze = editor.finish();
    if (fileVersion == 1)
        reassignWalls(maze, Origin::Grown, Origin::Unknown);
    maze.setFixtures(header->fixtures);
    return Import{{std::move(maze), header->settings}};
}

Result<QByteArray> writeMazeFile(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    const Size size = maze.size();
    const MazeFileHeader header{size, maze.fixtures(), request.project.settings};
    const QByteArray text = QJsonDocument(JsonWriter::encode(header).toObject()).toJson(QJsonDocument::Compact);
    if (text.size() > largestHeader)
        return Error{Phrase("MazeFile", "The maze has too many goals, doors and pieces to be saved.")};

    Compressor frame(signature.toByteArray() + littleEndian(version));
    frame.write(littleEndian(quint32(text.size())) + text);
    int rowsWritten = 0;
    for (const PlaneKind kind : allPlaneKinds) {
        for (int row = 0; row < size.rowCount(); ++row) {
            request.progress.report(rowsWritten++, 3 * size.rowCount());
            frame.write({maze.plane(kind).row(row), size.width});
        }
    }
    return frame.finish();
}

} // namespace

Format mazeFileFormat()
{
    return {.id = "maze",
            .name = Phrase("Formats", "Mazewright maze"),
            .kind = Format::Native,
            .endings = {"maze"},
            .recognises = [](const Source& source) { return source.bytes().startsWith(signature.first(5)); },
            .read = readMazeFile,
            .write = writeMazeFile};
}

} // namespace mazewright
