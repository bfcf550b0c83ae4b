#include "formats/Formats.h"

#include "formats/Files.h"
#include "language/Language.h"

#include <QFileInfo>

namespace mazewright {

template <>
std::span<const Choice<Purpose>> choices()
{
    static const std::vector<Choice<Purpose>> table{
        {Purpose::Pictures, "pictures", Phrase("Formats", "Pictures and print")},
        {Purpose::Objects, "objects", Phrase("Formats", "Things to cut or print")},
        {Purpose::Text, "text", Phrase("Formats", "Text and tables")},
        {Purpose::Games, "games", Phrase("Formats", "Games and pathfinding")},
        {Purpose::Micromouse, "micromouse", Phrase("Formats", "Micromouse")}};
    return table;
}

std::span<const Format> formats()
{
    // Readers are asked in this order, so the surest signs come first.
    static const std::vector<Format> table{
        mazeFileFormat(),      pictureImportFormat(), jsonFormat(),    mazFormat(),          movingAiFormat(),
        chaseScenarioFormat(), lineArtFormat(),       numFormat(),     tabbedMatrixFormat(), matrixFormat(),
        pacManFormat(),        characterGridFormat(), mmsTextFormat(), tiledFormat(),        minecraftFormat(),
        pngFormat(),           jpegFormat(),          svgFormat(),     pdfFormat(),          gifFormat(),
        stlFormat(),           dxfFormat(),           laserSvgFormat()};
    return table;
}

const Format& nativeFormat()
{
    return formats().front();
}

const Format* formatWithEnding(std::span<const Format> candidates, const QString& path)
{
    const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
    const auto found = std::ranges::find_if(
        candidates, [&](const Format& format) { return std::ranges::count(format.endings, ending) > 0; });
    return found == candidates.end() ? nullptr : &*found;
}

std::string writableFormatIds()
{
    std::vector<Format> writable;
    std::ranges::copy_if(formats(), std::back_inserter(writable), [](const Format& format) { return format.write; });
    return listIds<Format>(writable);
}

Result<const Format*> formatToWrite(const QString& path, const std::string& id)
{
    const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
    QStringList known;
    for (const Format& format : formats()) {
        // An ending stands for the first format that writes it.
        if (!format.write)
            continue;
        if (id.empty() ? std::ranges::count(format.endings, ending) > 0 : format.id == id)
            return &format;
        known << toQString(id.empty() ? format.endings.front() : format.id);
    }
    known.removeDuplicates();
    const Phrase cause = id.empty() ? Phrase("Formats", "No format is written with the ending “%1”. There are: %2.")
                                    : Phrase("Formats", "There is no format “%1” to write. There are: %2.");
    return inFile({cause.arg(id.empty() ? ending : id).arg(known.join(u", ").toStdString())}, path);
}

bool isBook(QByteArrayView firstBytes)
{
    return firstBytes.first(std::min<qsizetype>(firstBytes.size(), 100))
        .contains('"' + QByteArray(bookSignature) + '"');
}

Result<Import> importBytes(QByteArray bytes, Progress& progress, const ImportOptions& options)
{
    if (bytes.isEmpty())
        return Error{Phrase("Formats", "The file is empty.")};
    if (isBook(bytes))
        return Error{Phrase("Formats", "This is a puzzle book, and not a single maze.")};
    const Source source(std::move(bytes));
    for (const Format& format : formats()) {
        if (format.read && format.recognises(source)) {
            Result<Import> result = format.read({source, options, progress});
            if (!result)
                return result;
            result->format = &format;
            const Size found = result->project.maze.size();
            if (!result->original && options.rows > 0 &&
                (options.columns != found.width || options.rows != found.height))
                return Error{Phrase("Formats", "The maze in this file is %1, not %2.")
                                 .arg(textOf(found))
                                 .arg(textOf(Size{options.columns, options.rows}))};
            return result;
        }
    }
    return Error{Phrase("Formats", "This is not a maze in any format that Mazewright reads.")};
}

Result<Import> importFile(const QString& path, Progress& progress, const ImportOptions& options)
{
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Import> result = importBytes(std::move(*bytes), progress, options);
    return result ? std::move(result) : inFile(result.error(), path);
}

Phrase objectionTo(const Format& format, Size size)
{
    if (size.isSquare() || format.holds & OtherTilings)
        return {};
    return Phrase("Formats", "The format “%1” holds only square cells.").arg(std::string(format.id));
}

Status exportFile(const QString& path, const Format& format, const WriteRequest& request)
{
    if (const Phrase objection = objectionTo(format, request.project.maze.size()); !objection.isEmpty())
        return inFile({objection}, path);
    WriteRequest named = request;
    named.name = QFileInfo(path).completeBaseName();
    return writeFile(path, format.write(named), request.progress);
}

} // namespace mazewright
