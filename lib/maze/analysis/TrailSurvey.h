// The false trails that leave a solution, and how much they would slow a person down. It is a model of that, and has
// not been tested on people.
#pragma once

#include "maze/BreadthFirstSearch.h"
#include "maze/MoveGrid.h"

#include <limits>

namespace mazewright {

struct Trails
{
    std::int64_t cells = 0; ///< That can be reached, outside rooms.
    std::int64_t count = 0;
    std::int64_t traps = 0; ///< Trails that are five cells deep or more, and bend out of sight.
    double decisions = 0;   ///< A point for each doubling of what a trap hides, and part of one for a lesser trail.
    double waste =
        0; ///< The share of cells that a walker who heads for the other end enters in vain, from the easier end.
    bool rejoin = false; ///< So that there is another solution.

    double difficulty() const { return decisions * (0.5 + 2 * waste); }
    /// The difficulty as a share of about the most that so many cells allow.
    double relativeDifficulty() const;
};

/// Floods the maze from all cells of a shortest path at once, so that each other cell belongs to one trail off it.
class TrailSurvey
{
public:
    /// The grid may change from one run to the next, but the path's ends may not.
    TrailSurvey(const Maze& maze, const MoveGrid& grid, Progress& progress);

    Trails run(std::span<const CellIndex> path);

private:
    /// Something for the walker who heads for the goal, and for the one who heads for the start.
    using ForBothWalkers = std::array<float, 2>;

    struct Trail
    {
        int leavesAt = 0;             ///< Moves from the start.
        int station = 0;              ///< The same, with each room on the way counted once.
        ForBothWalkers patience = {}; ///< A walker tries what is nearer its end than the solution is yet to lead.
        int depth = 0;
        int hidden = 0;                             ///< Its depth after the first bend.
        int loss = std::numeric_limits<int>::max(); ///< Half the detour, if it rejoins.
    };
    struct Place
    {
        int trail;
        int depth;
    };
    struct Tip
    {
        CellIndex cell;
        int hidden;
        std::uint16_t headings; ///< The directions that led here.
        std::uint8_t walkers;   ///< A bit for each that comes here.
        Direction back;
    };

    void layOutPath();
    void extend(Tip tip, Direction direction);
    void meet(CellIndex cell, CellIndex other);
    Trails total() const;
    bool isRoom(CellIndex cell) const { return m_hasRooms && m_maze.has(m_grid.size().cellAt(cell), Room); }
    ForBothWalkers squaredDistancesOf(CellIndex cell);

    const Maze& m_maze;
    const MoveGrid& m_grid;
    bool m_hasRooms;
    bool m_zigzags; ///< Even a straight corridor takes two directions in turn, as among triangles.
    std::vector<CellIndex> m_goals;
    ZeroedArray<ForBothWalkers> m_distances; ///< Filled in as they are needed.
    ZeroedArray<Place> m_places;
    BreadthFirstSearch<Tip> m_search;

    std::span<const CellIndex> m_path;
    std::vector<Trail> m_trails;
    std::array<std::int64_t, 2> m_inVain{};
    std::int64_t m_cells = 0;
    bool m_rejoins = false;
};

} // namespace mazewright
