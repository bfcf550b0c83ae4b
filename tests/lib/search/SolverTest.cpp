#include "search/Run.h"
#include "search/Scenarios.h"
#include "search/best-first/Queues.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

Result<Run> solved(const Maze& maze, const SolverSetup& setup = {})
{
    Progress progress;
    return solve(maze, setup, Recording::Always, progress);
}

void addSolverRows()
{
    QTest::addColumn<QString>("id");
    for (const SolverInfo& solver : solvers())
        QTest::newRow(std::string(solver.id).c_str()) << toQString(solver.id);
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsItsPromise_data() { addSolverRows(); }
    void keepsItsPromise()
    {
        QFETCH(QString, id);
        Random random(1);
        for (int round = 0; round < 1200; ++round) {
            const Maze maze = randomMaze(random, 11);
            const Rules rules = randomRules(random);
            const Result<Run> run =
                solved(maze, {.algorithm = id.toStdString(), .rules = rules, .hand = Hand(round % 2)});
            if (!run && (id == u"jps" || id == u"visibility-graph"))
                continue;
            VERIFY_OK(run);
            const Solution& solution = run->solution;
            QCOMPARE(run->trace->ticks(), solution.examined);
            if (run->solver->isAnyAngle())
                continue;
            const bool countsMoves = id == u"flood-fill";
            const auto best =
                oracle::bestScore(maze, countsMoves ? Rules{rules.diagonals, 1, 1, Mode::FewestMoves} : rules);
            if (id == u"wall-follower" && solution.outcome == Outcome::Looping) {
                QVERIFY(!best || oracle::analysis(maze).loops > 0 || maze.flagPlane().usedBits() & Room);
                continue;
            }
            QCOMPARE(solution.outcome, best ? Outcome::Found : Outcome::NoPath);
            if (!best)
                continue;
            QVERIFY((oracle::scoreOf(maze, rules, solution.path) == oracle::Score{solution.moves, solution.cost}));
            const bool isOptimal = run->solver->has(SolverInfo::Optimal);
            if (countsMoves || (isOptimal && rules.mode == Mode::FewestMoves))
                QCOMPARE(solution.moves, best->moves);
            if (isOptimal)
                QCOMPARE(solution.cost, best->cost);
        }
    }

    void jumpPointSearchIsOptimalAmongWallsAndStairs()
    {
        Random random(4);
        for (int round = 0; round < 3000; ++round) {
            const Maze maze = randomMaze(random, round % 10 ? 14 : 60, plainGrid & ~Terrain);
            const Rules rules{Diagonals(round % 2), 10, 11 + random.below(9), Mode(random.below(2))};
            const Solution jumped = solved(maze, {"jps", rules})->solution;
            QCOMPARE(jumped.cost, solved(maze, {"dijkstra", rules})->solution.cost);
            QVERIFY(jumped.outcome == Outcome::NoPath || oracle::scoreOf(maze, rules, jumped.path));
        }
    }

    void aSolverAnswersEachQueryAsIfItWereTheFirst_data() { addSolverRows(); }
    void aSolverAnswersEachQueryAsIfItWereTheFirst()
    {
        QFETCH(QString, id);
        Random random(6);
        Progress progress;
        const SolverSetup setup{id.toStdString(), scenarioRules};
        const SolverInfo& info = **findSolver(setup.algorithm);
        int asked = 0;
        for (int round = 0; round < 30; ++round) {
            const Maze maze =
                randomMaze(random, 30, (info.has(SolverInfo::NeedsPlainGrid) ? plainGrid : Everything) & ~Terrain);
            const PreparedSolver reused = info.prepare(maze, setup, progress);
            for (int attempt = 0; reused && attempt < 10; ++attempt) {
                const Cell start = randomCell(random, maze.size());
                Cell goal = randomCell(random, maze.size());
                goal.z = start.z;
                if (const auto query = Query::checked(maze, start, {&goal, 1})) {
                    const Solution fresh = (*info.prepare(maze, setup, progress))->solve(*query, nullptr, progress);
                    const Solution again = (*reused)->solve(*query, nullptr, progress);
                    QVERIFY(again.path == fresh.path && again.route == fresh.route);
                    ++asked;
                }
            }
        }
        QVERIFY(asked > 30);
    }

    void jumpPointSearchSaysWhyItDeclines()
    {
        VERIFY_REFUSED(solved(sketch("S5G"), {"jps"}), "terrain");
        VERIFY_REFUSED(solved(sketch("S.G"), {"jps", {Diagonals::Cut}}), "cut corners");
        VERIFY_REFUSED(solved(sketch("S.G"), {"jps", {Diagonals::Safe, 10, 3}}), "diagonal");
    }

    void anEstimateIsOptimalUnlessItIsLabelled()
    {
        Random random(5);
        int spoiled = 0;
        for (int round = 0; round < 3000; ++round) {
            const Maze maze = randomMaze(random, 11);
            const SolverSetup setup{
                .rules = randomRules(random), .heuristic = Heuristic(random.below(5)), .weight = round % 5 ? 1 : 2.5};
            const Result<Run> run = solved(maze, setup);
            const auto best = oracle::bestScore(maze, setup.rules);
            QCOMPARE(oracle::scoreOf(maze, setup.rules, run->solution.path).has_value(), best.has_value());
            QVERIFY(!run->solver->isSpoiledBy({.rules = setup.rules}));
            if (best && run->solution.cost != best->cost) {
                QVERIFY(run->solver->isSpoiledBy(setup));
                ++spoiled;
            }
        }
        QVERIFY(spoiled > 0);
    }

    void casesThatAreEasyToGetWrong()
    {
        const auto hasLength = [](const char* rows, const char* solver, double length) {
            return std::abs(solved(sketch(rows), {solver, scenarioRules})->solution.length - length) < 0.001;
        };
        for (const char* solver : {"astar", "dijkstra", "bidirectional", "jps"}) {
            QVERIFY(hasLength("S..../#..../...../....G", solver, 5.243));
            QVERIFY(hasLength("S...../.#.#../....../..#.../.....G", solver, 7.828));
            QVERIFY(hasLength("S#/.G", solver, 2));
        }
    }

    void theWallFollowerKeepsToItsHand()
    {
        const Maze ring = sketch("S../.#./..G");
        QCOMPARE(solved(ring, {.algorithm = "wall-follower", .hand = Hand::Left})->solution.path[1], (Cell{1, 0}));
        QCOMPARE(solved(ring, {.algorithm = "wall-follower", .hand = Hand::Right})->solution.path[1], (Cell{0, 1}));
        QCOMPARE(solved(sketch("S../.G./..."), {"wall-follower"})->solution.outcome, Outcome::Looping);
    }

    void aStartThatIsAGoalTakesNoMoves_data() { addSolverRows(); }
    void aStartThatIsAGoalTakesNoMoves()
    {
        QFETCH(QString, id);
        Maze maze = sketch("S../..G");
        maze.setGoal(*maze.start(), true);
        const Solution solution = solved(maze, {id.toStdString(), scenarioRules})->solution;
        QCOMPARE(solution.outcome, Outcome::Found);
        QCOMPARE(solution.moves, 0);
    }

    void exploringTracesNoPath_data() { addSolverRows(); }
    void exploringTracesNoPath()
    {
        QFETCH(QString, id);
        const Result<Run> run = solved(sketch("S../.#./..G"), {id.toStdString(), scenarioRules, true});
        QCOMPARE(run->solution.outcome, Outcome::Explored);
        QVERIFY(run->solution.path.empty());
        QVERIFY(!run->trace->examinedCells().empty());
    }

    void stopsWhenCancelled_data() { addSolverRows(); }
    void stopsWhenCancelled()
    {
        QFETCH(QString, id);
        const Maze maze = grownMaze({300, 300});
        Progress progress;
        const PreparedSolver solver =
            (*findSolver(id.toStdString()))->prepare(maze, {id.toStdString(), scenarioRules}, progress);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, (*solver)->solve(*Query::checked(maze, maze.start(), maze.goals()), nullptr, progress));
    }

    void aPreparedSolverForgetsEachQuery_data() { addSolverRows(); }
    void aPreparedSolverForgetsEachQuery()
    {
        QFETCH(QString, id);
        Random random(2);
        Progress progress;
        const SolverSetup setup{id.toStdString(), scenarioRules};
        for (int round = 0; round < 20; ++round) {
            Maze maze = randomMaze(random, 30, Blocks);
            std::vector<Scenario> scenarios;
            while (scenarios.size() < 10) {
                const Scenario scenario{randomCell(random, maze.size()), randomCell(random, maze.size())};
                if (maze.isFloor(scenario.start) && maze.isFloor(scenario.goal))
                    scenarios.push_back(scenario);
            }
            const auto results = solveScenarios(maze, scenarios, setup, progress);
            for (std::size_t at = 0; at < scenarios.size(); ++at) {
                maze.setFixtures({scenarios[at].start, {scenarios[at].goal}, {}, {}});
                QCOMPARE(results->lengths[at].value_or(0), solved(maze, setup)->solution.length);
            }
        }
    }

    void costsPass32Bits()
    {
        Maze bog = Maze::field({2000, 1});
        forEachCell(bog.size(), [&](Cell cell) { bog.setWeight(cell, 255); });
        const std::int64_t cost = std::int64_t(1999) * 255 * 10000;
        const Result<Run> run = solved(bog, {.rules = {.sideCost = 10000}});
        QCOMPARE(run->solution.cost, cost);
        QCOMPARE(run->trace->label(MainLayer, 1999, run->trace->momentOfTick(2000))->cost, std::uint64_t(cost));
    }

    void badEndsAreErrors()
    {
        Maze maze = sketch("S#~G");
        VERIFY_REFUSED(Query::checked(maze, Cell{1, 0}, maze.goals()), "start (1, 0) is in a block");
        VERIFY_REFUSED(Query::checked(maze, Cell{2, 0}, maze.goals()), "start (2, 0) is outside");
        VERIFY_REFUSED(Query::checked(maze, maze.start(), std::vector<Cell>{{9, 9}}), "goal (9, 9) is outside");
        VERIFY_REFUSED(solved(sketch("S..")), "no goal");
        VERIFY_REFUSED(solved(maze, {"zig"}), "zig");
    }

    void allQueuesGiveTheSameOrder()
    {
        Random random(3);
        for (const int rise : {1, 28, 700, 4095, 4097, 9000, 1 << 30}) {
            const bool bucketsWillDo = rise <= int(BucketQueue::largestRise);
            BucketQueue buckets(bucketsWillDo ? rise : 1);
            RisingQueue rising;
            HeapQueue<std::uint64_t> heap(rise);
            std::vector<std::uint64_t> keys;
            std::uint64_t least = 12345;
            buckets.restart(least);
            rising.restart(least);
            while (keys.size() < 5000) {
                for (int pushes = random.below(3) + heap.isEmpty(); pushes > 0; --pushes) {
                    keys.push_back(least + (random.chance(30) ? 0 : random.below(rise + 1)));
                    buckets.push(keys.back(), int(keys.size() - 1));
                    rising.push(keys.back(), int(keys.size() - 1));
                    heap.push(keys.back(), int(keys.size() - 1));
                }
                const CellIndex popped = heap.pop();
                QCOMPARE(rising.pop(), popped);
                QVERIFY(!bucketsWillDo || buckets.pop() == popped);
                least = keys[popped];
            }
        }
    }
};

MAZEWRIGHT_SUITE(SolverTest)
#include "SolverTest.moc"
