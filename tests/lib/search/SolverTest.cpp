#include "search/Queues.h"
#include "search/Run.h"
#include "search/Scenarios.h"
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
        for (int round = 0; round < 500; ++round) {
            const Maze maze = randomMaze(random, 11);
            const Rules rules = randomRules(random);
            const Result<Run> run = solved(maze, {id.toStdString(), rules});
            VERIFY_OK(run);
            const Solution& solution = run->solution;
            const auto best =
                oracle::bestScore(maze, id == u"flood-fill" ? Rules{rules.diagonals, 1, 1, Mode::FewestMoves} : rules);
            QCOMPARE(solution.outcome, best ? Outcome::Found : Outcome::NoPath);
            QCOMPARE(run->trace->ticks(), solution.examined);
            if (!best)
                continue;
            QVERIFY((oracle::scoreOf(maze, rules, solution.path) == oracle::Score{solution.moves, solution.cost}));
            if (id == u"flood-fill" || rules.mode == Mode::FewestMoves)
                QCOMPARE(solution.moves, best->moves);
            if (id != u"flood-fill")
                QCOMPARE(solution.cost, best->cost);
        }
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
        Maze maze = Maze::field({300, 300});
        forEachCell(maze.size(), [&](Cell cell) {
            maze.setBlock(cell, (cell.x % 3 == 1 && cell.y % 3 == 1) || (cell.y == 298 && cell.x > 0));
        });
        maze.setBlock({0, 298}, true);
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

    void bothQueuesGiveTheSameOrder()
    {
        Random random(3);
        for (const int rise : {1, 28, 700, 4095}) {
            BucketQueue buckets(rise);
            HeapQueue<std::uint64_t> heap(rise);
            std::vector<std::uint64_t> keys;
            std::uint64_t least = 12345;
            buckets.restart(least);
            while (keys.size() < 5000) {
                for (int pushes = random.below(3) + heap.isEmpty(); pushes > 0; --pushes) {
                    keys.push_back(least + (random.chance(30) ? 0 : random.below(rise + 1)));
                    buckets.push(keys.back(), int(keys.size() - 1));
                    heap.push(keys.back(), int(keys.size() - 1));
                }
                const CellIndex popped = heap.pop();
                QCOMPARE(buckets.pop(), popped);
                least = keys[popped];
            }
        }
    }
};

MAZEWRIGHT_SUITE(SolverTest)
#include "SolverTest.moc"
