#include "maze/tilings/Posts.h"
#include "play/AutomatonText.h"
#include "play/Autopilot.h"
#include "support/Bytes.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <set>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

Game gameOf(Maze maze, const std::vector<Piece>& pieces = {}, const GameSetup& setup = {})
{
    for (const Piece& piece : pieces)
        maze.setPiece(piece, true);
    Progress progress;
    return std::move(*Game::create(maze, setup, progress));
}

void hold(Game& game, const Input& input, int ticks = 1)
{
    Progress progress;
    for (int tick = 0; tick < ticks; ++tick)
        game.tick(input, progress);
}

const Scene& playedOut(Game& game)
{
    Progress progress;
    for (Autopilot autopilot; !game.isOver();)
        autopilot.play(game, progress);
    return game.scene();
}

std::string stateOf(const Game& game)
{
    return game.automaton().states()[game.scene().state].name;
}

int reachableFruit(const Maze& maze)
{
    const auto reached = oracle::bestScores(maze, {});
    return int(std::ranges::count_if(maze.fixtures().pieces,
                                     [&](const Piece& piece) { return reached.contains(piece.cell); }));
}

const QByteArray scenario = "Type,ID,Lat,Lon,Alt,Speed/Weight,Radius\n"
                            "F,1,32.1038,35.2100,0,4\n"
                            "B,2,32.1030,35.2085,0,32.1045,35.2088,0,1\n";

} // namespace

class GameTest : public QObject
{
    Q_OBJECT

private slots:
    void theUsualAutomatonIsSound()
    {
        const Automaton automaton = *parseAutomaton(usualAutomatonText());
        QVERIFY(*parseAutomaton(textOf(automaton)) == automaton);
        std::set<int> intros;
        for (Random random(1); intros.size() < 2;)
            intros.insert(automaton.pickInitial(random));
        for (const auto& [from, event, to] : automaton.transitions()) {
            if (event == Event::Hit)
                QCOMPARE(automaton.states()[*automaton.target(from, Event::NoEnergy)].name, "ko");
        }
        QVERIFY(!automaton.target(0, Event::Landed));
    }

    void aFaultyAutomatonIsRefusedByName()
    {
        const std::string states = "STATE a guard still initial\r\nstate b walk walk\r\n";
        VERIFY_OK(parseAutomaton("on a move b\n" + states));
        VERIFY_REFUSED(parseAutomaton(states + "on a move c"), "Line 3: There is no state “c”");
        VERIFY_REFUSED(parseAutomaton(states + "on a sneeze b"), "“sneeze” is unknown");
        VERIFY_REFUSED(parseAutomaton(states + "on a move b\non a move a"), "“move” has two targets");
        VERIFY_REFUSED(parseAutomaton("state a guard still"), "initial");
    }

    void theRunnerDoesWhatItsAutomatonSays()
    {
        Game usual = gameOf(Maze::field({30, 1}));
        hold(usual, {90}, 40);
        QVERIFY(std::abs(usual.scene().runner.place.at.x - 5.5) < 1e-9);
        for (const Input& input : {Input{.crouch = true}, Input{}, Input{.crouch = true}, Input{.jump = true}})
            hold(usual, input);
        QCOMPARE(stateOf(usual), "dash");

        Game lazy = gameOf(Maze::field({30, 1}), {}, {.automaton = "state a guard still initial"});
        hold(lazy, {90}, 40);
        QCOMPARE(lazy.scene().runner.place.at.x, 0.5);
    }

    void aJumpClearsAGhostButNoWall()
    {
        for (const bool jumps : {false, true}) {
            Game game = gameOf(sketch("S...............#G"), {{{12, 0}, PieceKind::Ghost}}, {.energy = 1});
            hold(game, {}, 90);
            while (!game.isOver() && game.scene().tick < 300)
                hold(game,
                     {.heading = 90,
                      .jump = jumps && distance(game.scene().runner.place.at, game.scene().ghosts[0].place.at) < 1.2});
            QVERIFY(game.scene().runner.place.at.x < 16);
            QCOMPARE(game.scene().runner.place.at.x > 15, jumps);
            QVERIFY(jumps || stateOf(game) == "ko");
        }
    }

    void steeringDoesNotCatchOnCorners()
    {
        for (int ticks = 11; ticks <= 21; ++ticks) {
            Game game = gameOf(sketch("S..../##.##/##G##"));
            hold(game, {90}, ticks);
            hold(game, {180}, 30);
            QCOMPARE(game.scene().ending, Ending::Victory);
        }
    }

