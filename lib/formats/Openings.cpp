#include "formats/Openings.h"

namespace mazewright {

void markDoors(Import& import)
{
    Maze& maze = import.project.maze;
    const std::vector<Edge>& doors = maze.fixtures().doors;
    if (maze.start() || !maze.goals().empty() || doors.size() != 2)
        return;
    const auto inside = [&](Edge door) { return maze.has(door.cell, Masked) ? door.otherCell() : door.cell; };
    const auto [first, second] = std::minmax({inside(doors[0]), inside(doors[1])});
    if (!maze.isFloor(first) || !maze.isFloor(second))
        return;
    maze.setStart(first);
    maze.setGoal(second, true);
    import.notes.push_back(Phrase("Import", "The two openings in the border were taken as start and goal."));
}

} // namespace mazewright
