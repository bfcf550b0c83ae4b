// The rules of the model, stated apart from the code that keeps them.
#include "maze/Maze.h"

#include <functional>

namespace mazewright {
namespace {

bool hasSoundFlags(const Maze& maze, Cell cell)
{
    const std::uint8_t flags = maze.flags(cell);
    if (flags & Masked)
        return flags == Masked;
    const Size size = maze.size();
    std::uint8_t inner = size.isSquare() && maze.mayHaveCrossings() ? Crossing : 0;
    for (const Direction side : size.sidesOf(cell))
        inner |= storesWall(side) && !maze.has(size.neighbour(cell, side), Masked) ? wallFlagOf({cell, side}) : 0;
    return size.hasCell(cell) && !(flags & (wallFlags | Crossing) & ~inner) &&
           !(flags & Block && flags & (Room | StairsUp)) && (!(flags & StairsUp) || maze.isFloor(neighbour(cell, Up)));
}

bool hasSoundTerrainAndOrigins(const Maze& maze, Cell cell)
{
    const int weight = maze.weight(cell);
    const std::uint8_t origins = maze.origins(cell);
    const std::uint8_t possible =
        (maze.flags(cell) & (wallFlags | Block | StairsUp)) | unknownBitsOf(origins) | (weight > 1 ? GrownTerrain : 0);
    return weight <= (maze.isFloor(cell) ? Maze::maxWeight : 1) && !(origins & ~possible);
}

template <class T>
bool isSortedSet(const std::vector<T>& items)
{
    return std::adjacent_find(items.begin(), items.end(), std::greater_equal()) == items.end();
}

} // namespace

bool Maze::isSound() const
{
    return isSound(Site::wholeOf(m_size)) && hasSoundFixtures();
}

bool Maze::isSound(Site site) const
{
    bool holds = true;
    for (int z = std::max(site.firstLevel, 0); z < std::min(site.endLevel, m_size.levels); ++z) {
        forEachCell(site.area.intersected(m_size.area()), z,
                    [&](Cell cell) { holds &= hasSoundFlags(*this, cell) && hasSoundTerrainAndOrigins(*this, cell); });
    }
    return holds;
}

bool Maze::isSoundAround(Cell cell) const
{
    return hasSoundTerrainAndOrigins(*this, cell) && hasSoundFlags(*this, cell) &&
           hasSoundFlags(*this, neighbour(cell, Down)) &&
           std::ranges::all_of(m_size.sidesOf(cell),
                               [&](Direction side) { return hasSoundFlags(*this, m_size.neighbour(cell, side)); });
}

bool Maze::hasSoundFixtures() const
{
    const auto isInside = [this](Cell cell) { return m_size.hasCell(cell); };
    const auto& [start, goals, pieces, doors, drawnSolution] = m_fixtures;
    return (!start || isInside(*start)) && isSortedSet(goals) && isSortedSet(pieces) && isSortedSet(doors) &&
           std::ranges::all_of(goals, isInside) && std::ranges::all_of(pieces, isInside, &Piece::cell) &&
           std::ranges::all_of(drawnSolution, isInside) &&
           std::ranges::all_of(doors, [this](Edge door) { return isOutline(door); });
}

} // namespace mazewright
