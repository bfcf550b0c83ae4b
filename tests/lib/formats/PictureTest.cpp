#include "formats/Book.h"
#include "formats/Gif.h"
#include "formats/Images.h"
#include "maze/Blocks.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// With other thickness, colours, margin and solution each time, as pictures come from many programs.
QImage anyPictureOf(const Maze& maze, Random& random, int leastCell)
{
    static constexpr auto looks = std::to_array<std::array<QRgb, 3>>({{0xffffffff, 0xff000000, 0xffff0000},
                                                                      {0xff000000, 0xffffffff, 0xffff0000},
                                                                      {0xff101820, 0xffff3030, 0xff3060ff},
                                                                      {0xfff4ecd8, 0xff8a8a8a, 0xffff0000}});
    const auto [floor, wall, path] = looks[random.below(looks.size())];
    Progress progress;
    PictureOptions options{.cellSize = leastCell + random.below(14),
                           .style = {Colours::custom(floor, wall, path, false), 0.12 + random.below(3) * 0.08}};
    options.style.markers = false;
    if (random.chance(40))
        options.frame = *solutionFrame(maze, {}, progress);
    const QImage image = *renderPicture(maze, options, progress);
    return image.scaled(image.size() * (random.chance(30) ? 1 : 0.9 + random.below(90) / 100.0), Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation);
}

Result<Import> imported(const QImage& image, const char* type = "png", const ImportOptions& options = {})
{
    Progress progress;
    return importBytes(*encodeImage(image.convertToFormat(QImage::Format_RGB32), type), progress, options);
}

QImage pixelPictureOf(const Maze& blocks)
{
    QImage image(blocks.size().width, blocks.size().height, QImage::Format_RGB32);
    forEachCell(blocks.size(), [&](Cell cell) {
        image.setPixel(cell.x, cell.y,
                       !blocks.isFloor(cell)    ? 0xff000000
                       : cell == blocks.start() ? 0xff00ff00
                       : blocks.isGoal(cell)    ? 0xffff0000
                                                : 0xffffffff);
    });
    return image;
}

