#include "formats/pictures/Images.h"
#include "maze/tilings/Posts.h"
#include "publish/MazeExport.h"
#include "render/Page.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QPainter>
#include <QSvgRenderer>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

struct Picture
{
    Picture(const Maze& maze, const Look& look, RunFrame frame = {}) : options(PictureOptions::of(look, maze))
    {
        Progress progress;
        options.cellSize = 40;
        options.frame = std::move(frame);
        image = *renderPicture(maze, options, progress);
        origin = PictureLayout(maze.size(), options).originOf(0);
    }

    QPoint pixelOf(Point point) const { return origin + (options.cellSize * QPointF(point.x, point.y)).toPoint(); }
    QRgb at(Point point) const { return image.pixel(pixelOf(point)); }
    int darkestAround(Point point) const
    {
        int darkest = 255;
        forEachCell({-2, -2, 3, 3}, 0, [&](Cell step) {
            darkest = std::min(darkest, qGray(image.pixel(pixelOf(point) + QPoint(step.x, step.y))));
        });
        return darkest;
    }

    PictureOptions options;
    QImage image;
    QPoint origin;
};

} // namespace

class LookTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStyleShowsEachWallAndEachPassage()
    {
        for (const StyleInfo& style : styles()) {
            for (const Choice<TilingId>& tiling : choices<TilingId>()) {
                const Maze maze = grownMaze(sizeOn(tiling.value, 7, 6), 3);
                const Size size = maze.size();
                const Picture picture(
                    maze, {.style = std::string(style.id), .floor = 0xffffff, .wall = 0, .ends = Ends::None});
                for (const Cell cell : cellsOf(size)) {
                    for (const Direction side : size.sidesOf(cell)) {
                        const Cell other = size.neighbour(cell, side);
                        if (!size.contains(other))
                            continue;
                        // Across the middle of their edge, something dark stands in the way or nothing does.
                        const Point middle = style.lines == Lines::Passages
                                                 ? tilingOf(size).trackOf(size, cell, other).middle()
                                                 : curveOf(size, HalfEdge{cell, side}).middle();
                        const bool isBarred = style.lines == Lines::Passages ? picture.at(middle) != 0xffffffff
                                                                             : picture.darkestAround(middle) < 110;
                        QVERIFY2(isBarred == maze.hasWall(size.edgeOf(cell, side)),
                                 (std::string(style.id) + ' ' + std::string(tiling.id) + ' ' + textOf(cell)).c_str());
                    }
                }
            }
        }
    }

    void passagesLeaveNothingStandingInARoom()
    {
        const Picture picture(sketch("S../.../..G"), {.style = "passages", .floor = 0xffffff});
        for (const Point post : {Point{1, 1}, Point{2, 1}, Point{1, 2}, Point{2, 2}})
            QCOMPARE(picture.darkestAround(post), 255);
    }

    void theFloorsColourFillsOnlyTheShape()
    {
        const Picture picture(sketch("S.~/..G"), {.floor = 0xffee00});
        QCOMPARE(picture.at({1.5, 0.5}), 0xffffee00);
        QCOMPARE(picture.at({2.6, 0.4}), 0xffffffff);
        QCOMPARE(picture.at({1.5, -0.5}), 0xffffffff);
    }

    void arrowsStandOutsideTheOpeningsAndReadBackAsStartAndGoal()
    {
        Maze maze = grownMaze({9, 7}, 2);
        maze.setFixtures({.start = Cell{8, 6}, .goals = {Cell{0, 2}}});
        const Picture picture(maze, {});
        QCOMPARE(picture.at({8.5, 6.5}), 0xffffffff);
        QCOMPARE(picture.at({-0.5, 2.5}), Colours::print().goal);
        const Maze read = readBack(*encodeImage(picture.image, "png"))->project.maze;
        QVERIFY(read.size() == maze.size() && read.start() == maze.start() && read.goals() == maze.goals());
    }

    void theUsersPicturesMarkTheEndsInEveryFormat()
    {
        QImage blue(8, 8, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        const Look look{.ends = Ends::Pictures,
                        .startPicture = *readEndPicture(writeText(u"blue.png"_s, *encodeImage(blue, "png")))};
        const Maze maze = grownMaze({6, 6});
        const Picture picture(maze, look);
        QCOMPARE(picture.at({-0.9, 0.5}), 0xff0000ff);
        QCOMPARE(picture.at({6.9, 5.5}), Colours::print().goal);

        QImage drawn(picture.image.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(*written({maze}, "svg", picture.options)).render(&painter);
        QCOMPARE(drawn.pixel(picture.pixelOf({-0.9, 0.5})), 0xff0000ff);
    }

    void blackAndWhiteHasNoColourAndASolutionThatIsNoWall()
    {
        Progress progress;
        Random random(4);
        for (int round = 0; round < 30; ++round) {
            const Maze maze = randomMaze(random, 8);
            const Look look{.style = std::string(styles()[round % styles().size()].id),
                            .ends = Ends(random.below(4)),
                            .blackAndWhite = true};
            const Result<RunFrame> solved = solutionFrame(maze, {}, progress, true);
            QVERIFY(Picture(maze, look, solved ? *solved : RunFrame()).image.allGray());
        }
        const Maze maze = sketch("S...G");
        const Picture solved(maze, {.blackAndWhite = true}, *solutionFrame(maze, {}, progress));
        QCOMPARE(solved.at({2.5, 0.5}), Colours::blackAndWhite().path);
        QCOMPARE(solved.at({2, 0.5}), 0xff000000);
    }

    void gridLinesShowInPixelsAndVectors()
    {
        const Maze maze = sketch("S../..G");
        for (const char* style : {"classic", "rounded"}) {
            QCOMPARE(Picture(maze, {.style = style}).darkestAround({1, 0.5}), 255);
            QVERIFY(Picture(maze, {.style = style, .gridLines = true}).darkestAround({1, 0.5}) < 235);
        }
    }

    void aTrueSizeGoesIntoTheFile()
    {
        Progress progress;
        const MazeExport drawing{{Maze::field({10, 5})}, {}, {}, {.formatId = "svg", .cellMm = 15}};
        VERIFY_OK(drawing.write(u"a.svg"_s, progress));
        QVERIFY(contentOf(u"a.svg"_s).contains(R"(width="180mm" height="105mm")"));
        const MazeExport pixels{{Maze::field({10, 5})}, {}, {}, {.cellSize = 30, .cellMm = 15}};
        VERIFY_OK(pixels.write(u"a.png"_s, progress));
        QCOMPARE(QImage(u"a.png"_s).dotsPerMeterX(), 2000);
    }

    void aWorksheetTurnsItsPaperAndRefusesWhatDoesNotFit()
    {
        constexpr QSizeF a4(595, 842);
        QCOMPARE(Worksheet(Maze::field({8, 10}), {}, a4).size(), a4);
        QCOMPARE(Worksheet(Maze::field({20, 10}), {}, a4).size(), a4.transposed());
        VERIFY_OK(Worksheet(Maze::field({8, 10}), {.cellMm = 20}, a4).checkFit());
        VERIFY_REFUSED(Worksheet(Maze::field({8, 10}), {.cellMm = 30}, a4).checkFit(), "21.9 mm");
        const QByteArray svg = *written({Maze::field({8, 10})}, "svg", {.paper = a4, .heading = {"A<B", true}});
        QVERIFY(svg.contains("A&lt;B") && svg.contains("Name:"));
    }
};

MAZEWRIGHT_SUITE(LookTest)
#include "LookTest.moc"
