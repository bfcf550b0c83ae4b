#include "render/Picture.h"
#include "render/Renderer.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QPainter>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

QImage view(Renderer& renderer, const Maze& maze, double scale, QPoint shift = {},
            const Style& style = {.markers = false}, int level = 0)
{
    QImage image(200, 200, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(shift);
    painter.scale(scale, scale);
    renderer.paint(painter, {maze, level, style, {}}, painter.transform().inverted().mapRect(QRectF(image.rect())));
    return image;
}

int pixelsThatDiffer(const QImage& a, const QImage& b)
{
    int count = 0;
    forEachCell({0, 0, a.width(), a.height()}, 0,
                [&](Cell at) { count += a.pixel(at.x, at.y) != b.pixel(at.x, at.y); });
    return count;
}

} // namespace

class RenderTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWallAndBlockIsWhereItBelongs()
    {
        Random random(1);
        Progress progress;
        for (int round = 0; round < 60; ++round) {
            const Maze maze = randomMaze(random, 12, ThinWalls | Blocks | Mask | Doors);
            const int scale = 2 + round / 2;
            const Style style{.colours = Colours::light(), .markers = false};
            const QImage image = *renderPicture(maze, {.cellSize = scale, .style = style, .openEnds = false}, progress);
            const QPoint origin = PictureLayout(maze.size(), scale).originOf(0);
            const auto pixel = [&](Cell cell, int dx, int dy) {
                return image.pixel(origin + QPoint(cell.x * scale + dx, cell.y * scale + dy));
            };
            forEachCell({0, 0, maze.size().width + 1, maze.size().height + 1}, 0, [&](Cell cell) {
                const Colours& colours = style.colours;
                QCOMPARE(pixel(cell, scale / 2, 0) == colours.wall, maze.hasWall({cell, North}));
                QCOMPARE(pixel(cell, 0, scale / 2) == colours.wall, maze.hasWall({cell, West}));
                QCOMPARE(pixel(cell, scale / 2, scale / 2), maze.has(cell, Masked)  ? colours.backdrop
                                                            : maze.has(cell, Block) ? colours.block
                                                                                    : colours.floor);
            });
        }
    }

    void thePathIsDrawnAtEveryScale()
    {
        Progress progress;
        const Maze maze = grownMaze({70, 70});
        const RunFrame frame = *solutionFrame(maze, {}, progress);
        for (const int scale : {1, 2, 3, 4, 5, 9, 20}) {
            const QImage image = *renderPicture(maze, {scale, {.markers = false}, frame}, progress);
            const QPoint origin = PictureLayout(maze.size(), scale).originOf(0) + QPoint(scale / 2, scale / 2);
            for (const Cell cell : frame.run->solution.path)
                QVERIFY(qBlue(image.pixel(origin + QPoint(cell.x, cell.y) * scale)) >
                        qRed(image.pixel(origin + QPoint(cell.x, cell.y) * scale)) + 60);
        }
    }

    void aDistantViewFollowsEditsAndDoesNotShimmer()
    {
        Maze maze = grownMaze({1000, 1000});
        Renderer kept;
        const QImage before = view(kept, maze, 0.125);
        QCOMPARE(view(kept, maze, 0.125, {7, 3}).copy(7, 3, 100, 100), before.copy(0, 0, 100, 100));

        const Area edited{300, 401, 340, 445};
        forEachCell(edited, 0, [&](Cell cell) { maze.setBlock(cell, true); });
        kept.invalidate(edited);
        Renderer fresh;
        QCOMPARE(view(kept, maze, 0.125), view(fresh, maze, 0.125));
        QVERIFY(view(kept, maze, 0.125) != before);
    }

    void aFewStairsShowAtAnyZoomAndUpIsNotDown()
    {
        const Style style{.findableBelow = 12};
        for (const double scale : {0.25, 2.0, 5.0, 12.0, 20.0, 60.0}) {
            Maze maze(Size{800, 800, 2});
            Renderer kept;
            const QImage bare = view(kept, maze, scale, {}, style);
            const Cell cell{int(90 / scale), int(90 / scale)};
            maze.setStairs(cell, true);
            kept.invalidate(Area::of(cell));
            const QImage up = view(kept, maze, scale, {}, style);
            QVERIFY(pixelsThatDiffer(up, bare) > 40);
            QVERIFY(pixelsThatDiffer(up, view(kept, maze, scale, {}, style, 1)) > 20);
        }
    }

    void aCrowdOfStairsDoesNotHideADistantMaze()
    {
        Maze maze(Size{200, 200, 2});
        Renderer kept;
        const QImage bare = view(kept, maze, 1, {}, {});
        forEachCell({0, 0, 20, 20}, 0, [&](Cell cell) { maze.setStairs({10 * cell.x, 10 * cell.y}, true); });
        kept.invalidate(maze.size().area());
        QCOMPARE(view(kept, maze, 1, {}, {}), bare);
    }

    void drawnWallsAreMarkedOnlyBesideGrownOnes()
    {
        for (const Colours& colours : {Colours::light(), Colours::dark()}) {
            const Style style{.colours = colours, .marksDrawnWalls = true};
            Maze maze(Size{100, 100});
            maze.setWall({{2, 2}, North}, true);
            maze.setWall({{5, 5}, West}, true);
            Renderer kept;
            QCOMPARE(view(kept, maze, 10, {}, style).pixel(25, 20), colours.wall);

            for (const Cell cell : {Cell{90, 90}, Cell{8, 8}}) {
                maze.setWall({cell, North}, true, Origin::Grown);
                kept.invalidate(Area::of(cell));
                const QImage image = view(kept, maze, 10, {}, style);
                QCOMPARE(image.pixel(25, 20), colours.drawnWall);
                QCOMPARE(image.pixel(50, 55), colours.drawnWall);
            }
            QCOMPARE(view(kept, maze, 10, {}, style).pixel(85, 80), colours.wall);
            QCOMPARE(view(kept, maze, 10, {}, {.colours = colours}).pixel(25, 20), colours.wall);
        }
    }

    void aHugePictureIsRefusedWithTheLargestSizeThatWorks()
    {
        const Size size{2000, 2000};
        const int largest = PictureLayout::largestCellSize(size);
        VERIFY_OK(PictureLayout(size, largest).checkLimits());
        VERIFY_REFUSED(PictureLayout(size, largest + 1).checkLimits(), ("works is " + std::to_string(largest)).c_str());
    }
};

MAZEWRIGHT_SUITE(RenderTest)
#include "RenderTest.moc"
