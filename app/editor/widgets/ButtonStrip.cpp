#include "editor/widgets/ButtonStrip.h"

#include "editor/widgets/Actions.h"

#include <QStyle>
#include <QToolButton>

namespace mazewright {

ButtonStrip::ButtonStrip(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        QToolButton* button = m_buttons.emplace_back(toolButton(action));
        button->setParent(this);
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::NoFocus); // Each has a key and a menu entry.
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
}

void ButtonStrip::resizeEvent(QResizeEvent*)
{
    constexpr int margin = 4;
    const QSize slot = m_buttons.first()->sizeHint() + QSize(1, 1);
    const int count = int(m_buttons.size());
    const int mostRows = std::max(1, (height() - 2 * margin) / slot.height());
    const int columns = std::min(3, (count + mostRows - 1) / mostRows);
    setFixedWidth(columns * slot.width() + 2 * margin);
    for (int index = 0; index < count; ++index) {
        const QRect place(QPoint(margin + index % columns * slot.width(), margin + index / columns * slot.height()),
                          slot - QSize(1, 1));
        m_buttons[index]->setGeometry(QStyle::visualRect(layoutDirection(), rect(), place));
    }
}

} // namespace mazewright
