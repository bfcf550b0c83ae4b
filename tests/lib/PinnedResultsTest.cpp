// A seed must give the same maze, and a maze the same search, step for step: in every version and on every machine.
#include "generate/Generators.h"
#include "search/Run.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

/// FNV-1a over whole numbers.
class Digest
{
public:
    void add(std::int64_t number) { m_value = (m_value ^ std::uint32_t(number)) * 16777619U; }
    void add(Cell cell)
    {
        for (const int coordinate : {cell.x, cell.y, cell.z})
            add(coordinate);
    }
    void add(Point point) { add(Cell{int(std::lround(point.x * 100)), int(std::lround(point.y * 100))}); }
    void add(const Maze& maze)
    {
        forEachCell(maze.size(), [&](Cell cell) {
            for (const Direction way : {North, West, Up})
                add(maze.isPassage(cell, way));
            add(maze.isFloor(cell) ? maze.weight(cell) : 0);
            add(maze.isMarked(cell));
        });
    }

    QString text() const { return QString::number(m_value, 16); }

private:
    std::uint32_t m_value = 2166136261U;
};

Generation generated(const Maze& maze, GeneratorSetup setup, Difficulty difficulty = Difficulty::Any)
{
    Progress progress;
    setup.difficulty = difficulty;
    return *generate(maze, setup, progress, BuildLog::replayLimit);
}

/// Of the mazes, and of the order in which they were built.
QString digestOfGenerator(const std::string& id)
{
    const Maze garden = sketch("S.......~~/..rrr....~/..rrr.#.../......#.../.##......./~........G");
    Digest digest;
    for (const std::uint64_t seed : {1, 2, 2027}) {
        for (const Generation& generation :
             {generated(Maze::field({20, 16}), {id, seed}), generated(Maze::field({150, 140}), {id, seed}),
              generated(Maze::field({9, 7, 3}), {id, seed}), generated(garden, {id, seed}),
              generated(Maze::field({12, 12}), {id, seed, 3, 40, 50, true})}) {
            digest.add(generation.last);
            for (const BuildStep& step : generation.log.steps())
                digest.add(step.stroke(generation.last.size()).to);
        }
    }
    return digest.text();
}

/// Of the order of examination, and of the path.
QString digestOfSolver(const std::string& id)
{
    Digest digest;
    Progress progress;
    for (const std::uint64_t seed : {1, 2, 2027}) {
        const Maze obstacles = generated(Maze::field({30, 24}), {"obstacles", seed}).last;
        const Maze hills = generated(obstacles, {"terrain", seed}).last;
        const Maze loops = generated(Maze::field({20, 16}), {.algorithm = "kruskal", .seed = seed, .loops = 50}).last;
        for (const auto& [maze, rules] :
             std::vector<std::pair<Maze, Rules>>{{grownMaze({20, 16}, seed, "backtracker"), {}},
                                                 {grownMaze({9, 7, 3}, seed, "prim"), {}},
                                                 {loops, {.diagonals = Diagonals::Cut}},
                                                 {obstacles, {.diagonals = Diagonals::Safe}},
                                                 {hills, {.mode = Mode::FewestMoves}},
                                                 {hills, {Diagonals::Safe, 7, 9}}}) {
            const Result<Run> run = solve(maze, {id, rules}, Recording::Always, progress);
            for (std::int64_t tick = 1; run && tick <= run->trace->ticks(); ++tick)
                digest.add(run->trace->examinedAt(tick));
            for (const Cell cell : run ? run->solution.path : std::vector<Cell>())
                digest.add(cell);
        }
    }
    return digest.text();
}

/// A new row of the table fails until its digest is added.
template <class Row>
void addRows(std::span<const Row> table, const std::map<std::string_view, const char*>& digests)
{
    QTest::addColumn<QString>("pinned");
    for (const Row& row : table)
        QTest::newRow(std::string(row.id).c_str()) << toQString(digests.contains(row.id) ? digests.at(row.id) : "");
}

} // namespace

class PinnedResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void generator_data()
    {
        addRows(generators(), {{"wall-growth", "54a9b251"},
                               {"backtracker", "1e833762"},
                               {"prim", "608d548d"},
                               {"kruskal", "d9caf3f8"},
                               {"wilson", "ef36796c"},
                               {"aldous-broder", "db56cec5"},
                               {"hunt-and-kill", "caef9020"},
                               {"growing-tree", "a6090222"},
                               {"eller", "e532f1e8"},
                               {"division", "b62b45d1"},
                               {"sidewinder", "3e058afc"},
                               {"binary-tree", "ab533df7"},
                               {"obstacles", "2cf62fb5"},
                               {"terrain", "15089a4c"}});
    }
    void generator()
    {
        QFETCH(QString, pinned);
        QCOMPARE(digestOfGenerator(QTest::currentDataTag()), pinned);
    }

    void solver_data()
    {
        addRows(solvers(), {{"astar", "90192520"},
                            {"dijkstra", "2c88848b"},
                            {"greedy", "6e61f091"},
                            {"bidirectional", "550c290d"},
                            {"jps", "1367382d"},
                            {"flood-fill", "55d08a5f"},
                            {"depth-first", "b11c424d"},
                            {"tremaux", "ec68dd0d"},
                            {"dead-end-filling", "2cb8e99d"},
                            {"wall-follower", "eacfac7e"},
                            {"visibility-graph", "8fab1f7b"}});
    }
    void solver()
    {
        QFETCH(QString, pinned);
        QCOMPARE(digestOfSolver(QTest::currentDataTag()), pinned);
    }
};

MAZEWRIGHT_SUITE(PinnedResultsTest)
#include "PinnedResultsTest.moc"
