#include "editor/widgets/Actions.h"

#include "editor/widgets/Icons.h"
#include "editor/widgets/Translation.h"

#include <QCheckBox>
#include <QHelpEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QToolTip>

namespace mazewright {

namespace {

constexpr auto reasonProperty = "reason";

void refreshToolTip(QAction* action)
{
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const auto reason = action->property(reasonProperty).value<Phrase>();
    action->setToolTip(action->iconText() +
                       (keys.isEmpty() ? keys : QStringLiteral("  ") + isolated(u'(' + keys + u')')) +
                       (reason.isEmpty() ? QString() : u'\n' + translated(reason)));
}

class ReasonTips : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip)
            return false;
        auto* menu = static_cast<QMenu*>(watched);
        const auto* help = static_cast<QHelpEvent*>(event);
        const QAction* action = menu->actionAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           action ? translated(action->property(reasonProperty).value<Phrase>()) : QString(), menu);
        return true;
    }
};

QAction* describedAction(QObject* owner, const ActionInfo& info)
{
    auto* action = new QAction(icon(info.icon), {}, owner);
    action->setObjectName(toQString(info.name));
    action->setShortcut(info.shortcut);
    action->setIconVisibleInMenu(false);
    keepTranslated(action, [action, text = info.text] {
        action->setText(translated(text));
        refreshToolTip(action);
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

void setApplies(QAction* action, bool applies, const Phrase& reason)
{
    action->setEnabled(applies);
    action->setProperty(reasonProperty, QVariant::fromValue(applies ? Phrase() : reason));
    refreshToolTip(action);
}

void explainDisabledEntries(QMenu* menu)
{
    menu->installEventFilter(new ReasonTips(menu));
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

QToolButton* tileButton(std::string_view name, const QIcon& picture, int side)
{
    auto* button = new QToolButton;
    button->setObjectName(toQString(name));
    button->setIcon(picture);
    button->setIconSize({side, side});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setProperty("role", QStringLiteral("tile"));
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
