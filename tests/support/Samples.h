// Mazes to test with.
#pragma once

#include "base/Random.h"
#include "formats/Contents.h"
#include "maze/Rules.h"

namespace mazewright::testing {

/// Rows parted by '/', with '.' floor, '#' block, '~' mask, 'r' room, 'S', 'G', and digits for weights.
Maze sketch(std::string_view rows);

/// All that a maze of squares without crossings can hold.
constexpr unsigned plainGrid = Everything & ~(Crossings | OtherTilings);

/// About as large as so many squares.
Size sizeOn(TilingId tiling, int width, int height, int levels = 1);

/// Any mix of the given Content, with a start and at least one goal.
Maze randomMaze(Random& random, int longestSide, unsigned contents = Everything);
/// Makes about half of its walls, blocks, stairs and terrain grown, and some walls of unknown origin.
Maze withRandomOrigins(Maze maze, Random& random);
Rules randomRules(Random& random);
Cell randomCell(Random& random, Size size);
/// Masked ones too.
std::vector<Cell> cellsOf(Size size);
/// Inner ones and those of the border.
std::vector<Edge> edgesOf(Size size);

/// A perfect maze from corner to corner.
Maze grownMaze(Size size, std::uint64_t seed = 1, const std::string& generator = "wall-growth");
Maze wovenMaze(Size size);
/// The same with all its walls drawn, as an import gives it.
Maze asDrawn(Maze maze);
/// Inner walls.
int wallCount(const Maze& maze);

} // namespace mazewright::testing
