// Mazewright's own format; docs/formats.md describes it.
#include "formats/Formats.h"
#include "formats/native/MazeHeader.h"
#include "formats/native/Zstd.h"

#include "maze/RowEditor.h"
#include "maze/editing/Clearing.h"
#include <QJsonDocument>
#include <QtEndian>

namespace mazewright {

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

Result<MazeHeader> readHeader(Decompressor& frame)
{
    quint32_le length(0);
    if (!frame.read(&length, sizeof(length)) || length > largestHeader)
        return damaged();
    QByteArray text(length, Qt::Uninitialized);
    const QJsonDocument json = frame.read(text.data(), length) ? QJsonDocument::fromJson(text) : QJsonDocument();
    if (!json.isObject())
        return damaged();

    return headerFrom(json.object());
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
    const Result<MazeHeader> header = readHeader(frame);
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
    Settings settings = header->settings;
    if (fileVersion == 1) {
        reassignWalls(maze, Origin::Grown, Origin::Unknown);
        settings.generator.difficulty = Difficulty::Any; // With which its seed gives the same maze.
    }
    maze.setFixtures(header->fixtures);
    return Import{{std::move(maze), std::move(settings)}};
}

Result<QByteArray> writeMazeFile(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    const Size size = maze.size();
    const MazeHeader header{size, maze.fixtures(), request.project.settings};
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
