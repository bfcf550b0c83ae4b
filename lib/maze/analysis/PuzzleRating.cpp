#include "maze/analysis/PuzzleRating.h"

#include "maze/analysis/TrailSurvey.h"

namespace mazewright {
namespace {

/// With its moves.
std::pair<std::vector<CellIndex>, int> shortestPath(const Maze& maze, const MoveGrid& grid, Progress& progress)
{
    const Distances distances(grid, grid.size().indexOf(*maze.start()), progress);
    // As unsigned, a goal out of reach is the farthest.
    const Cell nearest =
        std::ranges::min(maze.goals(), {}, [&](Cell goal) { return unsigned(distances[grid.size().indexOf(goal)]); });
    return {distances.pathTo(grid, grid.size().indexOf(nearest)), distances[grid.size().indexOf(nearest)]};
}

} // namespace

template <>
std::span<const Choice<Solutions>> choices()
{
    static const std::vector<Choice<Solutions>> table{
        {Solutions::NoEnds, "no-ends", Phrase("Analysis", "No start or no goal")},
        {Solutions::None, "none", Phrase("Analysis", "Not solvable")},
        {Solutions::One, "one", Phrase("Analysis", "One solution")},
        {Solutions::Several, "several", Phrase("Analysis", "Several solutions")},
    };
    return table;
}

template <>
std::span<const Choice<Difficulty>> choices()
{
    static const std::vector<Choice<Difficulty>> table{
        {Difficulty::Automatic, "auto", Phrase("Difficulty", "Automatic")},
        {Difficulty::Any, "any", Phrase("Difficulty", "As it comes")},
        {Difficulty::Easy, "easy", Phrase("Difficulty", "Easy")},
        {Difficulty::Medium, "medium", Phrase("Difficulty", "Medium")},
        {Difficulty::Hard, "hard", Phrase("Difficulty", "Hard")},
        {Difficulty::Expert, "expert", Phrase("Difficulty", "Expert")},
    };
    return table;
}

PuzzleRating ratePuzzle(const Maze& maze, Progress& progress)
{
    if (!maze.start() || maze.goals().empty())
        return {};
    const MoveGrid grid(maze, Diagonals::None, progress);
    const auto [path, moves] = shortestPath(maze, grid, progress);
    if (path.empty())
        return {Solutions::None};
    const Trails trails = TrailSurvey(maze, grid, progress).run(path);
    const auto passed =
        std::ranges::count_if(gradeThresholds, [&](double least) { return trails.relativeDifficulty() >= least; });
    return {trails.rejoin ? Solutions::Several : Solutions::One, moves, trails.count, trails.difficulty(),
            Difficulty(int(Difficulty::Easy) + passed)};
}

} // namespace mazewright
