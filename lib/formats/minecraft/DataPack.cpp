#include "formats/minecraft/DataPack.h"

#include "formats/Formats.h"
#include "formats/text/Symbols.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <zip.h>

namespace mazewright {
namespace {

/// Null if the library fails, which only a lack of memory makes it do.
QByteArray zipped(const minecraft::DataPack& files)
{
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        return {};
    zip_source_keep(memory.get());
    const bool isComplete = std::ranges::all_of(files, [archive](const auto& file) {
        zip_source_t* content = zip_source_buffer(archive, file.second.data(), file.second.size(), 0);
        const zip_int64_t index = content ? zip_file_add(archive, file.first.c_str(), content, ZIP_FL_ENC_UTF_8) : -1;
        return index >= 0 && zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 3) == 0;
    });
    zip_stat_t written;
    if (!isComplete || zip_close(archive) != 0) {
        zip_discard(archive);
        return {};
    }
    if (zip_source_stat(memory.get(), &written) != 0 || zip_source_open(memory.get()) != 0)
        return {};
    QByteArray bytes(qsizetype(written.size), Qt::Uninitialized);
    return zip_source_read(memory.get(), bytes.data(), written.size) == bytes.size() ? bytes : QByteArray();
}

/// The game allows few characters. Where the name loses some, or there is none, a digest keeps mazes apart.
QByteArray namespaceOf(const QString& name, const minecraft::DataPack& content)
{
    static const QRegularExpression forbidden(QStringLiteral("[^a-z0-9_-]"));
    const QString whole = name.toLower().replace(u' ', u'_');
    const QByteArray kept = QString(whole).remove(forbidden).left(40).toLatin1();
    const bool isNamed = !name.isEmpty() && name != u"-";
    if (isNamed && kept.size() == whole.size())
        return "mazewright_" + kept;
    QCryptographicHash digest(QCryptographicHash::Sha256);
    digest.addData(whole.toUtf8());
    if (!isNamed) {
        for (const auto& file : content)
            digest.addData(QByteArrayView(file.second));
    }
    return "mazewright_" + (isNamed && !kept.isEmpty() ? kept + '_' : QByteArray()) + digest.result().first(3).toHex();
}

minecraft::DataPack inNamespace(const minecraft::DataPack& pack, const QByteArray& space)
{
    const auto named = [&](const std::string& text) {
        return QByteArray::fromStdString(text).replace('$', space).toStdString();
    };
    minecraft::DataPack result;
    for (const auto& [path, content] : pack)
        result[named(path)] = named(content);
    return result;
}

Result<QByteArray> writeMinecraft(const WriteRequest& request)
{
    const Result<minecraft::DataPack> pack =
        minecraft::dataPackOf(request.project.maze, request.name, request.progress);
    if (!pack)
        return pack.error();
    const QByteArray bytes = zipped(*pack);
    return bytes.isNull() ? Result<QByteArray>(Error::outOfMemory()) : bytes;
}

} // namespace

Result<minecraft::DataPack> minecraft::dataPackOf(const Maze& maze, const QString& name, Progress& progress)
{
    constexpr int longestSide = 512;
    constexpr int mostGoals = 1000;
    if (const auto query = Query::checked(maze, maze.start(), maze.goals()); !query)
        return query.error();
    if (std::max(maze.size().width, maze.size().height) > longestSide ||
        maze.size().cellCount() > 4 * longestSide * longestSide || std::ssize(maze.goals()) > mostGoals) {
        return Error{Phrase("Formats", "A Minecraft pack takes up to %1 cells a side, %2 in all, and %3 goals.")
                         .arg(longestSide)
                         .arg(4 * longestSide * longestSide)
                         .arg(mostGoals)};
    }
    const Maze blocks = *asBlocks(maze, progress);
    const int pitch = blocks.size() == maze.size() ? 1 : 2;

    DataPack pack;
    pack["pack.mcmeta"] = R"({"pack": {"description": "Mazewright: /function $:build", "pack_format": 48, )"
                          R"("supported_formats": [48, 121], "min_format": 48, "max_format": 121}})";
    addAnchors(pack);
    addBuilder(pack, blocks, pitch, progress);
    addFloodFill(pack, blocks.size(), pitch);
    return inNamespace(pack, namespaceOf(name, pack));
}

Format minecraftFormat()
{
    return {.id = "minecraft",
            .name = Phrase("Formats", "Minecraft data pack"),
            .kind = Format::Data,
            .endings = {"zip"},
            .write = writeMinecraft,
            .holds = Everything & ~(Terrain | Pieces | CoveredTerrain | DrawnSolution | Crossings | OtherTilings),
            .purpose = Purpose::Games};
}

} // namespace mazewright
