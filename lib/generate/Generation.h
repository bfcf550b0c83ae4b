// What generators are told, and what they give back: the finished maze and the steps that lead to it.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"
#include "maze/analysis/PuzzleRating.h"
#include "maze/tilings/Curve.h"

#include <string>

namespace mazewright {

struct GeneratorSetup
{
    static constexpr int maxWallRun = 9999;
    static constexpr int maxDensity = 80;
    static constexpr int mostCellsGraded = 250'000;
    static constexpr int mostCellsGradedUnasked = 40'000;

    std::string algorithm = "wall-growth";
    std::uint64_t seed = 1;
    int wallRun = 40;          ///< How many segments a wall grows from its own tip before another post is picked.
    int loops = 0;             ///< The percentage of dead ends that are opened up.
    int density = 25;          ///< The percentage of cells that get an obstacle or terrain.
    bool farthestEnds = false; ///< Moves start and goal to the two ends of the longest path.
    int weave = 0;             ///< The percentage of straight corridor cells that get a tunnel under them.
    Difficulty difficulty = Difficulty::Automatic;

    /// A short one, which is easy to pass on.
    static std::uint64_t freshSeed();
    bool operator==(const GeneratorSetup&) const = default;
};

/// One wall, block, crossing or flight of stairs put up or taken down. Doing it again undoes it, so a list of them
/// plays both ways.
class BuildStep
{
public:
    /// How the pen moved: along a wall that it drew, round the cell that stores it, or through one that it opened.
    enum class Pen : std::uint8_t { Still, Clockwise, Anticlockwise, IntoCell, OutOfCell };

    BuildStep(CellIndex cell, CellFlag flag, Pen pen = Pen::Still) : m_cell(cell), m_flag(flag), m_pen(pen) {}
    static Pen through(Direction side) { return storesWall(side) ? Pen::OutOfCell : Pen::IntoCell; }

    static BuildStep across(Size size, Cell cell, Direction direction);

    void toggle(Maze& maze) const;
    /// Where the pen came from and where it stands.
    Curve stroke(Size size) const;
    int level(Size size) const { return size.cellAt(m_cell).z; }

private:
    CellIndex m_cell;
    CellFlag m_flag;
    Pen m_pen;
};

/// The listener of a generator. It counts all steps, and keeps the first ones up to a limit.
class BuildLog
{
public:
    /// As many as can be scrubbed through without a stall.
    static constexpr std::int64_t replayLimit = 1 << 21;

    explicit BuildLog(std::int64_t limit = 0) : m_limit(limit) {}

    /// The step is only worked out if it is kept.
    template <class MakeStep>
    void add(MakeStep makeStep)
    {
        if (m_count++ < m_limit)
            m_steps.push_back(makeStep());
    }

    void clear()
    {
        m_count = 0;
        m_steps.clear();
    }

    std::int64_t count() const { return m_count; }
    bool isComplete() const { return m_count <= m_limit; }
    const std::vector<BuildStep>& steps() const { return m_steps; }

private:
    std::int64_t m_limit;
    std::int64_t m_count = 0;
    std::vector<BuildStep> m_steps;
};

struct Generation
{
    Maze first; ///< Before the first step.
    Maze last;
    BuildLog log;
    double seconds = 0;
    Phrase note = {}; ///< What the user should know about the result.
};

} // namespace mazewright
