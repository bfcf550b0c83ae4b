#include "editor/play/Controls.h"

#include "search/Solution.h"

#include <QKeyEvent>

namespace mazewright {
namespace {

enum Control { GoLeft, GoRight, GoUp, GoDown, Leap, Duck, Upstairs, Downstairs };
constexpr auto controlKeys = std::to_array<std::array<int, 2>>({{Qt::Key_Left, Qt::Key_A},
                                                                {Qt::Key_Right, Qt::Key_D},
                                                                {Qt::Key_Up, Qt::Key_W},
                                                                {Qt::Key_Down, Qt::Key_S},
                                                                {Qt::Key_Space, Qt::Key_Space},
                                                                {Qt::Key_Shift, Qt::Key_C},
                                                                {Qt::Key_PageUp, Qt::Key_E},
                                                                {Qt::Key_PageDown, Qt::Key_Q}});

bool isControl(int key)
{
    return std::ranges::any_of(controlKeys, [key](const auto& keys) { return std::ranges::count(keys, key) > 0; });
}

} // namespace

Controls::Controls(Canvas& canvas) : m_canvas(canvas)
{
    canvas.installEventFilter(this);
    for (const auto signal : {&Canvas::pressed, &Canvas::released}) {
        connect(&canvas, signal, this, [this, isDown = signal == &Canvas::pressed] {
            m_followsMouse = isDown;
            emit changed();
        });
    }
}

Input Controls::read(Point runner)
{
    if (!m_gamepad)
        m_gamepad.emplace();
    Input input = m_gamepad->read();
    const auto held = [this](Control control) {
        return int(m_held.contains(controlKeys[control][0]) || m_held.contains(controlKeys[control][1]));
    };
    input.jump |= held(Leap) != 0;
    input.crouch |= held(Duck) != 0;
    input.climb += held(Upstairs) - held(Downstairs);
    if (const Point keys{double(held(GoRight) - held(GoLeft)), double(held(GoDown) - held(GoUp))}; keys != Point()) {
        input.heading = headingOf({}, keys);
    } else if (m_followsMouse && m_canvas.hover()) {
        const Point mouse = m_canvas.hover()->at;
        input.limit = distance(runner, mouse);
        input.heading = input.limit > 0.2 ? std::optional(headingOf(runner, mouse)) : std::nullopt;
    }
    return input;
}

bool Controls::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        m_held.clear();
        m_followsMouse = false;
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!isControl(key->key()) ||
        (type != QEvent::KeyRelease && key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        return false;
    event->accept(); // Which keeps the letters from choosing tools.
    if (type == QEvent::ShortcutOverride || key->isAutoRepeat())
        return true;
    if (type == QEvent::KeyPress)
        m_held.insert(key->key());
    else
        m_held.erase(key->key());
    emit changed();
    return true;
}

} // namespace mazewright
