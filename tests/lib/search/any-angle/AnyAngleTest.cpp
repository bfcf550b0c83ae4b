#include "search/any-angle/AnyAngle.h"
#include "search/Run.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

using Box = FreeSpace::Box;

std::vector<Box> grownBoxes(const Maze& maze, double clearance)
{
    std::vector<Box> boxes;
    const auto add = [&](Cell low, Cell high) {
        boxes.push_back({{low.x - clearance, low.y - clearance}, {high.x + clearance, high.y + clearance}});
    };
    forEachCell(maze.size().area().grown(1), 0, [&](Cell cell) {
        if (!maze.isFloor(cell))
            add(cell, neighbour(cell, SouthEast));
        for (const Edge edge : {Edge{cell, North}, Edge{cell, West}}) {
            if (maze.hasWall(edge))
                add(edge.cell, edge.farPost());
        }
    });
    return boxes;
}

bool enters(Point a, Point b, const Box& box)
{
    constexpr double slack = 1e-7;
    double first = 0;
    double last = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
        const double low = box.low.*axis + slack - a.*axis;
        const double high = box.high.*axis - slack - a.*axis;
        const double delta = b.*axis - a.*axis;
        if (delta == 0 && (low >= 0 || high <= 0))
            return false;
        if (delta != 0) {
            first = std::max(first, std::min(low / delta, high / delta));
            last = std::min(last, std::max(low / delta, high / delta));
        }
    }
    return first < last;
}

bool isClear(Point a, Point b, const std::vector<Box>& boxes)
{
    return std::ranges::none_of(boxes, [&](const Box& box) { return enters(a, b, box); });
}

/// All pairs against all boxes. Infinite if there is no way.
double oracleLength(const std::vector<Box>& boxes, Point start, const std::vector<Point>& goals)
{
    std::vector<std::pair<double, Point>> waiting{{0, start}};
    const auto add = [&](Point node) {
        if (isClear(node, node, boxes))
            waiting.emplace_back(INFINITY, node);
    };
    std::ranges::for_each(goals, add);
    for (const auto& [low, high] : boxes) {
        for (const Point corner : {low, high, Point{low.x, high.y}, Point{high.x, low.y}})
            add(corner);
    }
    while (!waiting.empty()) {
        const auto nearest = std::ranges::min_element(waiting, {}, &std::pair<double, Point>::first);
        const auto [length, point] = *nearest;
        waiting.erase(nearest);
        if (std::isinf(length) || std::ranges::count(goals, point))
            return length;
        for (auto& [known, node] : waiting) {
            if (length + distance(point, node) < known && isClear(point, node, boxes))
                known = length + distance(point, node);
        }
    }
    return INFINITY;
}

void verifyShortest(const std::vector<Point>& route, double length, const std::vector<Box>& boxes, Point start,
                    const std::vector<Point>& goals)
{
    const double best = oracleLength(boxes, start, goals);
    QCOMPARE(route.empty(), std::isinf(best));
    double walked = 0;
    for (std::size_t at = 1; at < route.size(); ++at) {
        QVERIFY(isClear(route[at - 1], route[at], boxes));
        walked += distance(route[at - 1], route[at]);
    }
    QVERIFY(route.empty() || (std::abs(walked - best) < 1e-6 && std::abs(length - best) < 1e-6));
}

} // namespace

class AnyAngleTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesAllPairsAgainstAllBoxes()
    {
        Random random(1);
        Progress progress;
        for (int round = 0; round < 800 && !QTest::currentTestFailed(); ++round) {
            Maze maze = randomMaze(random, 11, plainGrid & ~Levels);
            maze.setFixtures({maze.start(), {maze.goals().back()}, {}, maze.fixtures().doors});
            // A quarter lines corners up, so that many lines pass exactly through them.
            const double clearance = std::array{0.01, 0.2, 0.25, 0.25, 0.49}[round % 5];
            const Solution solution =
                solve(maze, {.algorithm = "visibility-graph", .clearance = clearance}, Recording::Never, progress)
                    ->solution;
            verifyShortest(solution.route, solution.length, grownBoxes(maze, clearance), centreOf(*maze.start()),
                           {centreOf(maze.goals()[0])});
        }
    }

    void copesWithBoxesAndEndsAnywhere()
    {
        Random random(2);
        Progress progress;
        for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
            const Maze maze = randomMaze(random, 9, ThinWalls | Blocks);
            const auto anywhere = [&] {
                return Point{(random.below(maze.size().width * 5000) + 0.5) / 5000,
                             (random.below(maze.size().height * 5000) + 0.5) / 5000};
            };
            std::vector<Box> boxes(4);
            for (Box& box : boxes) {
                box.low = anywhere();
                box.high = {box.low.x + 1.3, box.low.y + 0.7};
            }
            const FreeSpace space = FreeSpace(maze, 0, 0.2, progress).without(boxes);
            std::ranges::copy(grownBoxes(maze, 0.2), std::back_inserter(boxes));
            const Point start = anywhere();
            const std::vector goals{anywhere(), anywhere()};
            QCOMPARE(space.contains(start), isClear(start, start, boxes));
            const Route route = shortestRoute(space, start, goals, nullptr, progress);
            verifyShortest(route.points, route.length, boxes, start, goals);
        }
    }

    void theHeadingIsInCompassDegrees()
    {
        Progress progress;
        for (const auto& [rows, heading] : {std::pair("G/S", 0), std::pair("SG", 90), std::pair(".S/G.", 225)})
            QCOMPARE(
                solve(sketch(rows), {"visibility-graph"}, Recording::Never, progress)->solution.heading().value_or(-1) +
                    1,
                heading + 1);
    }
};

MAZEWRIGHT_SUITE(AnyAngleTest)
#include "AnyAngleTest.moc"
