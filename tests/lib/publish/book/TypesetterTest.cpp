// Reads the finished PDF back with Poppler's tools.
#include "publish/book/Typesetter.h"
#include "publish/book/MazeRun.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

class PrintedBook
{
public:
    explicit PrintedBook(const Book& book)
    {
        Progress progress;
        m_pdf = *pdfOf(book, progress);
    }

    QString textOf(int page) const
    {
        return QString::fromUtf8(run(u"pdftotext"_s, page, {u"-layout"_s, u"-"_s, u"-"_s})).simplified();
    }
    QImage imageOf(int page, int dotsPerInch = 72) const
    {
        return QImage::fromData(run(u"pdftoppm"_s, page, {u"-r"_s, QString::number(dotsPerInch), u"-"_s}));
    }

    QString fonts() const { return QString::fromUtf8(run(u"pdffonts"_s, 1, {u"-"_s})); }

private:
    QByteArray run(const QString& tool, int page, const QStringList& arguments) const
    {
        QProcess process;
        process.start(tool, QStringList{u"-f"_s, QString::number(page), u"-l"_s, QString::number(page)} + arguments);
        process.write(m_pdf);
        process.closeWriteChannel();
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    QByteArray m_pdf;
};

bool isPathColour(QRgb pixel)
{
    return qBlue(pixel) > qRed(pixel) + 90 && qBlue(pixel) > qGreen(pixel) + 90;
}

bool isWallColour(QRgb pixel)
{
    return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) < 90;
}

/// The square of black lines below a caption.
QRect frameIn(const QImage& page, const QRect& part)
{
    QRect frame;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(), run = 0; x <= part.right(); ++x) {
            run = isWallColour(page.pixel(x, y)) ? run + 1 : 0;
            if (run > part.width() / 3)
                frame |= QRect(x + 1 - run, y, run, 1);
        }
    }
    return frame;
}

/// Whether the part shows the maze's inner walls, and a line through the cells of `path` and no others.
bool shows(const QImage& page, const QRect& part, const Maze& maze, const std::vector<Cell>& path = {})
{
    const QRect frame = frameIn(page, part);
    const double wall = Look().inEffect().wallWidth;
    const double scale = frame.width() / (maze.size().width + wall);
    const auto pixelAt = [&](double x, double y) {
        return page.pixel(frame.topLeft() + QPoint(int((x + wall / 2) * scale), int((y + wall / 2) * scale)));
    };
    bool agrees = true;
    forEachCell(maze.size(), [&](Cell cell) {
        const auto [x, y] = centreOf(cell);
        agrees &= cell.y == 0 || isWallColour(pixelAt(x, cell.y)) == maze.hasWall({cell, North});
        agrees &= cell.x == 0 || isWallColour(pixelAt(cell.x, y)) == maze.hasWall({cell, West});
        agrees &= maze.isMarked(cell) || isPathColour(pixelAt(x, y)) == (std::ranges::count(path, cell) > 0);
    });
    return agrees;
}

