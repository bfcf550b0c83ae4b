#include "maze/analysis/Analysis.h"
#include "publish/book/BookFile.h"
#include "publish/book/MazeRun.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// Nothing in it is as by default.
BookSetup fullSetup()
{
    return {.title = u"מבוכים"_s,
            .subtitle = u"Sub"_s,
            .author = u"Author"_s,
            .imprint = u"©\n2027"_s,
            .instructions = u"Go"_s,
            .language = "he",
            .font = u"DejaVu Serif"_s,
            .paper = "170x240mm",
            .hasBleed = true,
            .perPage = PerPage::Two,
            .answersPerPage = PerPage::Six,
            .hasAnswers = false,
            .hasPageNumbers = false,
            .hasGrades = false,
            .hasBlankReverses = true,
            .turnsWideMazes = false,
            .look = {.style = "hedge",
                     .wallWidth = 0.3,
                     .floor = 0x112233,
                     .wall = 0x445566,
                     .path = 0x778899,
                     .ends = Ends::Pictures,
                     .startPicture = SharedText("c3RhcnQ="),
                     .goalPicture = SharedText("Z29hbA=="),
                     .openEnds = false,
                     .gridLines = true,
                     .blackAndWhite = true}};
}

} // namespace

class BookTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunRisesInSizeAndDifficultyOnEveryTiling()
    {
        Progress progress;
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            const MazeRun run{.count = 4,
                              .tiling = tiling.value,
                              .firstSize = {16, 16},
                              .lastSize = {24, 24},
                              .generator = {.difficulty = Difficulty::Easy},
                              .lastDifficulty = Difficulty::Expert};
            const std::vector<BookEntry> entries = *run.make({}, progress);
            QCOMPARE(entries.size(), 4U);
            for (int index = 0; index < 4; ++index) {
                const Puzzle& puzzle = *entries[index].puzzle;
                QCOMPARE(puzzle.maze().size(), run.sizeOf(index));
                QCOMPARE(puzzle.project().settings.generator.difficulty, Difficulty(int(Difficulty::Easy) + index));
                QCOMPARE(puzzle.findings(progress).rating.solutions, Solutions::One);
            }
        }
    }

    void rollingKeepsTheShapeAndTheDrawing()
    {
        Progress progress;
        Maze maze = MazeRun{.count = 1, .shape = "heart", .firstSize = {20, 20}}.makeOne(0, progress)->puzzle->maze();
        maze.setWall({{10, 10}, North}, true);
        const Maze rolled = (*Puzzle({maze}).rolled(9, progress))->maze();
        QVERIFY(rolled != maze && rolled.isKept({{10, 10}, North}));
        forEachCell(maze.size(), [&](Cell cell) { QCOMPARE(rolled.has(cell, Masked), maze.has(cell, Masked)); });
        QCOMPARE(analyse(rolled, progress).regions, 1);
        VERIFY_REFUSED(Puzzle({asDrawn(maze)}).rolled(9, progress), "no grown walls");
    }

    void limitsAreKeptBeforeAnyWork()
    {
        Progress progress;
        int reports = 0;
        progress.setObserver([&] { ++reports; });
        VERIFY_REFUSED((MazeRun{.count = 2000, .firstSize = {400, 400}}.make({}, progress)), "in all");
        QCOMPARE(reports, 0);
        const QString shut = writeText(u"shut.txt"_s, "S#G");
        VERIFY_REFUSED(entriesFrom({shut, u"none.txt"_s}, {}, progress), "shut.txt: There is no solution");
        QCOMPARE(reports, 1);
    }

    void aFileHoldsAllOfABook()
    {
        Progress progress;
        Random random(3);
        Book book{fullSetup()};
        for (int count = 0; count < 20; ++count)
            book.entries.push_back(
                {std::make_shared<Puzzle>(Project{randomMaze(random, 12), {.look = book.setup.look}}),
                 u"Nº %1"_s.arg(count)});
        const QByteArray bytes = *encodeBook(book, progress);
        // As an editor of text may save it.
        for (const QByteArray& saved : {bytes, QByteArray("\xef\xbb\xbf" + QByteArray(bytes).replace("\n", "\r\n"))}) {
            QVERIFY(isBookFile(writeText(u"any.name"_s, saved)));
            const Book read = *readBook(u"any.name"_s, progress);
            QVERIFY(read.setup == book.setup);
            QVERIFY(std::ranges::equal(read.entries, book.entries, [](const BookEntry& a, const BookEntry& b) {
                return a.name == b.name && a.puzzle->project() == b.puzzle->project();
            }));
        }
        VERIFY_REFUSED(readBack(bytes), "puzzle book");
        VERIFY_REFUSED(decodeBook(bytes.chopped(9), progress), "damaged");
        VERIFY_REFUSED(decodeBook(QByteArray(bytes).replace("book\": 1", "book\": 2"), progress), "version 2");
        VERIFY_REFUSED(decodeBook(QByteArray(bytes).replace("\"hedge\"", "\"fence\""), progress), "style");
        VERIFY_REFUSED(decodeBook(QByteArray(bytes).replace("\"maze\": \"i", "\"maze\": \"x"), progress), "Maze 1");
    }

    /// The sample must never be written anew.
    void aFileOfVersion1Opens()
    {
        Progress progress;
        const Result<Book> book =
            readBook(QStringLiteral(MAZEWRIGHT_SOURCE_DIR "/tests/samples/version-1.mazebook"), progress);
        VERIFY_OK(book);
        BookSetup expected = fullSetup();
        QCOMPARE(endPictureOf(book->setup.look.startPicture).size(), QSize(4, 3));
        expected.look.startPicture = book->setup.look.startPicture;
        expected.look.goalPicture = book->setup.look.goalPicture;
        QVERIFY(book->setup == expected);
        QCOMPARE(book->count(), 2);
        QVERIFY(book->entries[1].name == u"Rings" && book->entries[0].isOnTitlePage);
        QCOMPARE(book->entries[0].puzzle->maze().size(), (Size{5, 4}));
        QCOMPARE(book->entries[1].puzzle->maze().size(), *Size::ofRings(3));
    }
};

MAZEWRIGHT_SUITE(BookTest)
#include "BookTest.moc"
