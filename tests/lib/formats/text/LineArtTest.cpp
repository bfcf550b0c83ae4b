#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

QByteArray example()
{
    return "+---+---+---+\n"
           "| S   7 | G |\n"
           "+   +---+   +\n"
           "|###        |\n"
           "+---+---+---+\n";
}

} // namespace

class LineArtTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAndWritesTheExample()
    {
        Maze maze = sketch("S7G/#..");
        maze.setWall(Edge::of({1, 0}, East), true);
        maze.setWall(Edge::of({1, 0}, South), true);
        QVERIFY(readBack(example())->project.maze == maze);
        QCOMPARE(*written({maze}, "line-art"), example());
    }

    void whatItClaimsToHoldComesBack()
    {
        const unsigned holds = findById(formats(), "line-art")->holds;
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Maze maze = randomMaze(random, 8, holds);
            QVERIFY(losses(maze, holds).empty());
            const QByteArray text = *written({maze}, "line-art");
            const Result<Import> opened = readBack(text);
            QVERIFY2(opened && opened->project.maze == maze, text.constData());
        }
    }

    void namesWhatItWouldLose()
    {
        Maze maze = sketch("SrG");
        maze.setWeight(*maze.start(), 5);
        const Phrase lost = Phrase("", "%1").arg(losses(maze, findById(formats(), "line-art")->holds));
        QCOMPARE(translated(lost), u"rooms, terrain under a marker or stairs");
    }

    void readsItAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CRLF") << example().replace("\n", "\r\n");
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + example();
        QTest::newRow("no final newline") << example().chopped(1);
        QTest::newRow("trailing blanks") << example().replace("\n", " \t\n");
        QTest::newRow("indented") << "\t  " + example().replace("\n", "\n\t  ");
        QTest::newRow("empty lines") << "\n" + example().replace("\n", "\n\n");
        QTest::newRow("title and caption") << "Round two\n3 2\n---------\n" + example() + "\nof the final\n";
        QTest::newRow("lower case, round posts") << example().toLower().replace('+', 'o');
        QTest::newRow("three columns") << QByteArray("+--+--+--+\n|S  7 |G |\n+  +--+  +\n|##      |\n+--+--+--+\n");
        QTest::newRow("box characters") << QByteArray("┌───┬─┐\n│S 7│G│\n│ ──┘ │\n│#    │\n└─────┘\n");
    }
    void readsItAsPeopleSaveIt()
    {
        QFETCH(QByteArray, text);
        const Result<Import> opened = readBack(text);
        VERIFY_OK(opened);
        QVERIFY(opened->project == readBack(example())->project);
    }

    void twoDoorsStandInForMarkers()
    {
        const Result<Import> opened = readBack("+-+-+\n| | >\n+ + +\n>   |\n+-+-+\n");
        QVERIFY((opened->project.maze.start() == Cell{1, 0} && opened->project.maze.isGoal({0, 1})));
        QCOMPARE(opened->notes.size(), 1U);
    }

    void aRowWithNothingToDrawIsStillARow()
    {
        QCOMPARE(readBack("+-+-+\n|S  |\n+ + +\n\n+ + +\n|   |\n+ + +\n|  G|\n+-+-+\n")->project.maze.size(),
                 (Size{2, 4, 1}));
    }

    void refusesWithLineAndCause()
    {
        VERIFY_REFUSED(readBack(example().replace(" 7 ", "999")), "Line 2: A cell holds “999”");
        VERIFY_REFUSED(readBack(example().replace(" G ", " S ")), "second start");
        VERIFY_REFUSED(readBack(example().replace(" 7 ", " ^ ")), "Line 2: Stairs");
        VERIFY_REFUSED(readBack(example().chopped(14)), "Line 4: The maze ends without");
        VERIFY_REFUSED(readBack(example().chopped(5)), "Line 5: This line has a length of 9");
        VERIFY_REFUSED(readBack(example().sliced(14)), "Line 1: Expected a line of posts");
        VERIFY_REFUSED(readBack("Dear all,\nthe meeting is at noon.\n"), "not a maze");
    }
};

MAZEWRIGHT_SUITE(LineArtTest)
#include "LineArtTest.moc"
