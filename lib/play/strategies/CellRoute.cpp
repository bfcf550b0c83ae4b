#include "play/strategies/CellRoute.h"

#include "maze/Arrivals.h"
#include "maze/BreadthFirstSearch.h"
#include "maze/tilings/Posts.h"

namespace mazewright {

std::vector<Place> routeByCells(const Arena& arena, Place from, std::span<const Place> targets, Progress& progress,
                                const std::function<bool(Cell)>& isShunned)
{
    const MoveGrid& grid = arena.grid();
    const Size size = grid.size();
    std::vector<CellIndex> goals(targets.size());
    std::ranges::transform(targets, goals.begin(), [&](Place target) { return arena.indexOf(arena.cellOf(target)); });
    std::ranges::sort(goals);

    Arrivals arrivals(size);
    BreadthFirstSearch<CellIndex> search(progress, size.cellCount());
    CellIndex goal = -1;
    const auto reach = [&](CellIndex cell, Direction arrival) {
        if (goal >= 0 || arrivals.has(cell) || (arrival != Nowhere && isShunned && isShunned(size.cellAt(cell))))
            return;
        arrivals.set(cell, arrival);
        search.enqueue(cell);
        goal = std::ranges::binary_search(goals, cell) ? cell : -1;
    };
    const CellIndex here = arena.indexOf(arena.cellOf(from));
    if (from.isUnder)
        forEachMove(sideMoves & ~grid.moves(here), [&](Direction side) { reach(grid.step(here, side), Nowhere); });
    else
        reach(here, Nowhere);
    search.run([&](CellIndex cell) {
        forEachMove(grid.moves(cell), [&](Direction direction) { reach(grid.step(cell, direction), direction); });
    });
    if (goal < 0)
        return {};

    std::vector<Place> route{arena.placeOf(size.cellAt(goal))};
    for (CellIndex cell = goal; arrivals(cell) != Nowhere;) {
        const Direction back = opposite(arrivals(cell));
        if (back < Up && !size.isSquare())
            route.push_back({curveOf(size, HalfEdge{size.cellAt(cell), back}).middle(), route.back().level});
        cell = grid.step(cell, back);
        route.push_back(arena.placeOf(size.cellAt(cell)));
    }
    route.push_back(from);
    std::ranges::reverse(route);
    return route;
}

} // namespace mazewright
