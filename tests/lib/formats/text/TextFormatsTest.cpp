#include "maze/editing/Blocks.h"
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

    void rowsAreToldFromTitles_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("maze");
        QTest::addColumn<QString>("leftOut");
        const auto row = [](const char* name, const char* text, const char* maze, const char* leftOut = "") {
            QTest::newRow(name) << QByteArray(text) << QByteArray(maze) << QString::fromUtf8(leftOut);
        };
        row("goals last", "#S#####\n#     #\n#GGGGG#\nby us", "#S#####/#.....#/#GGGGG#", "line 4 “by us”");
        row("goals alone", "Easy\nGGG\n# #\n#S#", "GGG/#.#/#S#", "line 1 “Easy”");
        row("goals as digits", "2,0,0\n1,0,1\n3,3,3", "S../#.#/GGG");
        row("start alone", "S\n ##\n  G", "S../.##/..G");
        row("a letter apart", "B\n\n# ##\n#  #\n## #", "#S##/#..#/##G#", "line 1 “B”");
        row("a letter above dots", "B\n####\nS..G\n####", "####/S..G/####", "line 1 “B”");
        row("a second start", "A\n####\nS  G\n####", "####/S..G/####", "line 1 “A”");
        row("a heading", "# B\n\n####\nS  G\n####", "####/S..G/####", "line 1 “# B”");
        row("a word that fits", "BEEF\n####\nS  G\n####", "####/S..G/####", "line 1 “BEEF”");
        row("size line", "3,2\n2,0,0\n1,1,3", "S../##G", "line 1 “3,2”");
        row("column numbers", "0,1,2,3\n2,0,1,0\n1,0,0,3", "S.#./#..G", "line 1 “0,1,2,3”");
        row("cells that count", "0,1,2\n0,1,0\n3,0,0", ".#S/.#./G..");
        row("data frame", ",0,1\n0,2,0\n1,1,3", "S./#G", "line 1 “,0,1”");
        row("data frame with tabs", "\t0\t1\t2\n0\t2\t0\t0\n1\t1\t1\t3", "S../##G", "line 1 “0?1?2”");
        row("five numbered columns", "0,1,1,1,1,1\n1,0,0,0,0,0\n2,1,1,0,1,1\n3,1,1,1,1,1\n4,1,1,1,1,1",
            "#####/S...G/##.##/#####/#####");
        row("six columns", "0,0,0,0,1,1\n0,1,0,0,1,1\n1,0,1,1,1,1\n1,1,1,1,1,1", "....##/.#..##/#.####/######");
        row("legend", "0 = wall\n2 1 0\n0 1 3", "S.#/#.G");
        row("line art", "One\n+-+-+\n|S G|\n+-+-+\nTwo", "SG", "line 1 “One”, line 5 “Two”");
        row("micromouse", "1 x 2\n0 0 0 1 1 1\n0 1 1 1 0 1", "", "line 1 “1 x 2”");
        row("map", "type octile\nheight 1\nwidth 2\nmap\n.@\nThe end", ".#", "line 6 “The end”");
        row("chase", "Game\nType,ID,Lat,Lon,Alt,Speed\nF,0,1,1,0,1", "", "line 1 “Game”");
        row("preface", "1.\n2.\n3.\n4.\n5.\n6.\n7.\n8.\n+-+-+\n|S G|\n+-+-+", "SG", "line 6 “6.”, 2 more up to line 8");
    }
    void rowsAreToldFromTitles()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, maze);
        QFETCH(QString, leftOut);
        const Result<Import> opened = readBack(text);
        VERIFY_OK(opened);
        QVERIFY(maze.isEmpty() ||
                *written(opened->project, "line-art") == *written({sketch(maze.constData())}, "line-art"));
        const QString note = opened->notes.empty() ? QString() : translated(opened->notes.back());
        QCOMPARE(note.startsWith(u"Left out"), !leftOut.isEmpty());
        QVERIFY2(note.contains(leftOut), qPrintable(note));
    }

    void theSizeSettlesWhatMayBeCells_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QSize>("with");
        QTest::addColumn<QSize>("without");
        QTest::newRow("header") << "0,1,2,3\n0,0,1,0\n1,0,1,0"_ba << QSize(4, 3) << QSize(4, 2);
        QTest::newRow("index") << "0,0,1\n1,0,1\n2,0,0"_ba << QSize(3, 3) << QSize(2, 3);
        QTest::newRow("letter") << "B\n## #\n#  #\n# ##"_ba << QSize(4, 4) << QSize(4, 3);
    }
    void theSizeSettlesWhatMayBeCells()
    {
        QFETCH(QByteArray, text);
        QFETCH(QSize, with);
        QFETCH(QSize, without);
        Progress progress;
        VERIFY_REFUSED(readBack(text), "Line 1: It is unclear whether");
        for (const QSize size : {with, without}) {
            QVERIFY(
                translated(readBack(text).error()).contains(u"--grid %1x%2"_s.arg(size.width()).arg(size.height())));
            QCOMPARE(importBytes(text, progress, {.columns = size.width(), .rows = size.height()})->project.maze.size(),
                     (Size{size.width(), size.height()}));
        }
        VERIFY_REFUSED(importBytes(text, progress, {.columns = 9, .rows = 9}), "not 9 × 9");
        QVERIFY(importBytes(text, progress, {.mayGuess = true})->isSizeInDoubt);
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
