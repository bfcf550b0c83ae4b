#include "generate/Generators.h"
#include "maze/editing/Transform.h"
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

        QVERIFY(CliRun("compare bog.txt shut.txt -o both.png").output.contains(u"Costlier by 150 %"));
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

    void sparesTheFilesThatItReads()
    {
        const Maze maze = grownMaze({9, 9});
        for (const auto& [victim, format, commandLine] :
             {std::tuple("v.csv", "csv", "compare v.csv -o v.csv"),
              std::tuple("v.jpg", "jpeg", "convert v.jpg ./v.jpg --solution"),
              std::tuple("v.maze", "maze", "convert room.maze v.maze"),
              std::tuple("v.txt", "line-art", "generate --from v.txt --replace-walls --seed 9 -o v.txt"),
              std::tuple("v.png", "png", "generate --size 30x30 --mask v.png --invert -o v.png")}) {
            const QByteArray content = *written({maze}, format);
            const QString path = writeText(toQString(victim), content);
            const CliRun refused(commandLine);
            QVERIFY2(refused.status == ExitFailed && refused.messages.contains(toQString(victim)) &&
                         contentOf(path) == content,
                     commandLine);
            QVERIFY2(CliRun((commandLine + " --force"_ba).constData()).status == ExitDone && contentOf(path) != content,
                     commandLine);
        }
    }

    void growsAnewAroundTheDrawingInItsOwnFile()
    {
        Maze drawing = Maze::field({12, 9});
        drawing.setWall({{4, 4}, North}, true);
        writeText(u"own.maze"_s, *written({drawing}, "maze"));
        QCOMPARE(CliRun("generate --from own.maze --seed 1 -o own.maze").status, ExitDone);
        QVERIFY(CliRun("generate --from own.maze --seed 2 -o own.maze").messages.contains(u"nothing left"));
        QCOMPARE(CliRun("generate --from own.maze --seed 2 --anew -o own.maze").status, ExitDone);
        Progress progress;
        QVERIFY(readBack(contentOf(u"own.maze"_s))->project.maze == generate(drawing, {.seed = 2}, progress)->last);
    }

    void aDashIsStandardInputOrOutput()
    {
        const QByteArray field = *written({Maze::field({6, 4})}, "line-art");
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + u"/mazewright-cli"_s,
                  u"generate --from - --seed 3 --difficulty any -o -"_s.split(u' '));
        cli.write(field);
        cli.closeWriteChannel();
        QVERIFY(cli.waitForFinished(120'000));
        QCOMPARE(cli.readAllStandardOutput(), *written({grownMaze({6, 4}, 3)}, "line-art"));
        QVERIFY(!QFile::exists(u"-"_s));
    }

    void anAnyAnglePathClaimsNoMoreThanItKnows()
    {
        const QJsonValue overTerrain = CliRun("compare bog.txt --algorithms visibility-graph --json")["results"][0];
        QVERIFY(overTerrain[u"cost"].isNull() && overTerrain[u"length"] == 2 && overTerrain[u"optimal"] == false);

        Maze maze = withLevelAbove(sketch("S.#.G"), 0);
        maze.setStairs({1, 0}, true);
        writeText(u"stairs.maze"_s, *written({maze}, "maze"));
        QCOMPARE(CliRun("solve stairs.maze --algorithm visibility-graph").status, ExitNoPath);
        maze.setStairs({3, 0}, true);
        writeText(u"stairs.maze"_s, *written({maze}, "maze"));
        const CliRun declined("solve stairs.maze --algorithm visibility-graph");
        QVERIFY(declined.status == ExitFailed && declined.messages.contains(u"stairs"));
    }

    void theTimeIncludesTheSetUp()
    {
        const CliRun run("solve bog.txt --json");
        QCOMPARE(run["total_seconds"].toDouble(), run["seconds"].toDouble() + run["setup_seconds"].toDouble());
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
        row("compare bog.txt -o - --json", "--json");
        // No option is ignored.
        row("book bog.txt --size 5x5 -o a.pdf", "--size");
        row("generate --size 5x5 --title Hello -o b.pdf", "--paper");
        row("generate --size 5x5 --paper a4 -o b.gif", "--paper");
        row("generate --size 5x5 --style hedge -o b.txt", "--style");
        row("generate --size 5x5 --black-and-white --wall-colour red -o b.png", "--wall-colour");
        row("generate --size 5x5 --grid-lines --cell-size 3 -o b.png", "Grid lines");
        row("generate --size 600x600 --style sketch -o b.svg", "250,000");
        row("book --count 2 --size 5x5 --algorithm terrain -o a.pdf", "terrain");
        row("generate --size 5x5 --algorithm obstacles --farthest-ends -o b.maze", "--farthest-ends");
        row("generate --size 5x5 --algorithm prim --wall-run 3 -o b.maze", "--wall-run");
        row("generate --size 5x5 --density 3 -o b.maze", "--density");
        row("generate --size 5x5 --invert -o b.maze", "--invert");
        row("generate --size 5x5 --cell-size 9 -o b.txt", "--cell-size");
        row("convert bog.txt b.jpg --transparent", "--transparent");
        row("convert bog.txt b.png --algorithm greedy", "--algorithm");
        row("info bog.txt --drawing blocks", "--drawing");
        row("solve bog.txt --hand right", "--hand");
        row("compare bog.txt --algorithms astar,greedy --clearance 0.3", "--clearance");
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
