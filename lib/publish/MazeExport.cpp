#include "publish/MazeExport.h"

#include "generate/Generators.h"
#include "maze/editing/Transform.h"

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

Phrase MazeExport::problem() const
{
    const Format& format = options.format();
    if (format.isObject())
        return options.object.objectionTo(project.maze);
    if (!format.isPicture())
        return objectionTo(format, project.maze.size());
    if (const Status allowed = PictureLayout(project.maze.size(), options.cellSize).checkLimits(format.limits);
        !allowed)
        return allowed.error().cause;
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

Result<PictureOptions> MazeExport::picture(Progress& progress) const
{
    const Format& format = options.format();
    PictureOptions picture{.cellSize = options.cellSize,
                           .style = {.colours = Colours::custom(options.floor, options.wall, options.path,
                                                                options.transparent && format.canBeTransparent),
                                     .wallWidth = options.wallWidth,
                                     .markers = options.markers},
                           .openEnds = options.openEnds};
    if (format.isObject())
        picture.style = {.wallWidth = std::min(options.object.wall / options.object.cell, Style::maxWallWidth),
                         .markers = false};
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
        return look.error();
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
