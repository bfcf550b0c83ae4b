#include "maze/analysis/TrailSurvey.h"

namespace mazewright {

double Trails::relativeDifficulty() const
{
    // Small mazes have little room for traps, and in large ones most cells are too far from the solution to matter.
    const double size = double(std::max<std::int64_t>(cells, 1));
    return difficulty() * (1 + 25 / size) * (1 + std::sqrt(size) / 20) / size;
}

TrailSurvey::TrailSurvey(const Maze& maze, const MoveGrid& grid, Progress& progress)
    : m_maze(maze),
      m_grid(grid),
      m_hasRooms(maze.usedFlags() & Room),
      m_zigzags(grid.size().isTriangular()),
      m_distances(grid.size().cellCount()),
      m_places(grid.size().cellCount()),
      m_search(progress, grid.size().cellCount())
{
    for (const Cell goal : maze.goals())
        m_goals.push_back(grid.size().indexOf(goal));
}

Trails TrailSurvey::run(std::span<const CellIndex> path)
{
    if (!m_trails.empty())
        std::fill_n(m_places.data(), m_grid.size().cellCount(), Place());
    m_path = path;
    m_inVain = {};
    m_cells = 0;
    m_rejoins = false;
    layOutPath();
    m_search.run([this](Tip tip) {
        forEachMove(m_grid.moves(tip.cell) & ~moveBit(tip.back), [&](Direction direction) { extend(tip, direction); });
    });
    return total();
}

/// The path's own cells are the first trails, each with no depth.
void TrailSurvey::layOutPath()
{
    m_trails.assign(1, {});
    float farthest = 0;
    for (int at = 0, station = 0; at < std::ssize(m_path); ++at) {
        const CellIndex cell = m_path[at];
        station += at > 0 && !(isRoom(m_path[at - 1]) && isRoom(cell));
        m_cells += !isRoom(cell);
        m_places[cell] = {int(m_trails.size()), 0};
        m_trails.push_back({at, station, {0, farthest}});
        farthest = std::max(farthest, squaredDistancesOf(cell)[1]);
        m_search.enqueue({cell, 0, 0, 3, Nowhere});
    }
    farthest = 0;
    for (std::size_t at = m_path.size(); at > 0; --at) {
        m_trails[at].patience[0] = farthest;
        farthest = std::max(farthest, squaredDistancesOf(m_path[at - 1])[0]);
    }
}

void TrailSurvey::extend(Tip tip, Direction direction)
{
    const CellIndex other = m_grid.step(tip.cell, direction);
    const Place here = m_places[tip.cell];
    Place& there = m_places[other];
    if (!there.trail && m_goals.size() > 1 && std::ranges::binary_search(m_goals, other))
        there = m_places[m_path.back()];
    if (there.trail) {
        if (there.trail != here.trail)
            meet(tip.cell, other);
        return;
    }

    // A room is taken in at a glance, so it is one cell deep and hides nothing.
    const bool inRoom = isRoom(other);
    there = {here.trail, here.depth + int(!inRoom || !isRoom(tip.cell))};
    if (here.depth == 0 && there.depth > 0) {
        there.trail = int(m_trails.size());
        m_trails.push_back(Trail(m_trails[here.trail]));
    }
    Trail& trail = m_trails[there.trail];
    const Moves headings = tip.headings | (inRoom ? 0 : moveBit(direction));
    const bool isBent = !hasAtMostOne(m_zigzags ? headings & (headings - 1) : headings);
    Tip next{other, tip.hidden + int(isBent && !inRoom), std::uint16_t(headings), tip.walkers, opposite(direction)};
    if (next.walkers) {
        const ForBothWalkers distances = squaredDistancesOf(other);
        next.walkers &= int(distances[0] < trail.patience[0]) | int(distances[1] < trail.patience[1]) << 1;
    }
    if (!inRoom) {
        ++m_cells;
        m_inVain[0] += next.walkers & 1;
        m_inVain[1] += next.walkers >> 1;
    }
    trail.depth = std::max(trail.depth, there.depth);
    trail.hidden = std::max(trail.hidden, next.hidden);
    m_search.enqueue(next);
}

void TrailSurvey::meet(CellIndex cell, CellIndex other)
{
    const Place here = m_places[cell];
    const Place there = m_places[other];
    Trail& own = m_trails[here.trail];
    const Trail& met = m_trails[there.trail];
    const int ahead = met.leavesAt - own.leavesAt;
    const bool isOwnMove = here.depth == 0 && std::abs(ahead) == 1 && m_path[met.leavesAt] == other;
    if (ahead == 0 || isOwnMove)
        return;
    m_rejoins |= own.station != met.station;
    if (here.depth > 0)
        own.loss = std::min(own.loss, (here.depth + 1 + there.depth - ahead) / 2);
}

Trails TrailSurvey::total() const
{
    Trails trails{.cells = m_cells, .rejoin = m_rejoins};
    for (const Trail& trail : m_trails) {
        const int depth = std::min(trail.depth, trail.loss);
        const int hidden = std::max(0, std::min(trail.hidden, trail.loss));
        const bool isTrap = depth >= 5 && hidden >= 2;
        trails.count += depth > 0;
        trails.traps += isTrap;
        trails.decisions += isTrap ? double(std::bit_width(unsigned(hidden))) : 0.25 * hidden;
    }
    trails.waste = double(std::min(m_inVain[0], m_inVain[1])) / double(std::max<std::int64_t>(m_cells, 1));
    return trails;
}

TrailSurvey::ForBothWalkers TrailSurvey::squaredDistancesOf(CellIndex cell)
{
    ForBothWalkers& known = m_distances[cell];
    if (known[0] == 0) [[unlikely]] {
        const Size size = m_grid.size();
        const auto to = [&, centre = size.centreOf(size.cellAt(cell))](CellIndex end) {
            const Point way = size.centreOf(size.cellAt(end)) - centre;
            // Rounded, so that cells which are equally far count as such on every machine.
            return float(std::round(64 * dot(way, way)) + 1);
        };
        known = {to(m_path.back()), to(m_path.front())};
    }
    return known;
}

} // namespace mazewright
