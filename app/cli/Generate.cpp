#include "cli/Command.h"
#include "generate/Generators.h"
#include "maze/Transform.h"

#include <QRandomGenerator>

namespace mazewright {
namespace {

Result<Project> groundwork(Invocation& call)
{
    if (call.arguments.has("from"))
        return call.open(call.arguments.text("from"));
    Size size;
    call.arguments.require("size");
    call.arguments.read("size", size);
    Project project{Maze(size)};
    project.settings.generator.seed = QRandomGenerator::global()->bounded(1'000'000);
    return project;
}

Result<ExitStatus> runGenerate(Invocation& call)
{
    Arguments& arguments = call.arguments;
    arguments.require("output");
    arguments.exclude("from", "size");
    Result<Project> project = groundwork(call);
    if (!project)
        return project.error();
    GeneratorSetup& setup = project->settings.generator;
    arguments.read("algorithm", setup.algorithm);
    arguments.read("seed", setup.seed);
    arguments.read("wall-run", setup.wallRun, 1, GeneratorSetup::maxWallRun);
    if (arguments.error())
        return *arguments.error();
    const auto format = formatToWrite(arguments.text("output"));
    if (!format)
        return format.error();

    addMissingMarkers(project->maze);
    Result<Generation> generation = generate(project->maze, setup, call.progress);
    if (!generation)
        return generation.error();
    project->maze = std::move(generation->last);
    const PictureOptions picture{PictureLayout::usualCellSize(project->maze.size())};
    if (const Status saved = call.save(arguments.text("output"), **format, *project, picture); !saved)
        return saved.error();

    const bool fitsJson = setup.seed <= std::uint64_t(std::numeric_limits<qint64>::max());
    const QString seed = QString::number(setup.seed);
    call.report.add("seed", Phrase("Result", "Seed"), fitsJson ? QJsonValue(qint64(setup.seed)) : seed, seed);
    call.report.add("steps", Phrase("Result", "Steps"), qint64(generation->log.count()));
    call.report.addSeconds("seconds", Phrase("Result", "Time"), generation->seconds);
    return ExitDone;
}

} // namespace

Command generateCommand()
{
    return {.id = "generate",
            .summary = Phrase("Cli", "Make a maze, or grow walls around a drawing."),
            .files = "",
            .fileCount = {0, 0},
            .options = {{"size", "WxH[xL]", Phrase("Cli", "Width, height and levels.")},
                        {"from", "FILE", Phrase("Cli", "Build on what this file holds.")},
                        {"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(generators()))},
                        {"seed", "N", Phrase("Cli", "The same seed gives the same maze.")},
                        {"wall-run", "N", Phrase("Cli", "How many segments a wall grows from its own tip.")},
                        {"output", "FILE", Phrase("Cli", "The file to write; its ending chooses the format."), "o"},
                        lossyOption()},
            .run = runGenerate,
            .mayDraw = true};
}

} // namespace mazewright
