// What a maze algorithm is handed. It looks at which grid it is once, and then runs as code compiled for that one.
#pragma once

#include "generate/grids/SquareGrid.h"
#include "generate/grids/TiledGrid.h"

#include <variant>

namespace mazewright {

using AnyGrid = std::variant<SquareGrid, TiledGrid>;

inline AnyGrid carvingGridOf(const GeneratorContext& context, int level, InitialWalls initialWalls)
{
    if (context.maze.size().isSquare())
        return AnyGrid(std::in_place_type<SquareGrid>, context, level, initialWalls);
    return AnyGrid(std::in_place_type<TiledGrid>, context, level, initialWalls);
}

} // namespace mazewright
