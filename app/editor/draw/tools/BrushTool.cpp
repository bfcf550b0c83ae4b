#include "editor/draw/SelectionController.h"
#include "editor/draw/tools/Tools.h"

#include <set>

namespace mazewright {
namespace {

std::vector<Cell> cellsAtRim(Size size, Area area, int level)
{
    std::vector<Cell> cells;
    for (const HalfEdge way : rimOf(size, area, level)) {
        // Round each post, since a cell may touch the rim with a corner alone.
        forEachWayFrom(size, way, [&](HalfEdge other) {
            if (area.contains(other.cell))
                cells.push_back(other.cell);
        });
    }
    return cells;
}

/// What a round brush covers at each of the places, each cell once.
std::vector<Area> brushOn(Size size, const std::vector<Cell>& places, int width)
{
    std::set<Cell> covered;
    for (const Cell place : places) {
        for (const Cell cell : cellsAround(size, place, width))
            covered.insert(cell);
    }
    std::vector<Area> areas;
    for (const Cell cell : covered) {
        if (const Area area = size.spanning(cell, cell);
            !areas.empty() && areas.back().top == cell.y && areas.back().right == cell.x)
            areas.back().right = area.right;
        else
            areas.push_back(area);
    }
    return areas;
}

/// Paints cells: freehand as the pointer moves, and any other figure on release.
class BrushTool : public Tool
{
public:
    explicit BrushTool(Material material) : m_material(material) {}

    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_anchor = pointer.cell();
        if (m_material == Material::Stairs && context.maze().size().levels == 1)
            context.status.warn(Phrase("Tools", "Stairs need a second level. Add one in the Build panel."));
        drag(context, pointer);
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        if (context.options.dragMode != DragMode::Freehand)
            return;
        const std::vector<Area> areas = areasOf(context, std::exchange(m_anchor, pointer.cell()), pointer.cell());
        Progress progress;
        context.edit([&](Maze& maze) {
            for (const Area area : areas)
                paintArea(maze, area, pointer.level, paintOf(context, pointer), progress);
        });
    }

    void release(const ToolContext& context, const Pointer& pointer) override
    {
        const Paint paint = paintOf(context, pointer);
        const Cell cell = pointer.cell();
        const Area fence = context.selection.area();
        if (context.options.dragMode == DragMode::Fill && !fence.isEmpty() && !fence.contains(cell)) {
            context.status.inform(Phrase("Tools", "Fill works within the selection. Press Escape to select nothing."));
        } else if (context.options.dragMode == DragMode::Fill) {
            context.editor.transform(context.undoText, [=](Maze& maze, Progress& progress) {
                floodPaint(maze, cell, fence, paint, progress);
            });
        } else if (context.options.dragMode != DragMode::Freehand) {
            context.editor.transform(context.undoText,
                                     [=, areas = areasOf(context, m_anchor, cell)](Maze& maze, Progress& progress) {
                                         for (const Area area : areas)
                                             paintArea(maze, area, cell.z, paint, progress);
                                     });
        }
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const Cell cell = pointer.cell();
        const Size size = context.maze().size();
        const bool isPending = pointer.button != Qt::NoButton && context.options.dragMode != DragMode::Freehand;
        const std::vector<Area> areas = areasOf(context, isPending ? m_anchor : cell, cell);
        const bool isOneCell = areas.size() == 1 && areas.front().height() == 1 && !isPending;
        const bool allowed = !isOneCell || canPaint(context.maze(), cell, paintOf(context, pointer));
        QPainterPath cells;
        cells.setFillRule(Qt::WindingFill);
        for (const Area area : areas) {
            // The images of a large area of other cells than squares are too many to show.
            const Mirror mirror = size.isSquare() || area.cellCount() <= 2000 ? context.options.mirror : Mirror::None;
            for (const Area image : mirrored(area.intersected(size.area()), size, mirror))
                cells.addPath(outlineOf(projection, image));
        }
        if (allowed)
            painter.fillPath(cells, inkOf(context.colours(), pointer));
        if (areas.size() == 1)
            paintTarget(painter, cells, context.colours(), allowed);
    }

private:
    Paint paintOf(const ToolContext& context, const Pointer& pointer) const
    {
        return {m_material, pointer.erases(), context.options.weight, context.options.mirror};
    }

    QColor inkOf(const Colours& colours, const Pointer& pointer) const
    {
        const std::array inks{colours.block, colours.terrain,    colours.start,
                              colours.text,  colours.secondPath, colours.goal};
        QColor ink(pointer.erases() ? colours.goal : inks[std::size_t(m_material)]);
        ink.setAlpha(m_material == Material::Block || m_material == Material::Terrain ? 120 : 60);
        return ink;
    }

    std::vector<Area> areasOf(const ToolContext& context, Cell from, Cell to) const
    {
        const int size = m_material == Material::Stairs ? 1 : context.options.brushSize;
        const Size field = context.maze().size();
        const Area box = field.spanning(from, to);
        switch (context.options.dragMode) {
        case DragMode::Fill:
            return {Area::of(to)};
        case DragMode::Box:
            return {box};
        case DragMode::Frame:
            if (!field.isSquare())
                return brushOn(field, cellsAtRim(field, box, to.z), size);
            if (std::min(box.width(), box.height()) <= 2 * size)
                return {box};
            return {{box.left, box.top, box.right, box.top + size},
                    {box.left, box.bottom - size, box.right, box.bottom},
                    {box.left, box.top + size, box.left + size, box.bottom - size},
                    {box.right - size, box.top + size, box.right, box.bottom - size}};
        case DragMode::Freehand:
        case DragMode::Line:
            break;
        }
        if (!field.isSquare())
            return brushOn(field, cellsOnLine(field, from, to), size);

        // The brush at the first cell, and then only the strip that each move uncovers.
        std::vector<Area> areas;
        Area last;
        for (const Cell cell : cellsOnLine(field, from, to)) {
            const Area brush = Area{0, 0, size, size}.moved(cell.x - (size - 1) / 2, cell.y - (size - 1) / 2);
            const int dx = last.isEmpty() ? 0 : brush.left - last.left;
            const int dy = last.isEmpty() ? 0 : brush.top - last.top;
            areas.push_back(brush.intersected(brush.moved(dx * (size - 1), dy * (size - 1))));
            last = brush;
        }
        return areas;
    }

    Material m_material;
    Cell m_anchor;
};

} // namespace

std::unique_ptr<Tool> createBrushTool(Material material)
{
    return std::make_unique<BrushTool>(material);
}

} // namespace mazewright
