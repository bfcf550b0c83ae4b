#include "editor/play/PlayPage.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTableView>

#ifdef MAZEWRIGHT_GAMEPAD
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

#include <QTabWidget>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

const Scene& sceneOf(Editor& editor)
{
    const PlayController& game = editor.find<PlayPage>().game();
    if (!QTest::qWaitFor([&] { return game.frame(); }, 60'000))
        qFatal("No game began");
    return game.frame()->scene;
}

void stepGame(Editor& editor, int ticks)
{
    const std::int64_t due = sceneOf(editor).tick + ticks;
    for (int tick = 0; tick < ticks; ++tick)
        editor.trigger("play.step");
    QVERIFY(QTest::qWaitFor([&] { return sceneOf(editor).tick == due; }, 60'000));
}

void startPaused(Editor& editor)
{
    editor.key("F4");
    editor.key("P");
    QCOMPARE(sceneOf(editor).tick, 0);
}

} // namespace

class PlayTest : public QObject
{
    Q_OBJECT

private slots:
    void theKeysSteerAgainAfterAClickOnASetting()
    {
        Editor editor;
        startPaused(editor);
        editor.find<QTabWidget>("panels").setCurrentIndex(2);
        auto& energy = editor.find<QSpinBox>("gameEnergy");
        energy.setFocus();
        QTest::mouseClick(&energy, Qt::LeftButton, {}, QPoint(energy.width() - 8, 6));
        editor.settle();
        QCOMPARE(energy.value(), 4);
        QVERIFY(editor.canvas().hasFocus());
    }

    void piecesArePlacedAndRemoved()
    {
        Editor editor;
        editor.key("F");
        editor.drag({{2.5, 2.5}, {3.5, 2.5}});
        editor.trigger("piece-ghost");
        editor.click({5.5, 5.5});
        editor.click({2.5, 2.5}, Qt::RightButton);
        QVERIFY((editor.maze().fixtures().pieces == std::vector<Piece>{{{3, 2}}, {{5, 5}, PieceKind::Ghost}}));
    }

    void keysAndMouseSteerAndEscapeLeavesTheMazeAlone()
    {
        Editor editor;
        editor.load(Maze::field({9, 9}));
        startPaused(editor);
        QTest::keyPress(&editor.canvas(), Qt::Key_D);
        stepGame(editor, 8);
        QTest::keyRelease(&editor.canvas(), Qt::Key_D);
        QCOMPARE(cellOf(sceneOf(editor).runner.place.at), (Cell{1, 0}));
        editor.press({1.5, 7.5});
        stepGame(editor, 16);
        editor.release({1.5, 7.5});
        QCOMPARE(cellOf(sceneOf(editor).runner.place.at), (Cell{1, 2}));
        editor.key("Esc");
        QVERIFY(editor.action("page.edit").isChecked());
        QVERIFY(editor.maze() == Maze::field({9, 9}) && !editor.document().isModified());
    }

    void theAutopilotWins()
    {
        Editor editor;
        editor.load(sketch("S#G/..."));
        editor.key("F4");
        editor.key("F12");
        QTRY_COMPARE_WITH_TIMEOUT(editor.text("ending"), QStringLiteral("Victory!"), 60'000);
        QCOMPARE(sceneOf(editor).wallHits, 0);
    }

    void theTableChangesTheRunner()
    {
        Editor editor;
        editor.key("F4");
        QAbstractItemModel& table = *editor.find<QTableView>("transitions").model();
        table.setData(table.index(1, 2), QStringLiteral("fly"));
        QVERIFY(editor.text("transitionFault").contains(QStringLiteral("fly")) && !editor.document().isModified());
        for (const int row : {1, 4})
            table.setData(table.index(row, 2), QStringLiteral("dash"));
        startPaused(editor);
        QTest::keyPress(&editor.canvas(), Qt::Key_Right);
        stepGame(editor, 8);
        QCOMPARE(cellOf(sceneOf(editor).runner.place.at), (Cell{2, 0}));
        editor.key("Ctrl+Z");
        QCOMPARE(table.index(4, 2).data().toString(), QStringLiteral("walk"));
    }

    void aGamepadSteers()
    {
#ifdef MAZEWRIGHT_GAMEPAD
        Gamepad gamepad;
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                     SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* stick = SDL_JoystickOpen(device);
        QVERIFY(stick && !gamepad.read().heading);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, 30000);
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
        const Input input = gamepad.read();
        QVERIFY(input.heading == 180 && input.jump && !input.crouch);
        SDL_JoystickDetachVirtual(device);
        QVERIFY(!gamepad.read().heading);
#else
        QSKIP("Built without SDL");
#endif
    }
};

MAZEWRIGHT_SUITE(PlayTest)
#include "PlayTest.moc"
