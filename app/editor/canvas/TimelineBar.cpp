#include "editor/canvas/TimelineBar.h"

#include "editor/widgets/Form.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Translation.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QSlider>
#include <QToolButton>

namespace mazewright {
namespace {

/// A click anywhere takes hold of the handle there, as in any player.
class SeekSlider : public QSlider
{
public:
    SeekSlider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::TabFocus); }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        setSliderDown(true);
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        constexpr int handle = 14;
        const double share = std::clamp((event->position().x() - handle / 2.0) / (width() - handle), 0.0, 1.0);
        if (isSliderDown())
            setValue(qRound(share * maximum()));
    }
    void mouseReleaseEvent(QMouseEvent*) override { setSliderDown(false); }
};

} // namespace

TimelineBar::TimelineBar(Timeline& timeline)
    : m_position(new SeekSlider), m_speed(new SeekSlider), m_counter(plainLabel())
{
    createActions();
    m_position->setObjectName(QStringLiteral("position"));
    m_speed->setRange(0, Timeline::maxSpeed);
    m_speed->setValue(Timeline::usualSpeed);
    m_speed->setFixedWidth(110);
    m_counter->setAlignment(Qt::AlignCenter);

    // Time runs from left to right in every language, as the arrows on the buttons do.
    setLayoutDirection(Qt::LeftToRight);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 14, 4);
    layout->setSpacing(2);
    for (QAction* action : {m_actions.first, m_actions.back, m_actions.play, m_actions.forward, m_actions.last}) {
        QToolButton* button = toolButton(action);
        button->setIconSize({18, 18});
        layout->addWidget(button);
    }
    layout->addSpacing(8);
    layout->addWidget(m_position, 1);
    layout->addWidget(m_counter);
    layout->addWidget(withText(plainLabel("note"), Phrase("Timeline", "Speed")));
    layout->addSpacing(6);
    layout->addWidget(m_speed);

    connect(m_position, &QSlider::sliderPressed, this, [this] { m_timeline->jumpTo(m_timeline->position()); });
    connect(m_position, &QSlider::valueChanged, this, [this](int value) {
        if (m_position->isSliderDown())
            m_timeline->scrubTo(value);
        else
            m_timeline->jumpTo(value);
    });
    connect(m_speed, &QSlider::valueChanged, this, [this](int speed) { m_timeline->setSpeed(speed); });
    setTimeline(&timeline);
    keepTranslated(this, [this] {
        m_position->setAccessibleName(translated(Phrase("Timeline", "Timeline")));
        m_speed->setAccessibleName(translated(Phrase("Timeline", "Speed")));
        refresh();
    });
}

void TimelineBar::createActions()
{
    m_actions.first =
        createAction(this, {"timeline.first", Phrase("Timeline", "Go to Beginning"), "first", Qt::SHIFT | Qt::Key_F9},
                     [this] { m_timeline->jumpTo(0); });
    m_actions.back = createAction(this, {"timeline.back", Phrase("Timeline", "Step Back"), "previous", Qt::Key_F9},
                                  [this] { m_timeline->jumpTo(m_timeline->position() - 1); });
    m_actions.play = createAction(this, {"timeline.play", Phrase("Timeline", "Play or Pause"), "play", Qt::Key_F8},
                                  [this] { m_timeline->isPlaying() ? m_timeline->pause() : m_timeline->play(); });
    m_actions.forward =
        createAction(this, {"timeline.forward", Phrase("Timeline", "Step Forward"), "next", Qt::Key_F10},
                     [this] { m_timeline->jumpTo(m_timeline->position() + 1); });
    m_actions.last =
        createAction(this, {"timeline.last", Phrase("Timeline", "Go to End"), "last", Qt::SHIFT | Qt::Key_F10},
                     [this] { m_timeline->jumpTo(m_timeline->length()); });
}

void TimelineBar::setTimeline(Timeline* timeline)
{
    if (m_timeline) {
        m_timeline->disconnect(this);
        m_timeline->pause();
    }
    m_timeline = timeline ? timeline : &m_none;
    if (parentWidget())
        setVisible(timeline != nullptr);
    m_timeline->setSpeed(m_speed->value());
    connect(m_timeline, &Timeline::changed, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::refresh()
{
    const std::int64_t position = m_timeline->position();
    const std::int64_t length = m_timeline->length();
    for (QAction* action : {m_actions.first, m_actions.back})
        action->setEnabled(position > 0);
    for (QAction* action : {m_actions.forward, m_actions.last})
        action->setEnabled(position < length);
    m_actions.play->setEnabled(length > 0);
    if (std::exchange(m_showsPause, m_timeline->isPlaying()) != m_timeline->isPlaying())
        m_actions.play->setIcon(icon(m_showsPause ? "pause" : "play"));

    const QSignalBlocker blocker(m_position);
    m_position->setEnabled(length > 0);
    m_position->setMaximum(int(length));
    m_position->setPageStep(int(length / 10 + 1));
    m_position->setValue(int(position));

    // As wide as it will get, so that the slider stays still under the pointer.
    const auto counter = Phrase("Timeline", "Step %1 of %2");
    const int widest = m_counter->fontMetrics().horizontalAdvance(translated(counter.arg(length).arg(length)));
    m_counter->setFixedWidth(std::max(150, widest + 32));
    m_counter->setText(length > 0 ? translated(counter.arg(position).arg(length)) : QString());
}

} // namespace mazewright
