#include "generate/Generators.h"
#include "generate/difficulty/SwapTree.h"
#include "maze/tilings/CellRuns.h"
#include "search/Run.h"
#include "shapes/Lettering.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QPainter>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

Maze graded(const Maze& field, Difficulty grade, std::uint64_t seed)
{
    Progress progress;
    return generate(field, {.seed = seed, .difficulty = grade}, progress)->last;
}

PuzzleRating ratingOf(const Maze& maze)
{
    Progress progress;
    return ratePuzzle(maze, progress);
}

std::vector<Cell> solutionOf(const Maze& maze)
{
    Progress progress;
    return solve(maze, {}, Recording::Never, progress)->solution.path;
}

} // namespace

class DifficultyTest : public QObject
{
    Q_OBJECT

private slots:
    void aSwapKeepsTheMazePerfectAndCanBeUndone()
    {
        Random random(1);
        Progress progress;
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            const Maze maze = grownMaze(sizeOn(tiling.value, 9, 8));
            const Size size = maze.size();
            MoveGrid grid(maze, Diagonals::None, progress);
            SwapTree tree(grid, size.indexOf(*maze.start()), progress);
            const auto asMaze = [&] {
                Maze now = maze;
                for (const Edge edge : edgesOf(size)) {
                    if (!maze.isOutline(edge))
                        now.setWall(edge, !grid.allows(size.indexOf(edge.cell), edge.side), Origin::Grown);
                }
                return now;
            };
            for (int round = 0; round < 100; ++round) {
                const Maze before = asMaze();
                const Edge edge = edgesOf(size)[random.below(edgesOf(size).size())];
                if (before.isOutline(edge) || !before.hasWall(edge))
                    continue;
                const SwapTree::Link wall{size.indexOf(edge.cell), edge.side};
                SwapTree::Loop loop;
                tree.findLoop(wall, loop);
                const bool isNear = !loop[0].empty();
                const SwapTree::Link opened = isNear ? wall : tree.reversed(wall);
                const SwapTree::Link closed = tree.swap(opened, loop[!isNear][random.below(loop[!isNear].size())]);
                QVERIFY(oracle::analysis(asMaze()).regions == 1 && oracle::analysis(asMaze()).loops == 0);
                std::vector<CellIndex> path;
                tree.findPathTo(size.indexOf(maze.goals().front()), path);
                QCOMPARE(std::ssize(path) - 1, oracle::bestScore(asMaze(), {})->moves);
                if (round % 2) {
                    tree.swap(closed, opened.cell);
                    QVERIFY(asMaze() == before);
                }
            }
        }
    }

    void eachGradeIsRatedAsWhatWasAskedFor()
    {
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            const Maze field = Maze::field(sizeOn(tiling.value, 22, 20));
            for (const Choice<Difficulty>& grade : choices<Difficulty>().subspan(int(Difficulty::Easy))) {
                const Maze maze = graded(field, grade.value, 1);
                QVERIFY(oracle::analysis(maze).regions == 1 && oracle::analysis(maze).loops == 0);
                QVERIFY2(ratingOf(maze).grade == grade.value,
                         (std::string(tiling.id) + " " + std::string(grade.id)).c_str());
            }
        }
    }

    void byDefaultNoMazeIsTrivialAndNoCorridorRunsAlongItsBorder()
    {
        for (int seed = 0; seed < 30; ++seed) {
            const Size size{7 + seed, 8 + seed / 2};
            const Maze maze = graded(Maze::field(size), Difficulty::Automatic, seed);
            QVERIFY(std::ssize(solutionOf(maze)) >= 1.3 * (size.width + size.height - 1));
            for (const int y : {0, size.height - 1}) {
                for (int x = 0, run = 1; x < size.width; ++x) {
                    run = maze.isPassage({x, y}, West) ? run + 1 : 1;
                    QVERIFY(run <= 7);
                }
            }
        }
    }

    void tooLargeAMazeIsLeftAsItComesOrRefused()
    {
        Progress progress;
        QVERIFY(graded(Maze::field({201, 200}), Difficulty::Automatic, 1) == grownMaze({201, 200}));
        VERIFY_REFUSED(generate(Maze::field({501, 500}), {.difficulty = Difficulty::Hard}, progress),
                       "up to 250,000 cells");
    }

    void whatCanBeSeenThroughIsNotDifficult()
    {
        QCOMPARE(ratingOf(Maze::field({500, 1})).difficulty, 0);
        QCOMPARE(ratingOf(Maze::field({20, 16})).difficulty, 0);
        const PuzzleRating comb = ratingOf(sketch("S....G/.#.#.#/.#.#.#/.#.#.#/.#.#.#/.#.#.#"));
        QCOMPARE(comb.choices, 3);
        QCOMPARE(comb.difficulty, 0);
        QVERIFY(ratingOf(sketch("S....G/.#####/....##/###.##/###.##")).difficulty > 0);
    }

    void theSizeOfARoomDoesNotCount()
    {
        QCOMPARE(ratingOf(sketch("S.....G/.######/..rrrrr/##rrrrr/##rrrrr")).difficulty,
                 ratingOf(sketch("S.....G/.######/..r####/#######/#######")).difficulty);
    }

    void aPictureIsDrawnByTheSolution()
    {
        QImage stencil(300, 300, QImage::Format_Grayscale8);
        stencil.fill(Qt::white);
        for (const QRect& part : {QRect(40, 40, 60, 220), QRect(40, 200, 130, 60), QRect(200, 40, 60, 140)})
            QPainter(&stencil).fillRect(part, Qt::black);
        Progress progress;
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            Maze field = Maze::field(sizeOn(tiling.value, tiling.value == TilingId::Triangle ? 90 : 50, 50));
            VERIFY_OK(drawSolutionAs(field, stencil, 1, progress));
            const std::vector<Cell> path = solutionOf(graded(field, Difficulty::Automatic, 1));
            QVERIFY(path == field.fixtures().drawnSolution);
            const ShapedMaze figure = *shapeMaze(stencil, field.size(), progress);
            const auto inFigure = std::ranges::count_if(path, [&](Cell cell) { return figure.maze.isFloor(cell); });
            QVERIFY2(inFigure > (tiling.value == TilingId::Triangle ? 0.7 : 0.9) * double(figure.cellCount),
                     std::string(tiling.id).c_str());
            QVERIFY2(inFigure > 0.8 * double(path.size()), std::string(tiling.id).c_str());
        }
    }

    void textRunsFromItsFirstLetterToItsLast()
    {
        Progress progress;
        for (const Lettering& lettering : {Lettering{u"AB\nCD"_s}, Lettering{u"אב\nגד"_s}}) {
            const Size size = *lettering.sizeFor(TilingId::Square, 1);
            QVERIFY(size.height >= 2 * Lettering::legibleHeight);
            Maze maze = shapeMaze(lettering.stencil(), size, progress)->maze;
            lettering.markEnds(maze);
            const Cell start = *maze.start();
            const Cell goal = maze.goals().front();
            QVERIFY(start.y < size.height / 2 && goal.y > size.height / 2);
            QVERIFY((lettering.text.isRightToLeft() ? start.x - goal.x : goal.x - start.x) > size.width / 2);
        }
    }
};

MAZEWRIGHT_SUITE(DifficultyTest)
#include "DifficultyTest.moc"
