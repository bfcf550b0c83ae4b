#include "maze/editing/Carrying.h"

#include "maze/RowEditor.h"
#include "maze/tilings/CellRuns.h"

namespace mazewright {

namespace {

template <class Visit>
void forEachCellOfShape(const Maze& maze, Visit visit)
{
    for (int z = 0; z < maze.size().levels; ++z) {
        forEachTile(maze.size(), maze.size().area(), z, [&](Cell cell) {
            if (!maze.has(cell, Masked))
                visit(cell);
        });
    }
}

} // namespace

Edge Carrier::operator()(Edge edge) const
{
    return nearestEdge(m_to, m_motion(curveOf(m_from, edge).middle()), edge.cell.z + m_levelShift);
}

Fixtures Carrier::operator()(Fixtures fixtures) const
{
    fixtures.doors.clear();
    return fixtures.moved([this](Cell cell) { return (*this)(cell); });
}

void Carrier::carryCells(const Maze& source, Maze& target, Outline outline, Progress& progress) const
{
    const auto originOf = [&](Cell cell, OriginFlag grown) {
        return source.origins(cell) & grown ? Origin::Grown : Origin::Drawn;
    };
    forEachCellOfShape(source, [&](Cell cell) {
        progress.pulse(m_from.indexOf(cell), 2 * std::int64_t(m_from.cellCount()));
        const Cell place = (*this)(cell);
        target.setMasked(place, false);
        target.setBlock(place, source.has(cell, Block), originOf(cell, GrownBlock));
        target.setRoom(place, source.has(cell, Room));
        target.setWeight(place, source.weight(cell), originOf(cell, GrownTerrain));
    });

    forEachCellOfShape(source, [&](Cell cell) {
        progress.pulse(m_from.cellCount() + std::int64_t(m_from.indexOf(cell)), 2 * std::int64_t(m_from.cellCount()));
        if (source.has(cell, StairsUp))
            target.setStairs((*this)(cell), true, originOf(cell, GrownStairs));
        for (const Direction side : m_from.sidesOf(cell)) {
            const Edge edge = m_from.edgeOf(cell, side);
            const bool isOutline = source.isOutline(edge);
            if (!isOutline && !storesWall(side))
                continue;
            const Edge place = (*this)(edge);
            const bool isWanted = target.isOutline(place) ? isOutline && outline == Outline::StaysOutline
                                                          : !isOutline || outline == Outline::BecomesWalls;
            if (isWanted)
                target.setWall(place, source.hasWall(edge), isOutline ? Origin::Drawn : source.originOf(edge));
        }
    });
}

Area Carrier::landingOf(const Maze& source) const
{
    Area area;
    forEachCellOfShape(source, [&](Cell cell) {
        const Cell place = (*this)(cell);
        area = area.united(m_to.spanning(place, place));
    });
    return area;
}

Maze emptyShape(Size size)
{
    RowEditor editor(size);
    for (int row = 0; row < size.rowCount(); ++row)
        std::ranges::fill(editor.edit(PlaneKind::Flags, size.cellAt(row * size.width), size.width), Masked);
    return editor.finish();
}

Area boundsOfShape(const Maze& maze)
{
    Area area;
    forEachCellOfShape(maze, [&](Cell cell) { area = area.united(maze.size().spanning(cell, cell)); });
    return area;
}

} // namespace mazewright
