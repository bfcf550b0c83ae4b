#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

/// Whether a wall was drawn or grown does not count.
bool isSame(const Maze& one, const Maze& other)
{
    bool same = one.size() == other.size() && one.fixtures() == other.fixtures();
    forEachCell(one.size(), [&](Cell cell) {
        for (const CellFlag flag : {WallNorth, WallWest, WallNorthEast, Block, Masked, Room, StairsUp, Crossing})
            same = same && one.has(cell, flag) == other.has(cell, flag);
        same = same && one.weight(cell) == other.weight(cell);
    });
    return same;
}

/// What is wrong with the way back, if the format names no loss.
QByteArray faultOf(const Maze& maze, const Format& format, int& roundTrips)
{
    if (!losses(maze, format.holds).empty())
        return {};
    const Result<QByteArray> bytes = written({maze}, format.id);
    if (!bytes)
        return {};
    ++roundTrips;
    const Result<Import> opened = readBack(*bytes);
    return opened && isSame(opened->project.maze, maze) ? QByteArray() : *bytes;
}

void scatterMarkers(Maze& maze, Random& random)
{
    Fixtures fixtures = maze.fixtures();
    const int kind = random.below(6);
    if (kind < 3)
        fixtures.start = std::nullopt;
    if (kind == 0 || kind == 1 || kind == 3)
        fixtures.goals.clear();
    if (random.chance(20) && maze.size().isSquare()) {
        fixtures.start = contestMarkers(maze.size()).start;
        fixtures.goals = contestMarkers(maze.size()).goals;
    }
    maze.setFixtures(std::move(fixtures));
}

/// Blocks of any density, often within a border of floor or of six columns, as readers may mistake those.
Maze blockMaze(Random& random)
{
    Maze maze({random.chance(30) ? 6 : 1 + random.below(9), 1 + random.below(9)});
    const Area filled = maze.size().area().grown(random.chance(50) ? -1 : 0);
    const int density = 25 * random.below(5);
    const int goals = random.chance(20) ? 25 * random.below(5) : 0;
    forEachCell(maze.size(), [&](Cell cell) {
        maze.setBlock(cell, filled.contains(cell) && random.chance(density));
        maze.setGoal(cell, maze.isFloor(cell) && random.chance(goals));
    });
    const Cell start = randomCell(random, maze.size());
    const Cell goal = randomCell(random, maze.size());
    for (const Cell cell : {start, goal})
        maze.setBlock(cell, false);
    maze.setGoal(goal, true);
    maze.setGoal(start, false);
    maze.setStart(start);
    return maze;
}

Maze contestMaze(Random& random)
{
    Maze maze({16, 16});
    const int walls = 50 * random.below(3);
    const int doors = 50 * random.below(3);
    forEachCell(maze.size(), [&](Cell cell) {
        for (const Direction side : sideDirections) {
            const Edge edge = Edge::of(cell, side);
            maze.setWall(edge, maze.isOutline(edge) ? !random.chance(doors) : random.chance(walls));
        }
    });
    maze.setFixtures(
        {.start = Cell{0, 15}, .goals = contestMarkers(maze.size()).goals, .doors = maze.fixtures().doors});
    return maze;
}

Maze anyMaze(Random& random, unsigned holds)
{
    const int kind = random.below(10);
    Maze maze = kind == 0  ? contestMaze(random)
                : kind < 5 ? blockMaze(random)
                           : randomMaze(random, kind < 8 ? 4 : 12, kind == 5 ? Everything : holds);
    if (random.chance(60))
        scatterMarkers(maze, random);
    return maze;
}

