#include "generate/difficulty/Rework.h"

#include "generate/difficulty/Border.h"
#include "maze/analysis/TrailSurvey.h"

namespace mazewright {

namespace {

struct Aim
{
    // Of Trails::relativeDifficulty(), well within the grade.
    double least;
    double most;
    double leastWaste;
    double mostWaste;
    // It gives up after so many swaps, or after visiting so many cells. A clock would make a seed's maze depend on the
    // machine.
    int trials;
    int visits;
};

/// From easy to expert, whose aim is out of reach so that it uses all its trials.
constexpr std::array<Aim, 4> aims{{{0, 0.11, 0, 0.08, 6'000, 20'000'000},
                                   {0.19, 0.27, 0.12, 0.25, 6'000, 5'000'000},
                                   {0.36, 0.45, 0.28, 1, 6'000, 60'000'000},
                                   {1.6, 9, 0.7, 1, 4'800, 72'000'000}}};

/// How far a value is below the least that will do, as a share of that.
double shortfall(double value, double least)
{
    return value < least ? 1 - value / least : 0;
}

class Reworker
{
public:
    using Link = SwapTree::Link;

    Reworker(const GeneratorContext& context, const std::vector<bool>& isFinished, const Maze* spared)
        : m_context(context),
          m_size(context.maze.size()),
          m_random(context.random.next()),
          m_quiet(context.progress.part()),
          m_grid(context.maze, Diagonals::None, m_quiet),
          m_tree(m_grid, m_size.indexOf(*context.maze.start()), m_quiet),
          m_border(context.maze, m_grid),
          m_survey(context.maze, m_grid, m_quiet),
          m_swappable(m_size.cellCount()),
          m_onPath(m_size.cellCount())
    {
        findSwappableSides(isFinished, spared);
        for (const Cell goal :
             std::span(context.maze.goals()).first(std::min<std::size_t>(context.maze.goals().size(), 16))) {
            if (!m_tree.has(m_size.indexOf(goal)))
                continue;
            m_tree.findPathTo(m_size.indexOf(goal), m_trialPath);
            if (m_path.empty() || m_trialPath.size() < m_path.size())
                m_path = m_trialPath;
        }
    }

    Maze run(const Aim& aim)
    {
        if (m_path.size() < 2 || m_cells.empty())
            return m_context.maze;
        breakBorderCorridors();
        anneal(aim);

        Maze maze = m_context.maze;
        for (const CellIndex cell : m_cells) {
            forEachMove(m_swappable[cell] & backwardMoves, [&](Direction side) {
                if (maze.isPassage(m_size.cellAt(cell), side) != m_grid.allows(cell, side))
                    maze.setPassage(m_size.cellAt(cell), side, m_grid.allows(cell, side), Origin::Grown);
            });
        }
        return maze;
    }

private:
    void findSwappableSides(const std::vector<bool>& isFinished, const Maze* spared)
    {
        const Maze& maze = m_context.maze;
        m_context.forEachCell([&](Cell cell) {
            const CellIndex index = m_size.indexOf(cell);
            if (isFinished[cell.z] || !m_tree.has(index))
                return;
            for (const Direction side : m_size.sidesOf(cell)) {
                const Cell other = m_size.neighbour(cell, side);
                const Edge edge = m_size.edgeOf(cell, side);
                if (m_context.site.contains(other) && m_tree.has(m_size.indexOf(other)) &&
                    !((maze.flags(cell) | maze.flags(other)) & Crossing) &&
                    !(maze.flags(cell) & maze.flags(other) & Room) && !maze.isKept(edge) &&
                    !(spared && spared->hasWall(edge)))
                    m_swappable[index] |= moveBit(side);
            }
            if (m_swappable[index])
                m_cells.push_back(index);
        });
        const std::vector<Cell>& drawn = maze.fixtures().drawnSolution;
        for (std::size_t at = 1; at < drawn.size(); ++at) {
            m_swappable[m_size.indexOf(drawn[at - 1])] &= ~moveBit(m_size.sideTowards(drawn[at - 1], drawn[at]));
            m_swappable[m_size.indexOf(drawn[at])] &= ~moveBit(m_size.sideTowards(drawn[at], drawn[at - 1]));
        }
    }

    bool isSwappable(Link link) const { return m_swappable[link.cell] & moveBit(link.side); }

    /// One that may be opened, up to so many cells away.
    std::optional<Link> wallNear(CellIndex cell, int reach)
    {
        for (int steps = m_random.below(reach + 1); steps > 0 && m_swappable[cell]; --steps)
            cell = m_grid.step(cell, Direction(m_random.bitOfEight(m_swappable[cell])));
        const Moves walls = m_swappable[cell] & ~m_grid.moves(cell);
        if (!walls)
            return std::nullopt;
        const Link wall{cell, Direction(m_random.bitOfEight(walls))};
        return m_border.isInLongCorridor(wall) ? std::nullopt : std::optional(wall);
    }

    /// The wall, from the side on which its loop has a passage that `suits`, and the cell below that passage.
    template <class Suits>
    std::optional<std::pair<Link, CellIndex>> swapFor(std::optional<Link> wall, Suits suits)
    {
        if (!wall)
            return std::nullopt;
        m_tree.findLoop(*wall, m_loop);
        for (std::vector<CellIndex>& part : m_loop)
            std::erase_if(part, [&](CellIndex cell) { return !suits(cell) || !isSwappable(m_tree.linkAbove(cell)); });
        const auto& [near, far] = m_loop;
        if (near.empty() && far.empty())
            return std::nullopt;
        const std::size_t at = m_random.below(near.size() + far.size());
        return at < near.size() ? std::pair(*wall, near[at]) : std::pair(m_tree.reversed(*wall), far[at - near.size()]);
    }

    void breakBorderCorridors()
    {
        const auto isFaulty = [this](CellIndex cell) {
            return m_border.has(cell) && m_tree.linkAbove(cell).side < Up &&
                   m_border.isInLongCorridor(m_tree.linkAbove(cell));
        };
        std::vector<CellIndex> cells = m_border.cells();
        m_random.shuffle(cells);
        for (int attempt = 0; attempt < 8; ++attempt) {
            for (const CellIndex cell : cells) {
                m_quiet.throwIfCancelled();
                if (const auto swap = isFaulty(cell) ? swapFor(wallNear(cell, attempt / 2), isFaulty) : std::nullopt)
                    m_tree.swap(swap->first, swap->second);
            }
        }
    }

    /// Takes any swap that makes the maze no worse than a tolerance, which shrinks to nothing.
    void anneal(const Aim& aim)
    {
        const int trials = std::min(aim.trials, aim.visits / m_size.cellCount());
        double fault = faultAgainst(aim);
        acceptPath();
        for (int trial = 0, draw = 0; trial < trials && draw < 20 * trials && fault > 0; ++draw) {
            // Swaps that lead the solution another way change the most.
            const bool reroutes = m_random.chance(50);
            const std::vector<CellIndex>& places = m_random.chance(50) ? m_path : m_cells;
            const auto swap = swapFor(wallNear(places[m_random.below(places.size())], 3),
                                      [&](CellIndex cell) { return m_onPath[cell] == reroutes; });
            if (!swap)
                continue;
            m_context.progress.report(trial++, trials);
            const Link closed = m_tree.swap(swap->first, swap->second);
            const double tolerance =
                0.4 / std::sqrt(m_cells.size()) * (trials - trial) / trials * m_random.below(100) / 100;
            if (const double tried = faultAgainst(aim); tried <= fault + tolerance) {
                fault = tried;
                acceptPath();
            } else {
                m_tree.swap(closed, swap->first.cell);
            }
        }
    }

    void acceptPath()
    {
        for (const CellIndex cell : m_path)
            m_onPath[cell] = false;
        m_path.swap(m_trialPath);
        for (const CellIndex cell : m_path)
            m_onPath[cell] = true;
    }

    /// 0 for a maze that meets the aim.
    double faultAgainst(const Aim& aim)
    {
        m_tree.findPathTo(m_path.back(), m_trialPath);
        const Trails trails = m_survey.run(m_trialPath);
        const double relative = trails.relativeDifficulty();
        return shortfall(relative, aim.least) + shortfall(aim.most, relative) +
               shortfall(trails.waste, aim.leastWaste) / 2 + shortfall(aim.mostWaste, trails.waste) / 2 +
               shortfall(double(trails.traps), 2) + giveawayOf(m_trialPath);
    }

    /// What makes a maze trivial at any grade: a solution that is short, runs straight, or keeps to the border.
    double giveawayOf(const std::vector<CellIndex>& path) const
    {
        constexpr int longestStraight = 6;
        int onBorder = 0;
        int tooStraight = 0;
        for (int at = 0, run = 0; at < std::ssize(path); ++at) {
            onBorder += m_border.has(path[at]);
            run = at > 1 && m_tree.linkAbove(path[at]).side == m_tree.linkAbove(path[at - 1]).side ? run + 1 : 1;
            tooStraight += run > longestStraight;
        }
        const auto length = double(path.size());
        const int direct =
            1 + tilingOf(m_size).movesBetween(m_size, m_size.cellAt(path.front()), m_size.cellAt(path.back()));
        return 3 * shortfall(length, 1.4 * direct) + 2 * shortfall(0.33, onBorder / length) + 4 * tooStraight / length;
    }

    const GeneratorContext& m_context;
    Size m_size;
    Random m_random;
    Progress m_quiet; ///< For the parts of one trial.
    MoveGrid m_grid;
    SwapTree m_tree;
    Border m_border;
    TrailSurvey m_survey;
    std::vector<std::uint8_t> m_swappable; ///< The Moves through sides that may be opened and closed.
    std::vector<CellIndex> m_cells;        ///< Those that have such a side.
    std::vector<CellIndex> m_path;
    std::vector<CellIndex> m_trialPath;
    std::vector<bool> m_onPath;
    SwapTree::Loop m_loop;
};

} // namespace

Maze reworked(const GeneratorContext& context, Difficulty grade, const std::vector<bool>& isFinished,
              const Maze* spared)
{
    const std::optional<Cell> start = context.maze.start();
    if (!start || !context.maze.isFloor(*start))
        return context.maze;
    return Reworker(context, isFinished, spared).run(aims[int(grade) - int(Difficulty::Easy)]);
}

} // namespace mazewright
