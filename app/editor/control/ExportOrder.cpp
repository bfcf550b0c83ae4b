#include "editor/control/ExportOrder.h"

#include "generate/Generators.h"
#include "maze/Transform.h"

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

Phrase ExportOrder::problem() const
{
    const Format& format = choices.format();
    if (!format.isPicture())
        return {};
    if (const Status allowed = PictureLayout(project.maze.size(), choices.cellSize).checkLimits(format.limits);
        !allowed)
        return allowed.error().cause;
    if (choices.shown == Shown::Timeline && !timelineFrame.run)
        return Phrase("Export", "There is no search on the timeline. Solve the maze first.");
    if (choices.shown == Shown::Growth && format.kind != Format::Animation)
        return Phrase("Export", "Only a GIF can show how a maze grew.");
    return {};
}

Result<PictureOptions> ExportOrder::picture(Progress& progress) const
{
    const Format& format = choices.format();
    PictureOptions options{.cellSize = choices.cellSize,
                           .style = {.colours = Colours::custom(choices.floor, choices.wall, choices.path,
                                                                choices.transparent && format.canBeTransparent),
                                     .wallWidth = choices.wallWidth,
                                     .markers = choices.markers},
                           .openEnds = choices.openEnds};
    if (format.isPicture() && choices.shown == Shown::Timeline)
        options.frame = timelineFrame;
    if (!format.isPicture() || choices.shown != Shown::Solution)
        return options;
    const Result<RunFrame> frame =
        solutionFrame(project.maze, project.settings.solver, progress, format.kind == Format::Animation);
    if (!frame)
        return frame.error();
    if (frame->run->solution.outcome != Outcome::Found)
        return Error{Phrase("Export", "There is no solution to show.")};
    options.frame = *frame;
    return options;
}

Status ExportOrder::write(const QString& path, Progress& progress) const
{
    const Result<PictureOptions> options = picture(progress);
    if (!options)
        return options.error();
    const Format& format = choices.format();
    if (format.kind != Format::Animation || choices.shown != Shown::Growth)
        return exportFile(path, format, {project, *options, progress});
    if (growth)
        return exportFile(path, format, {project, *options, progress, growth.get()});
    const Result<Generation> again = regrown(project, progress);
    return again ? exportFile(path, format, {project, *options, progress, &*again}) : again.error();
}

} // namespace mazewright
