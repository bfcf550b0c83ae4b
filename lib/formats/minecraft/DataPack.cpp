#include "formats/minecraft/DataPack.h"

#include "formats/Formats.h"
#include "formats/Symbols.h"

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

Result<QByteArray> writeMinecraft(const WriteRequest& request)
{
    const Result<minecraft::DataPack> pack = minecraft::dataPackOf(request.project.maze, request.progress);
    if (!pack)
        return pack.error();
    const QByteArray bytes = zipped(*pack);
    return bytes.isNull() ? Result<QByteArray>(Error::outOfMemory()) : bytes;
}

} // namespace

Result<minecraft::DataPack> minecraft::dataPackOf(const Maze& maze, Progress& progress)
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
    pack["pack.mcmeta"] = R"({"pack": {"description": "Mazewright: /function mazewright:build", "pack_format": 48, )"
                          R"("supported_formats": [48, 107], "min_format": 48, "max_format": 107}})";
    addBuilder(pack, blocks, pitch, progress);
    addFloodFill(pack, pitch);
    return pack;
}

Format minecraftFormat()
{
    return {.id = "minecraft",
            .name = Phrase("Formats", "Minecraft data pack"),
            .kind = Format::Data,
            .endings = {"zip"},
            .write = writeMinecraft,
            .holds = Everything & ~(Terrain | Pieces | CoveredTerrain)};
}

} // namespace mazewright
