// Every action of a window under a stable id. Parts add their own; menus and tool bars only name them.
#pragma once

#include "base/Phrase.h"

#include <QAction>

#include <functional>

class QPushButton;
class QToolButton;

namespace mazewright {

class Actions
{
public:
    struct Description
    {
        std::string_view id;
        Phrase text;
        std::string_view icon = {};
        QKeySequence shortcut = {};
    };

    explicit Actions(QWidget* window) : m_window(window) {}

    QAction* add(const Description& description, const std::function<void()>& trigger);
    QAction* addToggle(const Description& description, bool checked, const std::function<void(bool)>& toggle);
    /// The action must exist.
    QAction* operator[](std::string_view id) const;

    QToolButton* toolButton(std::string_view id) const;
    /// A button that triggers the action under a shorter label.
    QPushButton* pushButton(std::string_view id, const Phrase& text) const;

private:
    QAction* create(const Description& description);

    QWidget* m_window;
};

} // namespace mazewright
