#include "editor/widgets/Actions.h"

#include "editor/widgets/Icons.h"
#include "editor/widgets/Translation.h"

#include <QPushButton>
#include <QToolButton>

namespace mazewright {

QAction* Actions::create(const Description& description)
{
    auto* action = new QAction(icon(description.icon), {}, m_window);
    action->setObjectName(toQString(description.id));
    action->setShortcut(description.shortcut);
    action->setIconVisibleInMenu(false);
    keepTranslated(action, [action, text = description.text] {
        action->setText(translated(text));
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(action->iconText() +
                           (keys.isEmpty() ? keys : QStringLiteral("  ") + isolated(u'(' + keys + u')')));
    });
    m_window->addAction(action);
    return action;
}

QAction* Actions::add(const Description& description, const std::function<void()>& trigger)
{
    QAction* action = create(description);
    QObject::connect(action, &QAction::triggered, m_window, trigger);
    return action;
}

QAction* Actions::addToggle(const Description& description, bool checked, const std::function<void(bool)>& toggle)
{
    QAction* action = create(description);
    action->setCheckable(true);
    action->setChecked(checked);
    QObject::connect(action, &QAction::toggled, m_window, toggle);
    return action;
}

QAction* Actions::operator[](std::string_view id) const
{
    auto* action = m_window->findChild<QAction*>(toQString(id), Qt::FindDirectChildrenOnly);
    if (!action)
        qFatal("There is no action %s", std::string(id).c_str());
    return action;
}

QToolButton* Actions::toolButton(std::string_view id) const
{
    auto* button = new QToolButton;
    button->setDefaultAction((*this)[id]);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* Actions::pushButton(std::string_view id, const Phrase& text) const
{
    QAction* action = (*this)[id];
    QPushButton* button = withText(new QPushButton, text);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace mazewright
