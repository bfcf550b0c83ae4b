// One maze of a book. It never changes, so copies of a book share it, and what is found out about it is found once.
#pragma once

#include "maze/analysis/PuzzleRating.h"
#include "project/Project.h"
#include "search/Run.h"

#include <mutex>

namespace mazewright {

class Puzzle
{
public:
    /// In cells.
    static constexpr int maxSide = 500;

    struct Findings
    {
        PuzzleRating rating;
        RunFrame answer; ///< Without a run if there is no solution.
    };

    explicit Puzzle(Project project) : m_project(std::move(project)) {}
    static bool isSmallEnough(Size size);

    const Project& project() const { return m_project; }
    const Maze& maze() const { return m_project.maze; }
    /// From any thread.
    const Findings& findings(Progress& progress) const;

    bool canBeRolled() const;
    /// With other grown walls around the same drawing.
    Result<std::shared_ptr<const Puzzle>> rolled(std::uint64_t seed, Progress& progress) const;

private:
    Project m_project;
    mutable std::mutex m_finding;
    mutable std::optional<Findings> m_findings;
};

using SharedPuzzle = std::shared_ptr<const Puzzle>;

} // namespace mazewright
