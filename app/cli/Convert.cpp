#include "cli/Command.h"
#include "cli/Looks.h"
#include "formats/Files.h"
#include <QFileInfo>

namespace mazewright {
namespace {

/// A shell turns `convert *.maze` into two names, of which the second was never meant to be written.
bool wouldReplaceAnotherMaze(const Import& input, const QString& output)
{
    return input.format->kind == Format::Native && QFileInfo(output).isFile() &&
           QFileInfo(output).suffix().toLower() == toQString(nativeFormat().endings.front());
}

Result<ExitStatus> runConvert(Invocation& call)
{
    Arguments& arguments = call.arguments;
    const QString input = arguments.files()[0];
    const QString output = arguments.files()[1];
    const auto format = call.outputFormat(output);
    if (!format)
        return format.error();
    if (arguments.has("solution") && !(*format)->isPicture())
        return inFile({Phrase("Cli", "Only a picture can show the solution.")}, output);
    if (const Status claimed = call.claimOutput(output, {input}); !claimed)
        return claimed.error();
    Result<Import> opened = call.open(input);
    if (!opened)
        return opened.error();
    if (!arguments.has("force") && wouldReplaceAnotherMaze(*opened, output))
        return inFile({Phrase("Cli", "This would put one saved maze over another. Add --force if that is meant.")},
                      output);
    Project& project = opened->project;

    const ExportOptions options = readExport(arguments, project, **format);
    SolverSetup& setup = project.settings.solver;
    arguments.read("algorithm", setup.algorithm);
    const bool keepsSettings = (*format)->kind == Format::Native;
    arguments.needs(
        keepsSettings || arguments.has("solution"),
        {"algorithm", "diagonals", "side-cost", "diagonal-cost", "mode", "heuristic", "weight", "hand", "clearance"},
        Phrase("Cli", "Nothing is solved without --solution."));
    if (const Status heeded = keepsSettings ? Status() : call.checkHeeded({&setup, 1}); !heeded)
        return heeded.error();
    if (const auto solver = findSolver(setup.algorithm); !solver)
        return solver.error();
    if (const Status applied = call.applyRules(project.maze, setup); !applied)
        return inFile(applied.error(), input);

    MazeExport what{.project = project, .options = options};
    ExitStatus status = ExitDone;
    if (arguments.has("solution")) {
        const auto frame = what.solution(call.progress);
        if (!frame)
            return inFile(frame.error(), input);
        // Where there is no path, the picture is written all the same.
        what.search = *frame;
        what.options.shown = Shown::Timeline;
        const Outcome outcome = frame->run->solution.outcome;
        status = exitStatusOf(outcome);
        if (status != ExitDone)
            call.messages << translated(inFile({choiceOf(outcome).name}, input)) << Qt::endl;
    }
    if (const Status saved = call.save(output, what); !saved)
        return saved.error();
    return status;
}

} // namespace

Command convertCommand()
{
    return {.id = "convert",
            .summary = Phrase("Cli", "Write a maze in another format, or as a picture."),
            .files = "IN OUT",
            .fileCount = {2, 2},
            .options = std::vector<Option>{{"solution", "", Phrase("Cli", "Draw the solution into the picture.")},
                                           {"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(solvers()))}} +
                       writingOptions() + importOptions() + ruleOptions(),
            .run = runConvert,
            .mayDraw = true};
}

} // namespace mazewright
