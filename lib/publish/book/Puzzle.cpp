#include "publish/book/Puzzle.h"

#include "generate/Generators.h"
#include "maze/editing/Clearing.h"

namespace mazewright {

bool Puzzle::isSmallEnough(Size size)
{
    return (size.isRound() ? 2 * size.rings() : std::max(size.width, size.height)) <= maxSide;
}

const Puzzle::Findings& Puzzle::findings(Progress& progress) const
{
    const std::scoped_lock lock(m_finding);
    if (!m_findings) {
        const Result<RunFrame> answer = solutionFrame(maze(), {.rules = m_project.settings.solver.rules}, progress);
        const bool isFound = answer && answer->run->solution.outcome == Outcome::Found;
        m_findings = Findings{ratePuzzle(maze(), progress), isFound ? *answer : RunFrame()};
    }
    return *m_findings;
}

bool Puzzle::canBeRolled() const
{
    return hasGrownWalls(maze(), Site::wholeOf(maze().size()));
}

Result<SharedPuzzle> Puzzle::rolled(std::uint64_t seed, Progress& progress) const
{
    if (!canBeRolled())
        return Error{Phrase("Book", "This maze has no grown walls to roll again.")};
    Project other = m_project;
    GeneratorSetup& setup = other.settings.generator;
    setup.seed = seed;
    // The last thing that was grown may have been terrain.
    if (!findById(mazeGenerators(), setup.algorithm))
        setup.algorithm = GeneratorSetup().algorithm;
    const Result<Generation> generation = regenerate(maze(), setup, progress);
    if (!generation)
        return generation.error();
    other.maze = generation->last;
    return SharedPuzzle(std::make_shared<Puzzle>(std::move(other)));
}

} // namespace mazewright