    void noInputLeadsThroughAWall()
    {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            const Maze maze = grownMaze({8, 8}, round);
            Game game = gameOf(maze);
            for (int turn = 0; turn < 200; ++turn) {
                const Input input{.heading = random.below(360), .crouch = random.chance(20), .jump = random.chance(30)};
                for (int tick = random.below(9); tick > 0; --tick) {
                    const Cell from = cellOf(game.scene().runner.place.at);
                    hold(game, input);
                    const Cell to = cellOf(game.scene().runner.place.at);
                    if (std::abs(from.x - to.x) + std::abs(from.y - to.y) == 1)
                        QVERIFY(!maze.hasWall(Edge::betweenCells(from, to)));
                }
            }
        }
    }

    void theAutopilotEatsAllItCanReachAndTouchesNoWall()
    {
        Random random(2);
        for (int round = 0; round < 400; ++round) {
            Maze maze = randomMaze(random, 10, Everything & ~Pieces);
            for (int fruit = 0; fruit < 6; ++fruit)
                maze.setPiece({randomCell(random, maze.size())}, true);
            if (!maze.isFloor(*maze.start()))
                continue;
            Game game = gameOf(maze, {}, {.strategy = round % 2 ? Strategy::Tour : Strategy::Nearest});
            const Scene& scene = playedOut(game);
            QCOMPARE(scene.eaten, reachableFruit(maze));
            QCOMPARE(scene.wallHits, 0);
            QVERIFY(scene.ending != Ending::TimeUp);
        }
    }

    void inARaceItRunsNearlyTheShortestRoute()
    {
        Game game = gameOf(grownMaze({15, 15}));
        QCOMPARE(playedOut(game).ending, Ending::Victory);
        Progress progress;
        const Review review = game.review(progress);
        QVERIFY(lengthOf(review.shortest) <= lengthOf(review.walked));
        QVERIFY(lengthOf(review.walked) < 1.08 * lengthOf(review.shortest));
    }

    void aTourTakesTheShortEndFirst()
    {
        const auto secondsBy = [](Strategy strategy) {
            Game game = gameOf(sketch("...S..............G"), {{{0, 0}}, {{5, 0}}, {{7, 0}}, {{17, 0}}},
                               {.strategy = strategy});
            return playedOut(game).seconds;
        };
        QVERIFY(secondsBy(Strategy::Tour) < secondsBy(Strategy::Nearest) - 1);
    }

    void itGetsPastGhostsAndRivals()
    {
        int victories = 0;
        for (int round = 0; round < 20; ++round) {
            Game game = gameOf(grownMaze({10, 10}, round),
                               {{{9, 0}}, {{0, 9}}, {{5, 5}, PieceKind::Rival}, {{7, 7}, PieceKind::Ghost}});
            victories += playedOut(game).ending == Ending::Victory;
            QCOMPARE(game.scene().wallHits, 0);
            QVERIFY(game.scene().ending != Ending::TimeUp);
        }
        QVERIFY2(victories >= 18, qPrintable(QString::number(victories)));
    }

    void aChaseBringsItsOwnRules()
    {
        const Project project = readBack(scenario)->project;
        QVERIFY(project.maze.size() == (Size{946, 426}) && project.settings.game.isChase());
        QVERIFY(readBack(*written(project, "maze"))->project == project);
        QVERIFY(readBack("Title\n" + QByteArray(scenario).replace(',', ';').replace('.', ',').toLower() + ";;;\n")
                    ->project == project);

        Game piloted = gameOf(project.maze, {}, project.settings.game);
        QCOMPARE(playedOut(piloted).wallHits, 0);
        QVERIFY(std::abs(piloted.scene().score - (4 + 100 - piloted.scene().seconds)) < 1e-6);

        Game blind = gameOf(project.maze, {}, project.settings.game);
        hold(blind, {90}, 2000);
        QVERIFY(blind.scene().ending == Ending::TimeUp && blind.scene().tick == 1000 && blind.scene().wallHits > 900);
        QCOMPARE(blind.scene().score, -blind.scene().wallHits);

        VERIFY_REFUSED(readBack(scenario + "F,1,north,35.21,0,4"), "Line 4: “north”");
        VERIFY_REFUSED(readBack(scenario + "F,1,48.1,11.5,0,4"), "A game takes up to");
    }

    void theWallsOfEveryTilingHold()
    {
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            Maze maze = Maze::field(sizeOn(choices<TilingId>()[round % 4].value, 10, 8));
            const Size size = maze.size();
            const Area pen = size.spanning(*maze.start(), size.cellUnder(0.5 * size.extent() + Point{-1.5, -1.5}));
            for (const HalfEdge way : rimOf(size, pen, 0))
                maze.setWall(size.edgeOf(way.cell, way.side), true);
            Game game = gameOf(maze);
            std::set<Cell> visited;
            for (int turn = 0; turn < 200; ++turn) {
                hold(game, {random.below(360)}, random.below(20));
                visited.insert(size.cellUnder(game.scene().runner.place.at));
            }
            QVERIFY(visited.size() > 1 && game.scene().wallHits > 0);
            QVERIFY(std::ranges::all_of(visited, [&](Cell cell) { return pen.contains(cell); }));
        }
    }
};

MAZEWRIGHT_SUITE(GameTest)
#include "GameTest.moc"
