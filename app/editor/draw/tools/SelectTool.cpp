#include "editor/draw/SelectionController.h"
#include "editor/draw/tools/Tools.h"

namespace mazewright {
namespace {

class SelectTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_anchor = pointer.cell();
        m_grabbed = context.selection.area();
        if (!m_grabbed.contains(m_anchor))
            context.selection.choose({});
        if (pointer.erases() || !m_grabbed.contains(m_anchor))
            m_grabbed = {};
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        constexpr int mostCellsMovedLive = 100'000;
        if (m_grabbed.isEmpty() && !pointer.erases() &&
            (pointer.cell() != m_anchor || !context.selection.area().isEmpty()))
            context.selection.choose(pointer.size.spanning(m_anchor, pointer.cell()));
        else if (m_grabbed.cellCount() <= mostCellsMovedLive)
            move(context, pointer);
    }

    void release(const ToolContext& context, const Pointer& pointer) override
    {
        move(context, pointer);
        m_grabbed = {};
        if (pointer.erases())
            context.selection.requestMenu();
    }

    bool grabsSelection(const ToolContext& context, const Pointer& pointer) const override
    {
        return pointer.button == Qt::NoButton ? context.selection.area().contains(pointer.cell())
                                              : !m_grabbed.isEmpty();
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const Cell cell = pointer.cell();
        if (pointer.button != Qt::NoButton && !m_grabbed.isEmpty() && cell != m_anchor) {
            const Area target = context.selection.area().moved(cell.x - m_anchor.x, cell.y - m_anchor.y);
            paintTarget(painter, outlineOf(projection, target), context.colours(), true);
        } else if (context.maze().size().contains(cell) && !context.selection.area().contains(cell)) {
            paintTarget(painter, projection, cell, context.colours(), true);
        }
    }

private:
    void move(const ToolContext& context, const Pointer& pointer)
    {
        const Cell cell = pointer.cell();
        if (const Cell from = m_grabbed.isEmpty() ? cell : std::exchange(m_anchor, cell); from != cell)
            context.selection.move(from, cell, context.gesture);
    }

    Cell m_anchor;
    Area m_grabbed; ///< Empty while a new selection is dragged out.
};

} // namespace

std::unique_ptr<Tool> createSelectTool()
{
    return std::make_unique<SelectTool>();
}

} // namespace mazewright
