#include "render/Picture.h"
#include "render/Renderer.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QPainter>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

QImage view(Renderer& renderer, const Maze& maze, double scale, QPoint shift = {})
{
    QImage image(200, 200, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(shift);
    painter.scale(scale, scale);
    renderer.paint(painter, {maze, 0, Style{.markers = false}, {}},
                   painter.transform().inverted().mapRect(QRectF(image.rect())));
    return image;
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
