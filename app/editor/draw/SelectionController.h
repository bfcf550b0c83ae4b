// What is done with the selection. A clip that is moved, turned or pasted *floats*: until anything else changes, it
// can go on moving without harm to what it has covered.
#pragma once

#include "editor/canvas/Canvas.h"
#include "maze/editing/Clip.h"
#include "maze/editing/Transform.h"

namespace mazewright {

class SelectionController : public QObject
{
    Q_OBJECT

public:
    SelectionController(Workspace& workspace, Canvas& canvas);

    /// Lets go of what floats, and selects the area.
    void choose(Area area);
    void moveBy(int dx, int dy, Gesture gesture);
    /// At the pointer, or else at the selection.
    void paste(const Clip& clip);
    void erase();

private:
    struct Floating
    {
        Clip clip;
        Maze under; ///< The whole maze without the clip.
        Cell origin;
        Maze original = under; ///< Before the clip was lifted.
        std::vector<Phrase> missing = {};
        bool hasSpared = false;
    };
    using Adjust = std::function<void(Floating&, Progress&)>;

    /// Lifts the selection unless it floats already, adjusts it and puts it down.
    void rework(const Phrase& text, Gesture gesture, const Adjust& adjust, const std::optional<Floating>& pasted = {});
    void turn(const Phrase& text, Turn turn);
    void crop();
    void paintSelection(QPainter& painter, const Projection& projection) const;

    Workspace& m_workspace;
    Canvas& m_canvas;
    std::optional<Floating> m_floating;
};

} // namespace mazewright
