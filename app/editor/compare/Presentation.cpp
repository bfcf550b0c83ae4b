#include "editor/compare/Presentation.h"

#include "editor/compare/PaneGrid.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QProgressBar>

namespace mazewright {

Presentation::Presentation(Document& document, const ViewState& view, CompareController& comparison,
                           std::optional<std::pair<int, int>> difference, QWidget* parent)
    : QDialog(parent), m_timeline(comparison.timeline())
{
    setObjectName(QStringLiteral("presentation"));
    setWindowTitle(document.displayName());
    setWindowState(Qt::WindowFullScreen);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);

    QLabel* caption = plainLabel();
    caption->setObjectName(QStringLiteral("caption"));
    caption->setAlignment(Qt::AlignCenter);
    caption->setWordWrap(true);
    caption->setText(toQString(document.settings().caption).left(Settings::longestCaption));
    layout->addWidget(caption);
    caption->setVisible(!caption->text().isEmpty());

    auto* panes = new PaneGrid(document, view, comparison);
    panes->explainSteps();
    panes->setDifference(difference);
    layout->addWidget(panes, 1);
    layout->addWidget(createFoot());
    // All keys are for the timeline.
    for (QWidget* part : findChildren<QWidget*>())
        part->setFocusPolicy(Qt::NoFocus);
}

QWidget* Presentation::createFoot()
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setLayoutDirection(Qt::LeftToRight);
    QLabel* counter = plainLabel();
    counter->setObjectName(QStringLiteral("counter"));
    QLabel* keys = withText(plainLabel("note"), Phrase("Compare", "Arrows step, Space plays, Esc ends."));
    const auto follow = [=, this] {
        bar->setRange(0, int(std::max<std::int64_t>(m_timeline.length(), 1)));
        bar->setValue(int(m_timeline.position()));
        const auto text = Phrase("Timeline", "Step %1 of %2");
        counter->setMinimumWidth(counter->fontMetrics().horizontalAdvance(
            translated(text.arg(m_timeline.length()).arg(m_timeline.length()))));
        counter->setText(translated(text.arg(m_timeline.position()).arg(m_timeline.length())));
        keys->setVisible(m_timeline.position() == 0);
    };
    QWidget* foot = sideBySide({counter, bar, keys});
    foot->layout()->setContentsMargins(12, 2, 12, 2);
    foot->layout()->setSpacing(16);
    connect(&m_timeline, &Timeline::changed, this, follow);
    follow();
    return foot;
}

void Presentation::keyPressEvent(QKeyEvent* event)
{
    // A clicker sends the arrows or the page keys, and F5 or a full stop from its other buttons.
    const auto isAnyOf = [key = event->key()](std::initializer_list<int> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    if (isAnyOf({Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_F10}))
        m_timeline.jumpTo(m_timeline.position() + 1);
    else if (isAnyOf({Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp, Qt::Key_F9}))
        m_timeline.jumpTo(m_timeline.position() - 1);
    else if (isAnyOf({Qt::Key_Home, Qt::Key_End}))
        m_timeline.jumpTo(event->key() == Qt::Key_Home ? 0 : m_timeline.length());
    else if (isAnyOf({Qt::Key_Space, Qt::Key_F5, Qt::Key_F8, Qt::Key_Period, Qt::Key_B}))
        m_timeline.isPlaying() ? m_timeline.pause() : m_timeline.play();
    else if (isAnyOf({Qt::Key_Escape, Qt::Key_F11}))
        reject();
}

} // namespace mazewright