int pagesOf(const QByteArray& pdf)
{
    return int(pdf.count("/Type /Page\n"));
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void lineDrawingsComeBack()
    {
        Random random(1);
        for (int round = 0; round < 120; ++round) {
            const Maze maze =
                grownMaze({5 + random.below(26), 5 + random.below(26)}, round, round % 2 ? "backtracker" : "division");
            const QImage picture = anyPictureOf(maze, random, 10);
            const Result<Import> opened = imported(picture, round % 3 ? "jpeg" : "png");
            VERIFY_OK(opened);
            const Maze& read = opened->project.maze;
            QVERIFY2(read.flagPlane() == maze.flagPlane() && read.start() == maze.start() &&
                         read.goals() == maze.goals(),
                     qPrintable(u"%1: "_s.arg(round) + translated(opened->notes.front())));
        }
    }

    void captionsAroundAMazeMakeNoDifference()
    {
        Random random(8);
        Progress progress;
        for (int round = 0; round < 60; ++round) {
            const Maze walls = grownMaze({10 + random.below(15), 10 + random.below(15)}, round);
            const QImage blocks = pixelPictureOf(*wallsToBlocks(walls, progress));
            const QImage plain = round % 2
                                     ? blocks.scaled(blocks.size() * 9)
                                     : *renderPicture(walls, {.cellSize = 22, .style = {Colours::print()}}, progress);
            QImage sheet(plain.size() + QSize(200, 160), QImage::Format_RGB32);
            sheet.fill(Qt::white);
            QPainter painter(&sheet);
            painter.drawImage(100, 80, plain);
            painter.drawText(sheet.rect(), Qt::AlignHCenter | Qt::AlignTop, u"Help the mouse to the cheese"_s);
            painter.drawText(sheet.rect(), Qt::AlignLeft | Qt::AlignBottom, u"Name: __________"_s);
            painter.drawText(20, 75 + random.below(100), u"Start"_s);
            painter.fillRect(sheet.width() - 20, 5, 12, 12, Qt::red);
            painter.end();
            QVERIFY2(imported(sheet)->project.maze == imported(plain)->project.maze,
                     qPrintable(QString::number(round)));
        }
    }

    void aCorridorFromDoorToDoorIsNoGapBeforeACaption()
    {
        Maze maze = grownMaze({8, 12});
        for (int x = 0; x <= 8; ++x)
            maze.setWall({{x, 10}, West}, false);
        Progress progress;
        const QImage picture = *renderPicture(maze, {.style = {Colours::print()}}, progress);
        QVERIFY(imported(picture)->project.maze.flagPlane() == maze.flagPlane());
    }

    void blocksComeBackAtAnyScaleAndAreNeverHalved()
    {
        Random random(2);
        Progress progress;
        for (int round = 0; round < 80; ++round) {
            const Maze blocks =
                *wallsToBlocks(grownMaze({4 + random.below(20), 4 + random.below(20)}, round), progress);
            const double scale = round % 4 ? 4 + random.below(120) / 10.0 : 1 + round / 4 % 3;
            const QImage scaled = pixelPictureOf(blocks).scaled(pixelPictureOf(blocks).size() * scale);
            const int margin = round % 5 ? 0 : 9;
            QImage picture(scaled.size() + QSize(2, 2) * margin, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter(&picture).drawImage(margin, margin, scaled);
            const Result<Import> opened = imported(picture, scale > 7 ? "jpeg" : "bmp");
            QVERIFY2(opened->project.maze == blocks,
                     qPrintable(u"%1: "_s.arg(round) + translated(opened->notes.front())));
        }
    }

    void ourOwnMarkersAreFound()
    {
        Maze maze = grownMaze({9, 7});
        maze.setFixtures({Cell{3, 3}, {{5, 2}, {6, 2}}});
        QVERIFY(readBack(*written({maze}, "png"))->project.maze == maze);
    }

    void aRoundMazeOpensPixelByPixelAndSaysSo()
    {
        QImage picture(200, 200, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 3));
        for (int radius = 15; radius < 100; radius += 16)
            painter.drawArc(100 - radius, 100 - radius, 2 * radius, 2 * radius, radius * 200, 340 * 16);
        painter.end();
        QVERIFY(translated(imported(picture)->notes.front()).startsWith(u"No square grid"));
        QCOMPARE(imported(picture, "png", {.drawing = Drawing::Lines, .columns = 7, .rows = 9})->project.maze.size(),
                 (Size{7, 9}));
    }

    void aDamagedPictureIsRefused()
    {
        const Project project{grownMaze({20, 20})};
        const QByteArray png = *written(project, "png");
        Progress progress;
        const QByteArray gif = *encodeGif(
            0, [&](std::int64_t, Progress&) { return QImage::fromData(png).convertToFormat(QImage::Format_RGB32); },
            progress);
        for (const QByteArray& whole :
             {png, gif, *written(project, "jpeg"), *encodeImage(QImage::fromData(png), "bmp")}) {
            VERIFY_OK(readBack(whole));
            VERIFY_REFUSED(readBack(whole.first(whole.size() / 2)), "damaged");
            // Phones append a video, in which any marker may occur.
            const QByteArray video = "ftypmp42\xff\xd9..\xff\xda" + QByteArray(999, '\0');
            QVERIFY(readBack(whole + video)->project == readBack(whole)->project);
        }
    }

    void anSvgShowsWhatThePngDoesInFewPaths()
    {
        Random random(3);
        const Maze maze = randomMaze(random, 25, ThinWalls | Blocks | Mask | Doors);
        const PictureOptions options{.style = {.wallWidth = 0.2, .markers = false}};
        const QByteArray svg = *written({maze}, "svg", options);
        const QImage png = QImage::fromData(*written({maze}, "png", options)).convertToFormat(QImage::Format_RGB32);
        QImage drawn(png.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        painter.end();
        QCOMPARE(drawn, png);
        QVERIFY(svg.count("<path") <= 3);
        QCOMPARE(written({Maze({50, 50})}, "svg")->count(" L"), 4);
    }

    void transparencyAndColoursAreKept()
    {
        const PictureOptions options{.style = {.colours = Colours::custom(0xffffffff, 0xff123456, 0, true)}};
        const QImage image = QImage::fromData(*written({Maze({2, 2})}, "png", options));
        QCOMPARE(qAlpha(image.pixel(30, 30)), 0);
        QCOMPARE(image.pixel(30, 20), 0xff123456);
        QCOMPARE(pagesOf(*written({Maze({2, 2})}, "pdf", options)), 1);
    }

    void aGifPlaysTheSearchToItsEnd()
    {
        Progress progress;
        const Maze maze = grownMaze({6, 5});
        const PictureOptions options{.frame = *solutionFrame(maze, {}, progress, true)};
        QByteArray gif = *written({maze}, "gif", options);
        QBuffer buffer(&gif);
        QImageReader reader(&buffer);
        QImage last;
        int frames = 0;
        for (; reader.canRead(); ++frames)
            last = reader.read();
        QVERIFY(frames > options.frame.run->solution.examined);
        QCOMPARE(last.pixel(30, 40) == Colours::print().path || last.pixel(40, 30) == Colours::print().path, true);
    }

    void aBookHasATitleItsPuzzlesAndTheAnswers()
    {
        Progress progress;
        QCOMPARE(pagesOf(*makeBook({.count = 9}, progress)), 1 + 9 + 3);
        QCOMPARE(pagesOf(*makeBook({.language = "he", .paper = Paper::SixByNine, .perPage = PerPage::Four, .count = 9},
                                   progress)),
                 1 + 3 + 2);
        VERIFY_REFUSED(makeBook({.count = 2000, .firstSize = {400, 400}}, progress), "in all");
        VERIFY_REFUSED(makeBook({.files = {writeText(u"shut.txt"_s, "S#G")}}, progress),
                       "shut.txt: There is no solution");
        QCOMPARE(translatorFor(u"de"_s)(Phrase("Book", "Answers")), u"Lösungen");
    }
};

MAZEWRIGHT_SUITE(PictureTest)
#include "PictureTest.moc"