QString lossesOf(const Maze& maze, std::string_view format)
{
    return translated(Phrase("", "%1").arg(losses(maze, findById(formats(), format)->holds)));
}

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsWrittenWithoutLossComesBack_data()
    {
        QTest::addColumn<QByteArray>("id");
        for (const Format& format : formats()) {
            // Nothing reads maps, data packs and objects.
            if (format.write && !format.isPicture() && !format.isObject() && format.id != "tiled" &&
                format.id != "minecraft")
                QTest::newRow(std::string(format.id).c_str()) << QByteArray::fromStdString(std::string(format.id));
        }
    }
    void whatIsWrittenWithoutLossComesBack()
    {
        QFETCH(QByteArray, id);
        const Format& format = *findById(formats(), id.constData());
        Random random(1);
        int roundTrips = 0;
        for (int round = 0; round < 5000; ++round)
            QCOMPARE(faultOf(anyMaze(random, format.holds), format, roundTrips), QByteArray());
        QVERIFY(roundTrips > 200);
    }

    void everyTinyMazeOfBlocksComesBack()
    {
        int roundTrips = 0;
        for (const Size size : {Size{1, 1}, Size{2, 1}, Size{1, 2}, Size{2, 2}, Size{4, 1}, Size{1, 4}, Size{6, 1},
                                Size{3, 2}, Size{2, 3}}) {
            for (int digits = 0; digits < 1 << 2 * size.cellCount(); ++digits) {
                std::string rows;
                for (int at = 0; at < size.cellCount(); ++at)
                    rows.append(at > 0 && at % size.width == 0 ? "/" : "").push_back(".#SG"[digits >> 2 * at & 3]);
                for (const char* id : {"csv", "tsv", "grid"})
                    QCOMPARE(faultOf(sketch(rows), *findById(formats(), id), roundTrips), QByteArray());
            }
        }
    }

    void aTableIsBareUnlessItWouldBeMisread()
    {
        const Maze wallBetween = sketch("......./...#.../..S#G../...#.../.......");
        QVERIFY(written({wallBetween}, "csv")->startsWith("0,0,0"));
        QVERIFY(isSame(readBack(*written({wallBetween}, "csv"))->project.maze, wallBetween));
        QCOMPARE(*written({sketch("..####")}, "csv"), "# 1 = wall\n0,0,1,1,1,1\n");
        QVERIFY(written({sketch("...../.S##./...#./.G##./.....")}, "csv")->startsWith("# 1 = wall\n"));
    }

    void aDrawnSolutionIsALoss()
    {
        Maze maze = sketch("S.G");
        maze.setFixtures({.start = maze.start(), .goals = maze.goals(), .drawnSolution = {{0, 0}, {1, 0}, {2, 0}}});
        for (const char* id : {"line-art", "mms", "grid", "csv", "tiled"})
            QCOMPARE(lossesOf(maze, id), u"the drawn solution");
        QCOMPARE(lossesOf(maze, "maze"), QString());
    }

    void markersThatReadingWouldAddAreNamed()
    {
        QVERIFY(lossesOf(sketch("#.#/#.#"), "line-art").isEmpty());
        QVERIFY(lossesOf(sketch("#.#/#.#/#.#"), "grid").startsWith(u"the lack of start and goal"));
        QVERIFY(lossesOf(sketch(".../..."), "num").startsWith(u"the lack of start and goal"));
    }

    void filesForMmsHaveNoDoors()
    {
        Maze closed({3, 1});
        closed.setFixtures(contestMarkers(closed.size()));
        Maze open = closed;
        open.setWall(Edge::of({2, 0}, East), false);
        for (const char* id : {"num", "mms"}) {
            QCOMPARE(lossesOf(open, id), u"doors");
            QCOMPARE(*written({open}, id), *written({closed}, id));
        }
        QCOMPARE(lossesOf(open, "line-art"), QString());
        QCOMPARE(*written({sketch("S#G")}, "mms"), "o---o---o---o\n| S |   | G |\no---o---o---o\n");
        // Older versions wrote them.
        QVERIFY(isSame(readBack("0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 0 1 0\n")->project.maze, open));
    }
};

MAZEWRIGHT_SUITE(RoundTripTest)
#include "RoundTripTest.moc"
