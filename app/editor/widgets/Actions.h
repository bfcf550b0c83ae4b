// Commands as actions, and the buttons that stand for them.
#pragma once

#include "base/Phrase.h"

#include <QAction>

#include <functional>

class QCheckBox;
class QMenu;
class QPushButton;
class QToolButton;

namespace mazewright {

struct ActionInfo
{
    std::string_view name; ///< Its object name, by which tests and preferences know it.
    Phrase text;
    std::string_view icon = {};
    QKeySequence shortcut = {};
};

/// Its shortcut works while it stands in a menu of the window.
QAction* createAction(QObject* owner, const ActionInfo& info, const std::function<void()>& trigger);
QAction* createToggle(QObject* owner, const ActionInfo& info, bool checked,
                      const std::function<void(bool)>& toggle = {});
/// Disables the action with `reason` as its tooltip, unless it applies.
void setApplies(QAction* action, bool applies, const Phrase& reason);
/// Lets the menu show those tooltips.
void explainDisabledEntries(QMenu* menu);
/// Calls `follow` now, and on each change for as long as `receiver` lives.
void followToggle(QAction* toggle, QObject* receiver, const std::function<void(bool)>& follow);

QToolButton* toolButton(QAction* action);
/// A button that triggers the action, under a shorter label if there is one.
QPushButton* pushButton(QAction* action, const Phrase& text = {});
/// One of a row of pictures to choose from.
QToolButton* tileButton(std::string_view name, const QIcon& picture, int side);
QCheckBox* checkBox(QAction* toggle, const Phrase& text);

} // namespace mazewright
