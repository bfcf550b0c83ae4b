#include "cli/Command.h"
#include "formats/Files.h"

namespace mazewright {
namespace {

Result<ExitStatus> runConvert(Invocation& call)
{
    Arguments& arguments = call.arguments;
    const QString input = arguments.files()[0];
    const QString output = arguments.files()[1];
    const auto format = formatToWrite(output, arguments.text("format").toStdString());
    if (!format)
        return format.error();
    if (arguments.has("solution") && !(*format)->isPicture())
        return inFile({Phrase("Cli", "Only a picture can show the solution.")}, output);
    Result<Project> project = call.open(input);
    if (!project)
        return project.error();

    PictureOptions picture = call.picture(project->maze.size(), **format);
    SolverSetup& setup = project->settings.solver;
    arguments.read("algorithm", setup.algorithm);
    if (const auto solver = findSolver(setup.algorithm); !solver)
        return solver.error();
    if (const Status applied = call.applyRules(project->maze, setup); !applied)
        return inFile(applied.error(), input);

    ExitStatus status = ExitDone;
    if (arguments.has("solution")) {
        const auto frame = solutionFrame(project->maze, setup, call.progress, (*format)->kind == Format::Animation);
        if (!frame)
            return inFile(frame.error(), input);
        picture.frame = *frame;
        const Outcome outcome = frame->run->solution.outcome;
        status = exitStatusOf(outcome);
        if (status != ExitDone)
            call.messages << translated(inFile({choiceOf(outcome).name}, input)) << Qt::endl;
    }
    if (const Status saved = call.save(output, **format, {*project, picture, call.progress}); !saved)
        return saved.error();
    return status;
}

} // namespace

Command convertCommand()
{
    return {
        .id = "convert",
        .summary = Phrase("Cli", "Write a maze in another format, or as a picture."),
        .files = "IN OUT",
        .fileCount = {2, 2},
        .options =
            std::vector<Option>{
                {"format", "ID", Phrase("Cli", "Write this format, whatever the ending: %1.").arg(writableFormatIds())},
                {"solution", "", Phrase("Cli", "Draw the solution into the picture.")},
                {"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(solvers()))},

                lossyOption()} +
            pictureOptions() + importOptions() + ruleOptions(),
        .run = runConvert,
        .mayDraw = true};
}

} // namespace mazewright
