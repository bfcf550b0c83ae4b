#include "support/Bytes.h"
#include "support/CliRun.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeText(u"bog.txt"_s, *written({sketch("S9G/...")}, "line-art"));
        writeText(u"shut.txt"_s, *written({sketch("S#G")}, "line-art"));
        writeText(u"room.maze"_s, *written({sketch("SrG")}, "maze"));
    }

    void generatesAPerfectMaze()
    {
        QCOMPARE(CliRun("generate --size 20x16 --seed 5 -o a.maze --json")["seed"], 5);
        const CliRun info("info a.maze --json");
        QCOMPARE(info["width"], 20);
        QCOMPARE(info["goals"], QJsonValue(QJsonArray({QJsonValue(QJsonArray{19, 15, 0})})));
        QCOMPARE(info["regions"], 1);
        QCOMPARE(info["loops"], 0);
        QVERIFY(CliRun("info a.maze").output.contains(u"Dead ends"));
    }

    void solvesUnderTheRulesGiven()
    {
        QCOMPARE(CliRun("solve bog.txt --json")["cost"], 40);
        QCOMPARE(CliRun("solve bog.txt --mode fewest-moves --json")["cost"], 100);
        QCOMPARE(CliRun("solve bog.txt --diagonals safe --diagonal-cost 3 --json")["cost"], 6);
        QCOMPARE(CliRun("solve bog.txt --start 0,1 --goal 2,1 --goal 1,1 --path --json")["path"].toArray().size(), 2);
        QCOMPARE(CliRun("solve bog.txt --explore-only --json")["examined"][0], QJsonValue(QJsonArray{0, 0, 0}));
    }

    void rulesNotGivenComeFromTheDocument()
    {
        QCOMPARE(CliRun("convert bog.txt bog.maze --side-cost 1").status, ExitDone);
        QCOMPARE(CliRun("solve bog.maze --json")["cost"], 4);
    }

    void noPathIsStatusOne()
    {
        const CliRun run("solve shut.txt --json");
        QCOMPARE(run.status, ExitNoPath);
        QCOMPARE(run["outcome"], u"no-path"_s);
    }

    void solvesScenarios()
    {
        writeText(u"a.map"_s, "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
        writeText(u"a.scen"_s, "version 1\n0 a.map 3 2 0 0 2 1 2.41421\n");
        QCOMPARE(CliRun("solve a.map --scenarios a.scen --json")["lengths"][0].toDouble(), 1 + std::sqrt(2));
    }

    void comparesManyFiles()
    {
        QFile::copy(u"shut.txt"_s, u"=sum,1.txt"_s);
        const CliRun run("compare bog.txt =sum,1.txt --algorithms flood-fill,astar,jps -o a.csv --json");
        const QJsonArray results = run["results"].toArray();
        QCOMPARE(results.size(), 6);
        QCOMPARE(results[0][u"excess_percent"], 150);
        QCOMPARE(results[1][u"optimal"], true);
        QCOMPARE(results[2][u"outcome"], u"declined"_s);
        const QByteArrayList lines = contentOf(u"a.csv"_s).split('\n');
        QVERIFY(lines[2].startsWith("bog.txt,astar,none,10,14,cheapest,automatic,1,,,found,4,40,4,"));
        QVERIFY(lines[4].startsWith("\"'=sum,1.txt\",flood-fill"));

        QVERIFY(CliRun("compare bog.txt shut.txt -o both.png").output.contains(u"Dearer by 150 %"));
        QVERIFY(!QImage(u"both.png"_s).isNull());
    }

    void givesAnAnyAnglePathAsPoints()
    {
        const CliRun run("solve bog.txt --algorithm visibility-graph --path --json");
        QCOMPARE(run["heading"], 90);
        QCOMPARE(run["path"][1], QJsonValue(QJsonArray{2.5, 0.5}));
    }

    void drawsTheSolutionOnRequest()
    {
        QCOMPARE(CliRun("convert bog.txt a.png --cell-size 30").status, ExitDone);
        QCOMPARE(CliRun("convert bog.txt b.png --cell-size 30 --solution").status, ExitDone);
        QCOMPARE(QImage(u"a.png"_s).size(), QSize(150, 120));
        QVERIFY(QImage(u"a.png"_s) != QImage(u"b.png"_s));
    }

    void losesContentOnlyWhenTold()
    {
        QCOMPARE(CliRun("convert room.maze room.txt").status, ExitFailed);
        QVERIFY(!QFile::exists(u"room.txt"_s));
        QCOMPARE(CliRun("convert room.maze room.txt --lossy").status, ExitDone);
    }

    void everyCommandHasHelp()
    {
        for (const Command& command : commands()) {
            const CliRun run((std::string(command.id) + " --help").c_str());
            QCOMPARE(run.status, ExitDone);
            QVERIFY(run.output.contains(u"--json"));
            QVERIFY(CliRun("--help").output.contains(toQString(command.id)));
        }
    }

    void errorsNameTheCulprit_data()
    {
        QTest::addColumn<QByteArray>("culprit");
        const auto row = [](const char* commandLine, const char* culprit) {
            QTest::newRow(commandLine) << QByteArray(culprit);
        };
        row("zig", "zig");
        row("info", "Usage");
        row("info none.maze", "none.maze");
        row("info bog.txt --zig", "zig");
        row("generate --size 0x5 -o a.maze", "0x5");
        row("generate --size 5x5", "--output");
        row("generate --size 5x5 -o a.xyz", "xyz");
        row("generate --size 5x5 -o none/a.maze", "none");
        row("generate --size 5x5 --seed -1 -o a.maze", "--seed -1");
        row("solve bog.txt --side-cost 0", "--side-cost 0");
        row("solve bog.txt --diagonals some", "none, safe, cut");
        row("solve shut.txt --start 1,0", "in a block");
        row("solve bog.txt --goal 7,7", "outside");
    }
    void errorsNameTheCulprit()
    {
        QFETCH(QByteArray, culprit);
        const CliRun run(QTest::currentDataTag());
        QCOMPARE(run.status, ExitFailed);
        QVERIFY2(run.messages.toUtf8().contains(culprit), qPrintable(run.messages));
        QCOMPARE(run.output, QString());
    }
};

MAZEWRIGHT_SUITE(CliTest)
#include "CliTest.moc"
