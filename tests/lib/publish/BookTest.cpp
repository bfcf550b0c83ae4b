// Reads the finished PDF back with Poppler's tools.
#include "publish/Book.h"
#include "formats/Formats.h"
#include "maze/analysis/PuzzleRating.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QProcess>
#include <QStandardPaths>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

class PrintedBook
{
public:
    explicit PrintedBook(const BookOptions& options)
    {
        Progress progress;
        m_pdf = *makeBook(options, progress);
    }

    QString textOf(int page) const
    {
        return QString::fromUtf8(run(u"pdftotext"_s, page, {u"-layout"_s, u"-"_s, u"-"_s})).simplified();
    }
    QImage imageOf(int page, int dotsPerInch = 72) const
    {
        return QImage::fromData(run(u"pdftoppm"_s, page, {u"-r"_s, QString::number(dotsPerInch), u"-"_s}));
    }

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
    const double wall = Style().wallWidth;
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

} // namespace

class BookTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable(u"pdftoppm"_s).isEmpty())
            QSKIP("Needs poppler-utils.");
    }

    void puzzlesRiseInDifficultyAndTheAnswersFollow()
    {
        Progress progress;
        std::vector<Maze> mazes;
        BookOptions options;
        for (int seed = 1; seed <= 4; ++seed) {
            mazes.push_back(grownMaze({9, 9}, seed, "kruskal"));
            const Project project{mazes.back()};
            options.files << writeText(u"%1.maze"_s.arg(seed), *mazeFileFormat().write({project, {}, progress}));
        }
        const auto difficultyOf = [&](const Maze& maze) { return ratePuzzle(maze, progress).difficulty; };
        QVERIFY(!std::ranges::is_sorted(mazes, {}, difficultyOf));
        std::ranges::stable_sort(mazes, {}, difficultyOf);

        const PrintedBook book(options);
        const QImage answers = book.imageOf(6, 144);
        for (int index = 0; index < 4; ++index) {
            const Maze& maze = mazes[index];
            const QImage page = book.imageOf(2 + index);
            QCOMPARE(book.textOf(2 + index), u"Maze %1 %2"_s.arg(index + 1).arg(index + 2));
            QVERIFY(shows(page, page.rect(), maze));
            const QSize quarter = answers.size() / 2 - QSize(1, 1);
            const QPoint corner(index % 2 * quarter.width(), index / 2 * quarter.height());
            QVERIFY(shows(answers, {corner, quarter}, maze, solutionFrame(maze, {}, progress)->run->solution.path));
        }
        QCOMPARE(book.textOf(6), u"Answers Maze 1 Maze 2 Maze 3 Maze 4 6");
    }

    void captionsAreInTheLanguageOfTheBook()
    {
        const PrintedBook book({.language = "de", .count = 1, .firstSize = {6, 6, 2}});
        QCOMPARE(currentLanguage(), u"en");
        QVERIFY(book.textOf(1).startsWith(u"Labyrinthe"));
        QVERIFY(book.textOf(2).startsWith(u"Labyrinth 1"));
        QVERIFY(book.textOf(3).startsWith(u"Lösungen"));
        for (const int page : {1, 2, 3})
            QVERIFY2(book.textOf(page).contains(u"Ebene 1 Ebene 2"), qPrintable(book.textOf(page)));
    }

    void thePreviewShowsTheCoverOfThePdf()
    {
        Progress progress;
        const BookOptions options{.count = 5, .firstSize = {10, 10}, .lastSize = {10, 10}};
        BookOptions other = options;
        ++other.generator.seed;
        const QImage cover = PrintedBook(options).imageOf(1);
        const auto differenceFrom = [&](const BookOptions& previewed) {
            return differenceOf(cover, previewBook(previewed, {3 * 595 + 16, 842}, progress)->copy(cover.rect()));
        };
        QVERIFY(3 * differenceFrom(options) < differenceFrom(other));
    }
};

MAZEWRIGHT_SUITE(BookTest)
#include "BookTest.moc"
