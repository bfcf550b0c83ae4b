#include "formats/Openings.h"

namespace mazewright {

std::vector<Cell> floorOnBorder(const Maze& maze)
{
    const Size size = maze.size();
    std::vector<Cell> ring{Cell{}};
    for (const Direction side : sideDirections) {
        while (size.contains(neighbour(ring.back(), side)))
            ring.push_back(neighbour(ring.back(), side));
    }
    const auto isFloor = [&](Cell cell) { return maze.isFloor(cell); };
    ring.pop_back();
    std::ranges::rotate(ring, std::ranges::find_if_not(ring, isFloor));

    std::vector<Cell> openings;
    for (auto first = ring.begin(); (first = std::find_if(first, ring.end(), isFloor)) != ring.end();) {
        const auto end = std::find_if_not(first, ring.end(), isFloor);
        openings.push_back(std::min(first[(end - first - 1) / 2], first[(end - first) / 2]));
        first = end;
    }
    std::ranges::sort(openings);
    return openings;
}

std::vector<Cell> cellsAtDoors(const Maze& maze)
{
    std::vector<Cell> cells;
    for (const Edge door : maze.fixtures().doors)
        cells.push_back(maze.has(door.cell, Masked) ? door.otherCell() : door.cell);
    std::ranges::sort(cells);
    return cells;
}

bool areEnds(const Maze& maze, const std::vector<Cell>& openings)
{
    return openings.size() == 2 && maze.isFloor(openings[0]) && maze.isFloor(openings[1]);
}

void markOpenings(Import& import, const std::vector<Cell>& openings)
{
    Maze& maze = import.project.maze;
    if (maze.start() || !maze.goals().empty() || !areEnds(maze, openings))
        return;
    maze.setStart(openings[0]);
    maze.setGoal(openings[1], true);
    import.notes.push_back(Phrase("Import", "The two openings in the border were taken as start and goal."));
}

} // namespace mazewright
