#include "maze/editing/Carrying.h"
#include "maze/editing/Clip.h"
#include "maze/editing/Drawing.h"
#include "maze/editing/Transform.h"
#include "maze/editing/WallPen.h"
#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"
#include "render/Picture.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <set>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

bool isNear(Point a, Point b)
{
    return distance(a, b) < 1e-6;
}

Point pointWithin(Random& random, Size size)
{
    return size.centreOf(randomCell(random, size)) +
           Point{random.below(41) / 100.0 - 0.2, random.below(41) / 100.0 - 0.2};
}

} // namespace

class TilingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<TilingId>("tiling");
        for (const Choice<TilingId>& tiling : choices<TilingId>())
            QTest::newRow(std::string(tiling.id).c_str()) << tiling.value;
    }

    void sidesCloseRoundEachCellAndMatchThoseOfItsNeighbours()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        const Size size = sizeOn(tiling, 50, 31);
        for (const Cell cell : cellsOf(size)) {
            QCOMPARE(size.cellUnder(size.centreOf(cell)), cell);
            for (const Direction side : size.sidesOf(cell)) {
                const HalfEdge way{cell, side};
                const Curve curve = curveOf(size, way);
                QVERIFY(isNear(curve.to, curveOf(size, following(size, way)).from));
                QVERIFY(isNear(curve.at(1), curve.to));
                QVERIFY(curve.from.x > -1e-6 && curve.from.x < size.extent().x + 1e-6);
                QVERIFY(curve.from.y > -1e-6 && curve.from.y < size.extent().y + 1e-6);
                const HalfEdge back = reversed(size, way);
                QVERIFY(reversed(size, back) == way);
                QVERIFY(isNear(curveOf(size, back).from, curve.to) &&
                        isNear(curveOf(size, back).middle(), curve.middle()));
                QCOMPARE(size.sideTowards(cell, back.cell), side);
                QVERIFY(nearestEdge(size, curve.middle(), 0) == size.edgeOf(cell, side));
            }
        }
    }

    void cellsAreOfLikeSize()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        const Size size = sizeOn(tiling, 200, 200);
        for (const Edge edge : edgesOf(size)) {
            const double apart = distance(size.centreOf(edge.cell), size.centreOf(size.beyond(edge)));
            QVERIFY2(apart > 0.6 && apart < 1.7, qPrintable(QString::number(apart)));
        }
    }

    void theEstimateNeverExceedsTheMoves()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        Random random(1);
        Maze field = Maze::field(sizeOn(tiling, 30, 21));
        const Size size = field.size();
        for (int round = 0; round < 20; ++round) {
            field.setStart(randomCell(random, size));
            std::int64_t estimated = 0;
            std::int64_t real = 0;
            for (const auto& [cell, score] : oracle::bestScores(field, {})) {
                const int estimate = tilingOf(size).movesBetween(size, *field.start(), cell);
                QVERIFY(estimate <= score.moves);
                estimated += estimate;
                real += score.moves;
            }
            QVERIFY(estimated > 0.9 * double(real));
        }
    }

    void runsVisitEachCellOnceWithLikeNeighbours()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        for (int side = 1; side < 30; ++side) {
            const Size size = sizeOn(tiling, side, side);
            std::vector<Cell> visited;
            for (int y = 0; y < size.height; ++y) {
                forEachRun(size, y, 0, [&](const CellRun& run) {
                    for (int shift = 0; shift < run.count * run.step; shift += run.step) {
                        const Cell cell{run.first.x + shift, y};
                        visited.push_back(cell);
                        QVERIFY(std::ranges::equal(size.sidesOf(cell), size.sidesOf(run.first)));
                        for (const Direction way : size.sidesOf(cell))
                            QCOMPARE(size.neighbour(cell, way).x - shift, size.neighbour(run.first, way).x);
                    }
                });
            }
            std::ranges::sort(visited);
            QVERIFY(visited == cellsOf(size));
        }
    }

    void thePenDrawsOneUnbrokenLine()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        Random random(2);
        const Size size = sizeOn(tiling, 30, 30);
        for (int round = 0; round < 200; ++round) {
            const Point from = pointWithin(random, size);
            const Point to = pointWithin(random, size);
            std::map<Cell, int> degrees;
            const std::vector<Edge> edges = edgesOnLine(size, from, to, 0);
            for (const Edge edge : edges) {
                for (const Point post : {curveOf(size, edge).from, curveOf(size, edge).to})
                    ++degrees[{int(std::lround(1000 * post.x)), int(std::lround(1000 * post.y))}];
            }
            QVERIFY(!edges.empty() || distance(from, to) < 2);
            QVERIFY(edges.empty() || degrees.size() == edges.size() + 1);
        }
    }

    void thePenFollowsTheEdgesThatItIsLedAlong()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        const Size size = sizeOn(tiling, 20, 20);
        for (const Cell cell : cellsOf(size)) {
            const std::span<const Direction> sides = size.sidesOf(cell).subspan(1);
            WallPen pen(size, curveOf(size, HalfEdge{cell, sides.front()}).from, 0);
            std::vector<Edge> drawn;
            std::vector<Edge> expected;
            for (const Direction side : sides) {
                expected.push_back(size.edgeOf(cell, side));
                for (int tenth = 1; tenth <= 10; ++tenth) {
                    for (const WallPen::Move move : pen.moveTo(curveOf(size, HalfEdge{cell, side}).at(tenth / 10.0)))
                        drawn.push_back(move.edge);
                }
            }
            QVERIFY2(drawn == expected, textOf(cell).c_str());
        }
    }

    void aLineOfCellsHasNoGap()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        Random random(3);
        const Size size = sizeOn(tiling, 30, 30);
        for (int round = 0; round < 200; ++round) {
            const Cell from = randomCell(random, size);
            const Cell to = randomCell(random, size);
            const std::vector<Cell> line = cellsOnLine(size, from, to);
            QVERIFY(line.front() == from && line.back() == to);
            for (std::size_t at = 1; at < line.size(); ++at)
                QVERIFY(size.sideTowards(line[at - 1], line[at]) != Nowhere);
        }
    }

    void turnsAndFlipsKeepEveryWay()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        Progress progress;
        for (int round = 0; round < 12; ++round) {
            const Maze maze = grownMaze(sizeOn(tiling, 5 + round, 4 + round / 2, 1 + round % 2), round);
            for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::FlipAcross, Turn::FlipDown}) {
                const Maze other = turned(maze, turn, progress);
                QVERIFY(other.isSound() && oracle::analysis(other) == oracle::analysis(maze));
                QVERIFY(oracle::bestScore(other, {}) == oracle::bestScore(maze, {}));
            }
        }
    }

    void aMirrorImageMirrorsBack()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        const Size size = sizeOn(tiling, 15, 12);
        for (const Mirror axis : {Mirror::Across, Mirror::Down}) {
            int images = 0;
            for (const Edge edge : edgesOf(size)) {
                const std::vector<Edge> both = mirrored(edge, size, axis);
                images += both.size() == 2;
                QVERIFY(mirrored(both.back(), size, axis).back() == edge);
            }
            QVERIFY(images > 0.7 * double(edgesOf(size).size()));
        }
    }

    void everyWallAndBlockIsPaintedWhereItBelongs()
    {
        QFETCH_GLOBAL(TilingId, tiling);
        Random random(4);
        Progress progress;
        const Style style{.colours = Colours::light(), .wallWidth = 0.2, .markers = false};
        for (const int scale : {16, 25, 60}) {
            Maze maze = grownMaze(sizeOn(tiling, 12, 9), scale);
            const Size size = maze.size();
            for (int blocks = 0; blocks < 9; ++blocks)
                maze.setBlock(randomCell(random, size), true);
            const QImage image = *renderPicture(maze, {.cellSize = scale, .style = style, .openEnds = false}, progress);
            const QPoint origin = PictureLayout(size, scale).originOf(0);
            const auto pixel = [&](Point at) {
                return image.pixel(origin + QPoint(int(at.x * scale), int(at.y * scale)));
            };
            for (const Cell cell : cellsOf(size))
                QCOMPARE(pixel(size.centreOf(cell)), maze.has(cell, Block) ? style.colours.block : style.colours.floor);
            for (const Edge edge : edgesOf(size))
                QCOMPARE(pixel(curveOf(size, edge).middle()) == style.colours.wall, maze.hasWall(edge));
        }
    }
};

MAZEWRIGHT_SUITE(TilingTest)
#include "TilingTest.moc"
