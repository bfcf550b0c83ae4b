#include "maze/Blocks.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QXmlStreamReader>

using namespace Qt::StringLiterals;
using namespace mazewright;
using namespace mazewright::testing;

class TextFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void whatAFormatHoldsComesBack_data()
    {
        QTest::addColumn<QByteArray>("id");
        for (const char* id : {"num", "maz", "grid", "csv", "movingai"})
            QTest::newRow(id) << QByteArray(id);
    }
    void whatAFormatHoldsComesBack()
    {
        QFETCH(QByteArray, id);
        const unsigned holds = findById(formats(), id.constData())->holds;
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Maze maze = id == "maz" ? grownMaze({16, 16}, round) : randomMaze(random, 12, holds);
            // A grid of little but goals reads as words.
            if (std::min(maze.size().width, maze.size().height) < 3 ||
                3 * std::ssize(maze.goals()) > maze.size().cellCount())
                continue;
            if (!(holds & OwnMarkers)) {
                Fixtures fixtures = holds & Markers ? contestMarkers(maze.size()) : Fixtures();
                fixtures.doors = maze.fixtures().doors;
                maze.setFixtures(fixtures);
            }
            QVERIFY(losses(maze, holds).empty());
            const QByteArray bytes = *written({maze}, id.constData());
            Result<Import> opened = readBack(bytes);
            // An open matrix can happen to be a closed maze of zeros, which the reader then says.
            if (Progress progress; opened && id == "csv" && translated(opened->notes.front()).startsWith(u'0'))
                opened = importBytes(bytes, progress, {.invert = true});
            QVERIFY2(opened && opened->project.maze == maze, bytes.constData());
        }
    }

    void thinWallsGoOutAsBlocks()
    {
        Progress progress;
        const Maze maze = grownMaze({5, 4});
        QVERIFY(!losses(maze, findById(formats(), "csv")->holds).empty());
        QVERIFY(readBack(*written({maze}, "csv"))->project.maze == *wallsToBlocks(maze, progress));
        QCOMPARE(*written({maze}, (*formatToWrite(u"a.tsv"_s))->id), written({maze}, "csv")->replace(',', '\t'));
        VERIFY_REFUSED(written({maze}, "maz"), "16 × 16");
    }

    void dialectsGiveTheSameMaze_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("hashes and blanks", "#####\n#S  #\n### #\n#E  #\n#####\n");
        row("X and O, A and B", "XXXXX\nXAOOX\nXXXOX\nXBOOX\nXXXXX");
        row("full blocks, lower case", "█████\r\n█s..█\r\n███.█\r\n█f..█\r\n█████\r\n");
        row("title, size, indent, gaps",
            "# Easy one\nEASE\n5 5\n\n  #####\n\n  #S  #\n  ### #\n\n  #G  #\n  #####\nby us\n");
        row("commas", "1,1,1,1,1\n1,2,0,0,1\n1,1,1,0,1\n1,3,0,0,1\n1,1,1,1,1\n");
        row("spreadsheet",
            "sep=;\nLevel one;;;;\n;;;;\n\"1\";1;1;1;1;\n1;S;0;0;1;\n;;;;\n1;1;1;0;1;\n1;G;0,0;0;1;\n1;1;1;1;1;\n");
        row("source code",
            "maze = [[1, 1, 1, 1, 1],\n [1, 2, 0, 0, 1],\n [1, 1, 1, 0, 1],\n [1, 3, 0, 0, 1],\n [1, 1, 1, 1, 1]]\n");
        row("reals and tabs", "1.0\t1.0\t1.0\t1.0\t1.0\n1.0\t2.0\t0.0\t0.0\t1.0\n1.0\t1.0\t1.0\t0.0\t1.0\n1.0\t3.0\t0."
                              "0\t0.0\t1.0\n1.0\t1.0\t1.0\t1.0\t1.0");
        row("zero is the wall", "5 5\n00000\n02110\n00010\n03110\n00000\n");
    }
    void dialectsGiveTheSameMaze()
    {
        QFETCH(QByteArray, text);
        const Result<Import> opened = readBack(text);
        VERIFY_OK(opened);
        QVERIFY(opened->project.maze == sketch("#####/#S..#/###.#/#G..#/#####"));
    }

    void openingsStandInForMarkersAndShortRowsAreFloor()
    {
        QVERIFY(readBack("# ###\n#\n#####")->project.maze == sketch("#S###/#...G/#####"));
        QVERIFY(readBack("0100\n0111\n0000")->project.maze == sketch("#S##/#..G/####"));
    }

    void anOpenFieldKeepsItsBorderOfFloorUnlessInverted()
    {
        const QByteArray text = "00000\n20103\n00000";
        Progress progress;
        QVERIFY(readBack(text)->project.maze == sketch("...../S.#.G/....."));
        QVERIFY(importBytes(text, progress, {.invert = true})->project.maze == sketch("#####/S#.#G/#####"));
    }

    void aPacManLayoutBringsItsPieces()
    {
        const Maze maze = readBack("%%%%%%\n%P.oG%\n%%%%%%")->project.maze;
        QCOMPARE(maze.goals(), (std::vector<Cell>{{2, 1}}));
        QVERIFY(
            (maze.fixtures().pieces ==
             std::vector<Piece>{{{2, 1}, PieceKind::Fruit}, {{3, 1}, PieceKind::Fruit}, {{4, 1}, PieceKind::Ghost}}));
    }

    void whatIsUnclearIsRefusedWithItsLine()
    {
        VERIFY_REFUSED(readBack("#####\n#S X#\n#####"), "Line 2: It is unclear what “X”");
        VERIFY_REFUSED(readBack("#####\n#S ?#\n#  G#\n#####"), "Line 2: “?”");
        VERIFY_REFUSED(readBack("##?##\n#S  #\n#  G#\n#####"), "Line 1: “?”");
        VERIFY_REFUSED(readBack("S # \n  # #\n\n # #\n#  G"), "Line 3: This empty line");
        VERIFY_REFUSED(readBack("1,1,1\n1,200,1\n1,1,1"), "Line 2: “200”");
        VERIFY_REFUSED(readBack("1,1,1\n1,0\n1,1,1"), "Line 2: This row has a length of 2");
        VERIFY_REFUSED(readBack("name,age\nfirst,31\nsecond,45\n"), "not a maze");
        const QByteArray list = *written({grownMaze({6, 6})}, "num");
        VERIFY_REFUSED(readBack(list.chopped(12)), "needs 36 lines");
        VERIFY_REFUSED(readBack(list + list.first(12)), "Line 37: This cell is listed twice");
    }

    void aTiledMapHasItsLayersAndObjects()
    {
        Maze maze = sketch("S5/#G");
        maze.setWall(Edge::of({0, 0}, East), true);
        QXmlStreamReader xml(*written({maze}, "tiled"));
        QStringList layers;
        QStringList objects;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"object")
                objects << xml.attributes().value(u"type"_s).toString() + xml.attributes().value(u"x"_s).toString();
            else if (xml.isStartElement() && xml.attributes().value(u"encoding"_s) == u"csv")
                layers << xml.readElementText().remove(u'\n');
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(layers.join(u' '), u"23,27,21,23 12,12,13,7");
        QCOMPARE(objects.join(u' '), u"start0 goal32");
    }
};

MAZEWRIGHT_SUITE(TextFormatsTest)
#include "TextFormatsTest.moc"
