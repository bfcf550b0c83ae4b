#include "publish/book/MazeRun.h"

#include "base/Parallel.h"
#include "generate/Generators.h"
#include "maze/tilings/CellRuns.h"
#include "shapes/Shapes.h"

namespace mazewright {

Size MazeRun::sizeFilling(TilingId tiling, int across, double proportion)
{
    if (tiling == TilingId::Round)
        return {across, across};
    // An odd number of triangles makes both sides alike.
    Size size{tiling == TilingId::Triangle ? across | 1 : across, 2, 1, tiling};
    while (size.height < Puzzle::maxSide && size.extent().y < proportion * size.extent().x)
        ++size.height;
    return {size.width, std::max(2, size.height - int(size.extent().y > proportion * size.extent().x))};
}

Size MazeRun::sizeOf(int index) const
{
    const auto between = [&](int Size::* side) {
        return int(std::lround(std::lerp(firstSize.*side, lastSize.*side, double(index) / std::max(1, count - 1))));
    };
    if (tiling == TilingId::Round)
        return Size::ofRings(std::clamp(between(&Size::height) / 2, 1, Size::maxRings))
            ->withLevels(between(&Size::levels));
    return {std::max(between(&Size::width), tiling == TilingId::Triangle ? 2 : 1), between(&Size::height),
            between(&Size::levels), tiling};
}

Result<BookEntry> MazeRun::makeOne(int index, Progress& progress) const
{
    const Size size = sizeOf(index);
    GeneratorSetup setup = generator;
    setup.seed = Random(setup.seed).next() + index;
    // Whatever the method, a book's maze must not be solved at a glance.
    if (setup.difficulty == Difficulty::Automatic)
        setup.difficulty = difficultyFor({}, size);
    if (lastDifficulty && setup.difficulty >= Difficulty::Easy) {
        const int rise = int(*lastDifficulty) - int(setup.difficulty);
        setup.difficulty = Difficulty(int(setup.difficulty) + (rise + (rise < 0 ? -1 : 1)) * index / count);
    }

    Result<ShapedMaze> field =
        shape.empty() ? ShapedMaze{Maze::field(size)} : shapeMaze(*findById(shapes(), shape), size, progress);
    const Result<Generation> generation = field ? generate(field->maze, setup, progress) : field.error();
    if (!generation)
        return generation.error();
    return BookEntry{std::make_shared<Puzzle>(Project{generation->last, {.generator = setup}})};
}

Result<std::vector<BookEntry>> MazeRun::make(const Book& book, Progress& progress) const
{
    const auto method = findGenerator(generator.algorithm);
    if (!method)
        return method.error();
    if (!(*method)->makesMaze())
        return Error{Phrase("Book", "“%1” makes no walls, so it cannot fill a book.").arg(generator.algorithm)};
    std::int64_t cells = book.cellCount();
    for (int index = 0; index < count; cells += sizeOf(index++).cellCount()) {
        if (const Status admitted = Book::admits(sizeOf(index), book.count() + index, cells); !admitted)
            return admitted.error();
        if (const Phrase objection = objectionToGrading(sizeOf(index));
            !objection.isEmpty() && generator.difficulty >= Difficulty::Easy)
            return Error{objection};
    }

    std::vector<std::optional<Result<BookEntry>>> made(count);
    std::atomic<int> firstFailure = count;
    std::mutex reporting;
    int done = 0;
    forEachInParallel(count, [&](int index) {
        Progress ofMaze = progress.part();
        // Those before a failure are all made, so that the first one is named whatever the threads do.
        if (index < firstFailure)
            made[index] = makeOne(index, ofMaze);
        const std::scoped_lock lock(reporting);
        if (index < firstFailure && !*made[index])
            firstFailure = index;
        progress.report(++done, count);
    });
    if (firstFailure < count)
        return made[firstFailure]->error();
    std::vector<BookEntry> entries;
    entries.reserve(made.size());
    for (const auto& entry : made)
        entries.push_back(**entry);
    sortByDifficulty(entries, progress);
    return entries;
}

} // namespace mazewright
