#include "editor/play/PlayPage.h"

#include "editor/play/Scoreboard.h"
#include "editor/play/StateDiagram.h"
#include "editor/play/TransitionEditor.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/HintLine.h"
#include "editor/widgets/PanelTabs.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace mazewright {

PlayPage::PlayPage(Document& document, ViewState& view, const StatusReporter& status, QAction* panelShown,
                   QWidget* parent)
    : Page(parent),
      m_document(document),
      m_canvas(new Canvas(document, view, Canvas::Role::Game)),
      m_game(document, view, *m_canvas)
{
    auto* main = new QVBoxLayout;
    main->addWidget(createScoreboard(m_game, document));
    main->addWidget(createAim(status));
    main->addWidget(rule(Qt::Horizontal));
    main->addWidget(m_canvas, 1);
    main->addWidget(createEndCard(m_game, view));
    main->addWidget(rule(Qt::Horizontal));
    main->addWidget(createControlBar());

    auto* tabs = new PanelTabs;
    tabs->add(Phrase("Play", "Runner"), scrolling(createRunnerPanel()));
    tabs->add(Phrase("Play", "Transitions"), new TransitionEditor(document));
    tabs->add(Phrase("Play", "Game"), createSettings());

    layOutPage(*this, main, tabs, panelShown);
}

bool PlayPage::escape()
{
    m_game.actions().leave->trigger();
    return true;
}

QWidget* PlayPage::createAim(const StatusReporter& status)
{
    auto* aim = new HintLine(status);
    aim->setContentsMargins(12, 0, 12, 0);
    const auto follow = [this, aim] {
        aim->setHint(
            m_document.settings().game.isChase()
                ? Phrase("Play", "Eat the fruit before the rivals do, and keep clear of ghosts and walls.")
                : Phrase("Play",
                         "Eat all the fruit, then reach a goal. Ghosts cost energy; terrain does not slow you."));
    };
    connect(&m_document, &Document::changed, aim, [follow](const Change& change) {
        if (change.game)
            follow();
    });
    follow();
    return aim;
}

QWidget* PlayPage::createControlBar()
{
    const PlayController::Actions& game = m_game.actions();
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setObjectName(QStringLiteral("gameSpeed"));
    speed->setRange(-2, 4);
    speed->setPageStep(1);
    speed->setMinimumWidth(40);
    speed->setMaximumWidth(110);
    speed->setFocusPolicy(Qt::TabFocus);
    QLabel* factor = plainLabel("note");
    const auto follow = [this, speed, factor] {
        const double times = std::exp2(speed->value());
        m_game.setSpeed(times);
        speed->setAccessibleName(translated(Phrase("Play", "Speed")));
        factor->setText(speed->accessibleName() + u' ' +
                        isolated(formatDecimal(times, std::max(0, -speed->value())) + u'×'));
    };
    connect(speed, &QSlider::valueChanged, this, follow);
    keepTranslated(speed, follow);
    QWidget* bar = sideBySide({toolButton(game.restart), toolButton(game.pause), toolButton(game.step),
                               toolButton(game.autopilot), toolButton(game.plan), nullptr, factor, speed});
    bar->layout()->setContentsMargins(8, 4, 12, 4);
    bar->layout()->setSpacing(3);
    return bar;
}

QWidget* PlayPage::createRunnerPanel()
{
    auto* diagram = new StateDiagram;
    connect(&m_game, &PlayController::frameChanged, diagram, [this, diagram] {
        if (const GameThread::Frame* frame = m_game.frame())
            diagram->present(frame->automaton, frame->scene.state, frame->scene.lastTransition);
    });
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(withText(
        noteLabel(),
        Phrase("Play", "The runner's states, under the names that its automaton gives them. The present one is lit.")));
    layout->addWidget(diagram, 1);
    layout->addWidget(withText(
        noteLabel(),
        Phrase("Play", "Steer with the arrow keys, WASD, a held mouse button or a gamepad. Space jumps and Shift "
                       "crouches. Crouch twice and jump for a spinning dash. Page Up and Page Down take the stairs.")));
    return panel;
}

QWidget* PlayPage::createSettings()
{
    auto* form = new Form;
    form->add(Phrase("Play", "Rules"), m_fields.choice("gameRules", &GameSetup::kind),
              Phrase("Play", "A chase lasts 100 seconds, and its rivals and ghosts pass through walls."));
    QSpinBox* time = form->add(Phrase("Play", "Time limit"),
                               m_fields.number("timeLimit", &GameSetup::timeLimit, 0, GameSetup::maxSeconds));
    keepTranslated(time, [time] { time->setSpecialValueText(translated(Phrase("Play", "No limit"))); });
    QSpinBox* energy =
        form->add(Phrase("Play", "Energy"), m_fields.number("gameEnergy", &GameSetup::energy, 1, GameSetup::maxEnergy));
    form->add(Phrase("Result", "Seed"), m_fields.number("gameSeed", &GameSetup::seed, 0, 999'999),
              Phrase("Play", "Picks the runner's first state."));

    form->add(Phrase("Play", "Autopilot"), m_fields.choice("strategy", &GameSetup::strategy));

    m_fields.edited = [this](const GameSetup& setup, Gesture gesture) {
        m_document.editSettings([&](Settings& settings) { settings.game = setup; }, gesture);
    };
    const auto follow = [=, this] {
        const GameSetup& setup = m_document.settings().game;
        m_fields.show(setup);
        // A chase has its own time limit, and no energy.
        for (QWidget* field : {time, energy})
            form->setShown(field, !setup.isChase());
    };
    connect(&m_document, &Document::changed, form, [follow](const Change& change) {
        if (change.game)
            follow();
    });
    follow();
    for (QAbstractSpinBox* box : form->findChildren<QAbstractSpinBox*>())
        box->installEventFilter(this);
    for (const QComboBox* box : form->findChildren<QComboBox*>())
        box->view()->viewport()->installEventFilter(this);
    return scrolling(form);
}

bool PlayPage::eventFilter(QObject*, QEvent* event)
{
    // Whoever changes a setting with the mouse expects the arrow keys to go on steering.
    if (event->type() == QEvent::MouseButtonRelease)
        QMetaObject::invokeMethod(m_canvas, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    return false;
}

} // namespace mazewright
