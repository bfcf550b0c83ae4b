#include "editor/play/PlayPage.h"

#include "editor/panels/PanelTabs.h"
#include "editor/play/Scoreboard.h"
#include "editor/play/StateDiagram.h"
#include "editor/play/TransitionEditor.h"
#include "editor/support/Form.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace mazewright {

PlayPage::PlayPage(Workspace& workspace)
    : m_workspace(workspace), m_canvas(new Canvas(workspace)), m_playing(workspace, *m_canvas)
{
    auto* main = new QVBoxLayout;
    main->addWidget(createScoreboard(workspace, m_playing));
    main->addWidget(rule(Qt::Horizontal));
    main->addWidget(m_canvas, 1);
    main->addWidget(createEndCard(workspace, m_playing));
    main->addWidget(rule(Qt::Horizontal));
    main->addWidget(createControlBar());

    auto* tabs = new PanelTabs;
    tabs->add(Phrase("Play", "Runner"), createRunnerPanel());
    tabs->add(Phrase("Play", "Transitions"), new TransitionEditor(workspace));
    tabs->add(Phrase("Play", "Game"), createSettings());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(main, 1);
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(tabs);
}

QWidget* PlayPage::createControlBar()
{
    const Actions& actions = m_workspace.actions();
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setObjectName(QStringLiteral("gameSpeed"));
    speed->setRange(-2, 4);
    speed->setPageStep(1);
    speed->setFixedWidth(110);
    speed->setFocusPolicy(Qt::TabFocus);
    QLabel* factor = plainLabel("note");
    const auto follow = [this, speed, factor] {
        const double times = std::exp2(speed->value());
        m_playing.setSpeed(times);
        speed->setAccessibleName(translated(Phrase("Play", "Speed")));
        factor->setText(speed->accessibleName() + u' ' +
                        isolated(formatDecimal(times, std::max(0, -speed->value())) + u'×'));
    };
    connect(speed, &QSlider::valueChanged, this, follow);
    keepTranslated(speed, follow);
    QWidget* bar = sideBySide({actions.toolButton("play.restart"), actions.toolButton("play.pause"),
                               actions.toolButton("play.step"), actions.toolButton("play.autopilot"),
                               actions.toolButton("play.plan"), nullptr, factor, speed});
    bar->layout()->setContentsMargins(8, 4, 12, 4);
    return bar;
}

QWidget* PlayPage::createRunnerPanel()
{
    auto* diagram = new StateDiagram;
    connect(&m_playing, &Playing::frameChanged, diagram, [this, diagram] {
        if (const Match::Frame* frame = m_playing.frame())
            diagram->present(frame->automaton, frame->scene.state, frame->scene.lastTransition);
    });
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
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
        m_workspace.document().editSettings([&](Settings& settings) { settings.game = setup; }, gesture);
    };
    const auto follow = [=, this] {
        const GameSetup& setup = m_workspace.settings().game;
        m_fields.show(setup);
        for (QWidget* field : {time, energy})
            form->setApplies(field, !setup.isChase(), Phrase("Play", "A chase has its own rules."));
    };
    connect(&m_workspace.document(), &Document::changed, form, [follow](const Change& change) {
        if (change.game)
            follow();
    });
    follow();
    return scrolling(form);
}

} // namespace mazewright
