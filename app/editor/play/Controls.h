// Gathers keys, mouse and gamepad into the runner's input.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/play/Gamepad.h"

#include <set>

namespace mazewright {

class Controls : public QObject
{
    Q_OBJECT

public:
    explicit Controls(Canvas& canvas);

    /// The runner's place is what the mouse is measured from.
    Input read(Point runner);

signals:
    /// A key or a button went down or up.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Canvas& m_canvas;
    std::set<int> m_held;
    bool m_followsMouse = false;
    std::optional<Gamepad> m_gamepad; ///< Looked for only once someone plays.
};

} // namespace mazewright
