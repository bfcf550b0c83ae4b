// What a generator works with, and where.
#pragma once

#include "base/Random.h"
#include "generate/Generation.h"
#include "maze/tilings/CellRuns.h"

namespace mazewright {

struct GeneratorContext
{
    Maze& maze;
    Site site;
    const GeneratorSetup& setup;
    Random& random;
    BuildLog& log;
    Progress& progress;

    /// Changes the maze, and logs it.
    void setPassage(Cell cell, Direction direction, bool open) const
    {
        maze.setPassage(cell, direction, open, Origin::Grown);
        log.add([&] { return BuildStep::across(maze.size(), cell, direction); });
    }

    void setCrossing(Cell cell, bool on) const
    {
        maze.setCrossing(cell, on);
        log.add([&] { return BuildStep(maze.size().indexOf(cell), Crossing); });
    }

    template <class Visit>
    void forEachCell(Visit visit) const
    {
        for (int z = site.firstLevel; z < site.endLevel; ++z) {
            for (int y = site.area.top; y < site.area.bottom; ++y) {
                progress.report(maze.size().rowOf({0, y, z}), maze.size().rowCount());
                forEachTile(maze.size(), {site.area.left, y, site.area.right, y + 1}, z, visit);
            }
        }
    }
};

} // namespace mazewright