/// Of the grey values, seen from far enough away that smoothing does not matter.
int differenceOf(const QImage& a, const QImage& b)
{
    const auto reduced = [](const QImage& image) {
        return image.scaled(100, 140, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = reduced(a);
    const QImage second = reduced(b);
    int sum = 0;
    forEachCell({0, 0, 100, 140}, 0,
                [&](Cell at) { sum += std::abs(qGray(first.pixel(at.x, at.y)) - qGray(second.pixel(at.x, at.y))); });
    return sum;
}

Book bookOf(const std::vector<Maze>& mazes, BookSetup setup = {})
{
    Book book{std::move(setup)};
    for (const Maze& maze : mazes)
        book.entries.push_back({std::make_shared<Puzzle>(Project{maze})});
    return book;
}

/// Of all that is not white.
QRect inkOf(const QImage& page)
{
    QRect ink;
    forEachCell({0, 0, page.width(), page.height()}, 0, [&](Cell at) {
        if (page.pixel(at.x, at.y) != 0xffffffff)
            ink |= QRect(at.x, at.y, 1, 1);
    });
    return ink;
}

} // namespace

class TypesetterTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable(u"pdftoppm"_s).isEmpty())
            QSKIP("Needs poppler-utils.");
    }

    void eachMazeHasItsPageAndItsAnswerNamesIt()
    {
        Progress progress;
        std::vector<Maze> mazes;
        for (int seed = 1; seed <= 4; ++seed)
            mazes.push_back(grownMaze({9, 9}, seed, "kruskal"));
        const PrintedBook book(bookOf(mazes, {.hasGrades = false}));
        const QImage answers = book.imageOf(6, 144);
        for (int index = 0; index < 4; ++index) {
            const Maze& maze = mazes[index];
            const QImage page = book.imageOf(2 + index);
            QCOMPARE(book.textOf(2 + index), u"Maze %1 %2"_s.arg(index + 1).arg(index + 2));
            QVERIFY(shows(page, page.rect(), maze));
            const QRectF place = BookPlan::of({}, 4)->placesOn(5)[index];
            QVERIFY(shows(answers, QTransform::fromScale(2, 2).mapRect(place).toRect(), maze,
                          solutionFrame(maze, {}, progress)->run->solution.path));
        }
        QCOMPARE(book.textOf(6), u"Answers Maze 1 page 2 Maze 2 page 3 Maze 3 page 4 Maze 4 page 5 6");
    }

    void theUsersTextStaysText()
    {
        Book book = bookOf({grownMaze({6, 6})}, {.title = u"<b>A & B</b>"_s,
                                                 .subtitle = u"%1"_s,
                                                 .author = u"(Me)"_s,
                                                 .imprint = u"© \\n"_s,
                                                 .instructions = u"Go &on"_s});
        book.entries[0].name = u"%2 <i>"_s;
        const PrintedBook printed(book);
        QCOMPARE(printed.textOf(1), u"<b>A & B</b> %1 (Me)");
        QCOMPARE(printed.textOf(2), u"© \\n");
        QCOMPARE(printed.textOf(3), u"How to Play Go &on 3");
        QVERIFY2(printed.textOf(4).startsWith(u"Maze 1: %2 <i>"), qPrintable(printed.textOf(4)));
        QVERIFY(printed.fonts().contains(QRegularExpression(u"Identity-H +yes"_s)));
        QVERIFY(!printed.fonts().contains(QRegularExpression(u"Identity-H +no"_s)));
    }

    void allInkKeepsWithinTheMarginsAndNoneHasColourInBlackAndWhite()
    {
        Random random(7);
        for (const StyleInfo& style : styles()) {
            const TilingId tiling = choices<TilingId>()[random.below(4)].value;
            const Maze maze =
                grownMaze(sizeOn(tiling, 6 + random.below(20), 6 + random.below(20), 1 + random.below(2)));
            Book book =
                bookOf({maze, wovenMaze({12, 7})}, {.title = u"Long "_s.repeated(40),
                                                    .instructions = u"Word "_s.repeated(600),
                                                    .language = random.chance(50) ? "he" : "de",
                                                    .paper = "5.5x8.5",
                                                    .hasBleed = random.chance(50),
                                                    .perPage = PerPage(random.below(3)),
                                                    .look = {.style = std::string(style.id), .blackAndWhite = true}});
            book.entries[0].name = u"Name "_s.repeated(30);
            const PrintedBook printed(book);
            const BookPlan plan = *BookPlan::of(book.setup, book.count());
            for (int page = 0; page < plan.pageCount(); ++page) {
                const QImage image = printed.imageOf(page + 1);
                QCOMPARE(QSizeF(image.size()), plan.sheetSize());
                const QRectF allowed = (plan.bodyOf(page) | plan.footOf(page)).adjusted(-2, -2, 2, 2);
                QVERIFY2(inkOf(image).isEmpty() || allowed.contains(inkOf(image)), style.id.data());
                QVERIFY(image.allGray());
            }
        }
    }

    void mazesFillTheirPageAndAWideOneIsTurned()
    {
        const BookSetup setup{.hasPageNumbers = false};
        const BookPlan plan = *BookPlan::of(setup, 1);
        const Size filling = MazeRun::sizeFilling(TilingId::Square, 20, plan.proportionOfMaze());
        for (const Size size : {filling, Size{filling.height, filling.width}}) {
            const QImage page = PrintedBook(bookOf({grownMaze(size)}, setup)).imageOf(2);
            const QRect frame = frameIn(page, page.rect());
            QVERIFY(frame.width() > 0.92 * plan.bodyOf(1).width());
            QVERIFY(frame.height() > 0.8 * plan.bodyOf(1).height());
        }
    }

    void captionsAreInTheLanguageOfTheBook()
    {
        const PrintedBook book(bookOf({grownMaze({6, 6, 2})}, {.language = "de"}));
        QCOMPARE(currentLanguage(), u"en");
        QVERIFY(book.textOf(1).startsWith(u"Labyrinthe"));
        QVERIFY(book.textOf(2).startsWith(u"Labyrinth 1"));
        QVERIFY(book.textOf(3).startsWith(u"Lösungen"));
        for (const int page : {1, 2, 3})
            QVERIFY2(book.textOf(page).contains(u"Ebene 1") && book.textOf(page).contains(u"Ebene 2"),
                     qPrintable(book.textOf(page)));
    }

    void thePreviewIsWhatThePdfWillBe()
    {
        Progress progress;
        const Book book = bookOf({grownMaze({10, 12}, 1), grownMaze({10, 12}, 2)}, {.title = u"Twists"_s});
        const PrintedBook printed(book);
        const QImage spread = *previewOf(book, 1, {2 * 595 + 1, 842}, progress);
        const QImage left = spread.copy(0, 0, 595, 842);
        const QImage right = spread.copy(596, 0, 595, 842);
        QVERIFY(3 * differenceOf(left, printed.imageOf(2)) < differenceOf(left, printed.imageOf(3)));
        QVERIFY(3 * differenceOf(right, printed.imageOf(3)) < differenceOf(right, printed.imageOf(2)));
    }

    void aBookThatCannotBePrintedIsRefused()
    {
        Progress progress;
        VERIFY_REFUSED(pdfOf({}, progress), "no mazes");
        VERIFY_REFUSED(pdfOf(bookOf({sketch("S.G"), sketch("S#G")}), progress), "Maze 2 has no solution");
        VERIFY_REFUSED(pdfOf(bookOf({sketch("S.G")}, {.paper = "1x1in"}), progress), "from 4 to 24");
    }
};

MAZEWRIGHT_SUITE(TypesetterTest)
#include "TypesetterTest.moc"
