#include "formats/maps/ScenarioFile.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

class MovingAiTest : public QObject
{
    Q_OBJECT

private slots:
    void opensWithSafeDiagonals()
    {
        for (const char* text : {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
                                 "Arena\r\n\r\nTYPE OCTILE\r\nWIDTH 4\r\nHEIGHT 2\r\nMAP\r\n .gs@\r\n\r\n otw."}) {
            const Result<Import> opened = readBack(text);
            VERIFY_OK(opened);
            QVERIFY(opened->project.maze == sketch("...#/###."));
            QCOMPARE(opened->project.settings.solver.rules.diagonals, Diagonals::Safe);
            QCOMPARE(translated(opened->notes.front()), u"Water was read as blocks.");
        }
    }

    void refusesAMapThatBeliesItsHeader()
    {
        VERIFY_REFUSED(readBack("type octile\nheight 2000000000\nwidth 2000000000\nmap\n..\n"), "a side");
        VERIFY_REFUSED(readBack("type octile\nheight 4\nwidth 3\nmap\n...\n"), "height of 4");
        VERIFY_REFUSED(readBack("type octile\nheight 1\nwidth 3\nmap\n...\n...\n"), "height of 1");
        VERIFY_REFUSED(readBack("type octile\nheight 1\nwidth 3\nmap\n..\n"), "Line 5: The header gives a width");
        VERIFY_REFUSED(readBack("type octile\nheight 1\nwidth 3\nmap\n.?.\n"), "Line 5: “?”");
    }

    void aRowThatEndsOffTheFloorSpoilsNoOther()
    {
        const std::vector<Scenario> rows{
            {{0, 0}, {2, 0}, 2}, {{3, 0}, {0, 0}, 3}, {{0, 0}, {9, 0}, 4}, {{0, 0}, {1, 0}, 5}};
        Progress progress;
        const auto results = solveScenarios(sketch("...#"), rows, {"astar"}, progress);
        VERIFY_OK(results);
        QVERIFY((results->lengths == std::vector<std::optional<double>>{2, std::nullopt, std::nullopt, 1}));
        QCOMPARE(results->skipped.size(), 2U);
        QCOMPARE(results->skipped.front().line, 3);
    }

    void aTitleAboveScenariosIsReported()
    {
        std::vector<Phrase> notes;
        VERIFY_OK(readScenarios(Source("Arena\nversion 1\n0 a.map 4 2 0 1 3 0 3.41"), {4, 2}, &notes));
        QCOMPARE(translated(notes.at(0)), u"Left out: line 1 “Arena”.");
    }

    void readsScenarios()
    {
        for (const char* row :
             {"0\tmy maps/a.map\t4\t2\t0\t1\t3\t0\t3.41", "0 a.map 4 2 0 1 3 0 3,41", "0,a.map,4,2,0,1,3,0,3.41"}) {
            const auto scenarios = readScenarioFile(writeText(u"a.scen"_s, "version 1\n"_ba + row), {4, 2});
            VERIFY_OK(scenarios);
            QVERIFY((scenarios->size() == 1 && scenarios->front().start == Cell{0, 1} &&
                     scenarios->front().goal == Cell{3, 0}));
        }
        VERIFY_REFUSED(readScenarioFile(u"a.scen"_s, {5, 5}), "line 2: This scenario is for a map of 4 × 2");
        VERIFY_REFUSED(readScenarioFile(writeText(u"a.scen"_s, "version 1\n0 a.map 4 2 0 1\n"), {4, 2}),
                       "line 2: Expected");
    }
};

MAZEWRIGHT_SUITE(MovingAiTest)
#include "MovingAiTest.moc"
