#include "editor/widgets/Actions.h"

#include "editor/widgets/Icons.h"
#include "editor/widgets/Translation.h"

#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

namespace mazewright {

namespace {

QAction* describedAction(QObject* owner, const ActionInfo& info)
{
    auto* action = new QAction(icon(info.icon), {}, owner);
    action->setObjectName(toQString(info.name));
    action->setShortcut(info.shortcut);
    action->setIconVisibleInMenu(false);
    keepTranslated(action, [action, text = info.text] {
        action->setText(translated(text));
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(action->iconText() +
                           (keys.isEmpty() ? keys : QStringLiteral("  ") + isolated(u'(' + keys + u')')));
    });
    return action;
}

} // namespace

QAction* createAction(QObject* owner, const ActionInfo& info, const std::function<void()>& trigger)
{
    QAction* action = describedAction(owner, info);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    return action;
}

QAction* createToggle(QObject* owner, const ActionInfo& info, bool checked, const std::function<void(bool)>& toggle)
{
    QAction* action = describedAction(owner, info);
    action->setCheckable(true);
    action->setChecked(checked);
    if (toggle)
        QObject::connect(action, &QAction::toggled, owner, toggle);
    return action;
}

void followToggle(QAction* toggle, QObject* receiver, const std::function<void(bool)>& follow)
{
    follow(toggle->isChecked());
    QObject::connect(toggle, &QAction::toggled, receiver, follow);
}

QToolButton* toolButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* pushButton(QAction* action, const Phrase& text)
{
    QPushButton* button = text.isEmpty() ? new QPushButton : withText(new QPushButton, text);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [action, button, hasOwnText = !text.isEmpty()] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
        if (!hasOwnText)
            button->setText(action->iconText());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QCheckBox* checkBox(QAction* toggle, const Phrase& text)
{
    QCheckBox* box = withText(new QCheckBox, text);
    box->setObjectName(toggle->objectName());
    followToggle(toggle, box, [box](bool checked) { box->setChecked(checked); });
    QObject::connect(box, &QCheckBox::toggled, toggle, &QAction::setChecked);
    return box;
}

} // namespace mazewright
