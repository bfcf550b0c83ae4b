#include "search/Run.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

class TraceTest : public QObject
{
    Q_OBJECT

private slots:
    void anyMomentIsAsItWasWhenRecorded()
    {
        constexpr int cellCount = 500;
        struct Known
        {
            Trace::State state = Trace::State::Untouched;
            std::uint64_t cost = 0;
        };
        Random random(1);
        Trace trace;
        std::vector<Known> now(cellCount);
        std::vector<std::vector<Known>> atTick;
        for (int event = 0; event < 2000; ++event) {
            const CellIndex cell = random.below(cellCount);
            if (now[cell].state == Trace::State::Open && random.chance(60)) {
                atTick.push_back(now);
                now[cell].state = Trace::State::Closed;
                trace.close(cell);
            } else if (now[cell].state != Trace::State::Closed) {
                now[cell] = {Trace::State::Open, random.next() >> (14 + random.below(45))};
                trace.open(cell, East, now[cell].cost);
            }
        }
        atTick.push_back(now);
        Progress progress;
        trace.seal(cellCount, progress);

        QCOMPARE(trace.ticks() + 1, std::ssize(atTick));
        for (int tick = 0; tick <= trace.ticks(); ++tick) {
            const Trace::Moment moment = trace.momentOfTick(tick);
            const int stride = 1 << random.below(8);
            const CellIndex first = random.below(cellCount);
            std::vector<Trace::State> swept((cellCount - 1 - first) / stride + 1);
            trace.forEachState(MainLayer, first, stride, int(swept.size()), moment,
                               [&](int n, Trace::State state) { swept.at(n) = state; });
            for (int n = 0; n < std::ssize(swept); ++n) {
                const CellIndex cell = first + n * stride;
                QCOMPARE(swept[n], atTick[tick][cell].state);
                QCOMPARE(trace.state(MainLayer, cell, moment), atTick[tick][cell].state);
                QCOMPARE(trace.label(MainLayer, cell, moment).value_or(Trace::Label{}).cost, atTick[tick][cell].cost);
            }
        }
    }

    void floodFillNumbersOneWholeWaveAStep()
    {
        Random random(2);
        Progress progress;
        for (int round = 0; round < 50; ++round) {
            // The far end of a tunnel gets its number when the wave goes in.
            const Maze maze = randomMaze(random, 9, Everything & ~Crossings);
            const Rules rules{Diagonals(round % 3), 1, 1, Mode::FewestMoves};
            const auto run = std::make_shared<Run>(*solve(maze, {"flood-fill", rules}, Recording::Always, progress));
            const auto distances = oracle::bestScores(maze, rules);
            const std::int64_t lastWave = run->solution.path.empty() ? run->trace->steps() : run->solution.moves;
            for (int step = 0; step <= lastWave; ++step) {
                const Trace::Moment moment = RunFrame::atStep(run, step).moment;
                for (const auto& [cell, score] : distances) {
                    const auto label = run->trace->label(MainLayer, maze.size().indexOf(cell), moment);
                    QCOMPARE(label ? std::int64_t(label->cost) : -1, score.moves <= step ? score.moves : -1);
                }
            }
        }
    }

    void theFrontierIsListedInTheOrderInWhichItIsTaken()
    {
        Random random(3);
        Progress progress;
        for (int round = 0; round < 100; ++round) {
            const Maze maze = randomMaze(random, 9);
            const Run run =
                *solve(maze, {round % 2 ? "astar" : "greedy", randomRules(random)}, Recording::Always, progress);
            const Trace& trace = *run.trace;
            std::int64_t largest = 1;
            for (std::int64_t tick = 1; tick <= trace.ticks(); ++tick) {
                const std::vector<Waiting> before = trace.frontier(tick - 1, maze.size(), progress);
                QCOMPARE(maze.size().indexOf(before.front().cell), trace.examinedAt(tick));
                QVERIFY(round % 2 || std::ranges::is_sorted(before, {}, &Waiting::estimate));
                QCOMPARE(trace.tickExamining(trace.examinedAt(tick)), tick);
                std::int64_t open = 0;
                for (CellIndex cell = 0; cell < maze.size().cellCount(); ++cell)
                    open += trace.state(MainLayer, cell, trace.momentOfTick(tick)) == Trace::State::Open;
                QCOMPARE(trace.frontierSize(tick), open);
                QCOMPARE(std::ssize(trace.frontier(tick, maze.size(), progress)), open);
                largest = std::max(largest, open);
            }
            QCOMPARE(trace.largestFrontier(), largest);
        }
    }

    void theWayBackComesAfterTheSearch()
    {
        Progress progress;
        const auto run = std::make_shared<Run>(*solve(sketch("S../.#./..G"), {}, Recording::Always, progress));
        QCOMPARE(RunFrame::atStep(run, run->trace->steps()).pathShown, 0U);
        QCOMPARE(RunFrame::atStep(run, run->trace->steps() + 2).pathShown, 2U);
        QVERIFY(RunFrame::atEnd(run).showsWholePath());
    }
};

MAZEWRIGHT_SUITE(TraceTest)
#include "TraceTest.moc"
