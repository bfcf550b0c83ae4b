#include "publish/book/BookFile.h"

#include "formats/Files.h"
#include "formats/Formats.h"
#include "formats/native/MazeHeader.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace mazewright {

namespace {

constexpr int bookVersion = 1;

struct StoredEntry
{
    QString name;
    QString maze; ///< A .maze file in base 64.
    bool isOnTitlePage = false;
};

struct StoredBook
{
    int version = 0;
    BookSetup setup;
    std::vector<StoredEntry> entries;
};

void describe(auto& field, StoredEntry& entry)
{
    field("name", entry.name);
    field("maze", entry.maze);
    field("onTitlePage", entry.isOnTitlePage);
}

void describe(auto& field, StoredBook& book)
{
    BookSetup& setup = book.setup;
    field(bookSignature, book.version); // Its capital letter sorts it first.
    field("title", setup.title);
    field("subtitle", setup.subtitle);
    field("author", setup.author);
    field("imprint", setup.imprint);
    field("instructions", setup.instructions);
    field("language", setup.language, languages());
    field("font", setup.font);
    field("paper", setup.paper);
    field("bleed", setup.hasBleed);
    field("perPage", setup.perPage);
    field("answersPerPage", setup.answersPerPage);
    field("answers", setup.hasAnswers);
    field("pageNumbers", setup.hasPageNumbers);
    field("grades", setup.hasGrades);
    field("blankReverses", setup.hasBlankReverses);
    field("turnWide", setup.turnsWideMazes);
    field("look", setup.look);
    field("mazes", book.entries);
}

Result<StoredBook> storedBookFrom(const QByteArray& bytes)
{
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    StoredBook stored;
    JsonReader reader(json.object());
    describe(reader, stored);
    if (stored.version > bookVersion) {
        return Error{
            Phrase("MazeFile",
                   "The file has format version %1, and this Mazewright reads up to version %2. Please update it.")
                .arg(stored.version)
                .arg(bookVersion)};
    }
    if (stored.version < 1)
        return Error{Phrase("MazeFile", "The file is damaged or cut short.")};
    if (!reader.fault().empty())
        return Error{Phrase("MazeFile", "The file is damaged: its field “%1” has a wrong value.").arg(reader.fault())};
    const auto isTooLong = [](const StoredEntry& entry) { return entry.name.size() > BookSetup::longestLine; };
    if (!stored.setup.hasShortTexts() || std::ranges::any_of(stored.entries, isTooLong))
        return Error{textTooLong()};
    return stored;
}

} // namespace

const Format& bookFormat()
{
    static const Format format{"book", Phrase("Book", "Puzzle Book"), Format::Native, {"mazebook"}};
    return format;
}

bool isBookFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && isBook(file.read(100));
}

Result<QByteArray> encodeBook(const Book& book, Progress& progress)
{
    StoredBook stored{bookVersion, book.setup, {}};
    for (const BookEntry& entry : book.entries) {
        progress.report(std::ssize(stored.entries), book.count());
        Progress ofMaze = progress.part();
        const Result<QByteArray> bytes = nativeFormat().write({entry.puzzle->project(), {}, ofMaze});
        if (!bytes)
            return bytes.error();
        stored.entries.push_back({entry.name, QString::fromLatin1(bytes->toBase64()), entry.isOnTitlePage});
    }
    QByteArray bytes = QJsonDocument(JsonWriter::encode(stored).toObject()).toJson();
    if (bytes.size() > maxFileBytes)
        return Error{Phrase("Files", "The file would be larger than the limit of %1 MB.").arg(maxFileMegabytes)};
    return bytes;
}

Result<Book> decodeBook(const QByteArray& bytes, Progress& progress)
{
    const Result<StoredBook> stored = storedBookFrom(bytes);
    if (!stored)
        return stored.error();
    Book book{stored->setup};
    std::int64_t cells = 0;
    for (const StoredEntry& entry : stored->entries) {
        progress.report(book.count(), std::ssize(stored->entries));
        Progress ofMaze = progress.part();
        const Source source(QByteArray::fromBase64(entry.maze.toLatin1()));
        Result<Import> read = nativeFormat().recognises(source)
                                  ? nativeFormat().read({source, {}, ofMaze})
                                  : Error{Phrase("MazeFile", "The file is damaged or cut short.")};
        const Status admitted = read ? Book::admits(read->project.maze.size(), book.count(), cells) : read.error();
        if (!admitted)
            return Error{Phrase("Errors", "%1: %2")
                             .arg(Phrase("Book", "Maze %1").arg(book.count() + 1))
                             .arg(admitted.error().cause)};
        cells += read->project.maze.size().cellCount();
        book.entries.push_back({std::make_shared<Puzzle>(std::move(read->project)), entry.name, entry.isOnTitlePage});
    }
    return book;
}

Result<Book> readBook(const QString& path, Progress& progress)
{
    const Result<QByteArray> bytes = readFile(path);
    Result<Book> book = bytes ? decodeBook(*bytes, progress) : bytes.error();
    return book ? std::move(book) : inFile(book.error(), path);
}

} // namespace mazewright
