#include "publish/MazeExport.h"

#include "formats/Files.h"
#include "generate/Generators.h"
#include "maze/editing/Transform.h"
#include "render/Paper.h"

namespace mazewright {
namespace {

/// A maze that was saved or grown anew has no plan at hand, but its seed may still give it.
Result<Generation> regrown(const Project& project, Progress& progress)
{
    Maze maze = project.maze;
    reassignWalls(maze, Origin::Unknown, Origin::Grown);
    Result<Generation> generation = regenerate(maze, project.settings.generator, progress, BuildLog::replayLimit);
    if (generation && generation->last.flagPlane() != project.maze.flagPlane())
        return Error{
            Phrase("Export", "It is not known how this maze grew. Grow it, and export it before any other change.")};
    return generation;
}

} // namespace

template <>
std::span<const Choice<Shown>> choices()
{
    static const std::vector<Choice<Shown>> table{
        {Shown::MazeAlone, "maze", Phrase("Export", "The maze alone")},
        {Shown::Solution, "solution", Phrase("Export", "The solution")},
        {Shown::Timeline, "timeline", Phrase("Export", "The search as it stands")},
        {Shown::Growth, "growth", Phrase("Export", "How it grew")},
    };
    return table;
}

int cellSizeFor(double cellMm, Size size, const Format& format)
{
    if (format.limits.areOfVectors)
        return PictureLayout::usualCellSize(size, format.limits);
    return std::clamp(int(std::lround(cellMm / mmPerInch * printedPixelsPerInch)), 1, PictureOptions::maxCellSize);
}

Phrase MazeExport::problem() const
{
    const Format& format = options.format();
    if (format.isObject())
        return options.object.objectionTo(project.maze);
    if (!format.isPicture())
        return objectionTo(format, project.maze.size());
    if (const Phrase objection = objectionTo(project.settings.look, project.maze.size()); !objection.isEmpty())
        return objection;
    if (const Result<QSizeF> paper = paperSizeOf(options.paper); !paper && !options.paper.empty())
        return paper.error().cause;
    if (const Status allowed = checkPicture(project.maze, plainPicture(), format.limits); !allowed)
        return allowed.error().cause;
    const Look& look = project.settings.look;
    constexpr int smallestGridCell = 10;
    if (look.gridLines && look.inEffect().lines == Lines::Straight && !format.limits.areOfVectors &&
        !plainPicture().paper && options.cellSize < smallestGridCell)
        return Phrase("Export", "Grid lines need cells of at least %1 pixels.").arg(smallestGridCell);
    if (options.shown == Shown::Timeline && !search.run)
        return Phrase("Export", "There is no search on the timeline. Solve the maze first.");
    if (options.shown == Shown::Growth && format.kind != Format::Animation)
        return Phrase("Export", "Only a GIF can show how a maze grew.");
    return {};
}

Result<RunFrame> MazeExport::solution(Progress& progress) const
{
    return solutionFrame(project.maze, project.settings.solver, progress, options.format().kind == Format::Animation);
}

PictureOptions MazeExport::plainPicture() const
{
    const Format& format = options.format();
    const Look& look = project.settings.look;
    if (format.isObject()) {
        return {.style = {.wallWidth = std::min(options.object.wall / options.object.cell, Look::maxWallWidth),
                          .markers = false},
                .openEnds = look.openEnds};
    }
    if (!format.isPicture())
        return {.openEnds = false};
    PictureOptions picture = PictureOptions::of(look, project.maze, options.transparent && format.canBeTransparent);
    picture.cellSize = options.cellSize;
    picture.heading = project.settings.heading;
    if (format.kind == Format::Animation)
        return picture;
    picture.cellMm = options.cellMm;
    if (!options.paper.empty())
        picture.paper = *paperSizeOf(options.paper);
    return picture;
}

Result<PictureOptions> MazeExport::picture(Progress& progress) const
{
    const Format& format = options.format();
    if (const Phrase objection = problem(); !objection.isEmpty())
        return Error{objection};
    PictureOptions picture = plainPicture();
    if (format.isPicture() && options.shown == Shown::Timeline)
        picture.frame = search;
    if (!format.isPicture() || options.shown != Shown::Solution)
        return picture;
    const Result<RunFrame> frame = solution(progress);
    if (!frame)
        return frame.error();
    if (frame->run->solution.outcome != Outcome::Found)
        return Error{Phrase("Export", "There is no solution to show.")};
    picture.frame = *frame;
    return picture;
}

Status MazeExport::write(const QString& path, Progress& progress) const
{
    const Result<PictureOptions> look = picture(progress);
    if (!look)
        return inFile(look.error(), path);
    const Format& format = options.format();
    if (format.kind != Format::Animation || options.shown != Shown::Growth)
        return exportFile(path, format,
                          {.project = project, .picture = *look, .progress = progress, .object = options.object});
    if (growth)
        return exportFile(path, format, {project, *look, progress, growth.get()});
    const Result<Generation> again = regrown(project, progress);
    return again ? exportFile(path, format, {project, *look, progress, &*again}) : again.error();
}

} // namespace mazewright
