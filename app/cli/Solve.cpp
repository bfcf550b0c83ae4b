#include "cli/Command.h"
#include "formats/Files.h"
#include "formats/maps/ScenarioFile.h"

#include <QJsonArray>

namespace mazewright {
namespace {

Result<ExitStatus> runScenarios(Invocation& call, Maze& maze, SolverSetup& setup)
{
    for (const char* rule :
         {"start", "goal", "diagonals", "side-cost", "diagonal-cost", "mode", "explore-only", "path"})
        call.arguments.exclude("scenarios", rule);
    call.arguments.needs(maze.isPlainGrid(), {"scenarios"}, needsPlainGrid());
    if (const Status applied = call.applyRules(maze, setup); !applied)
        return applied.error();

    const QString path = call.arguments.text("scenarios");
    std::vector<Phrase> notes;
    const auto scenarios = readScenarioFile(path, maze.size(), &notes);
    if (!scenarios)
        return scenarios.error();
    for (const Phrase& note : notes)
        call.messages << translated(inFile({note}, path)) << Qt::endl;
    const auto results = solveScenarios(maze, *scenarios, setup, call.progress);
    if (!results)
        return results.error();
    for (const Error& row : results->skipped)
        call.messages << translated(inFile(row, path)) << Qt::endl;

    QJsonArray lengths;
    QStringList shown;
    for (const std::optional<double>& length : results->lengths) {
        lengths.append(length ? *length : QJsonValue());
        shown << (length ? formatDecimal(*length, 3) : QStringLiteral("–"));
    }
    call.report.add("lengths", Phrase("Result", "Lengths"), lengths, shown.join(u' '));
    call.report.add("expanded", Phrase("Result", "Cells examined"), qint64(results->examined));
    reportTimes(call.report, results->seconds, results->setupSeconds);
    return lengths.contains(QJsonValue()) ? ExitNoPath : ExitDone;
}

void reportPath(Report& report, const Run& run)
{
    if (!run.solver->isAnyAngle()) {
        report.addCells("path", Phrase("Result", "Path"), run.solution.path);
        return;
    }
    QJsonArray points;
    QStringList shown;
    for (const Point point : run.solution.route) {
        points.append(QJsonArray{point.x, point.y});
        shown << QStringLiteral("(%1, %2)").arg(point.x, 0, 'g', 10).arg(point.y, 0, 'g', 10);
    }
    report.add("path", Phrase("Result", "Path"), points, shown.join(u' '));
}

Result<ExitStatus> runSolve(Invocation& call)
{
    const QString path = call.arguments.files().first();
    Result<Import> opened = call.open(path);
    if (!opened)
        return opened.error();
    Project& project = opened->project;
    SolverSetup& setup = project.settings.solver;
    call.arguments.read("algorithm", setup.algorithm);
    setup.exploreOnly = call.arguments.has("explore-only");
    if (const Status heeded = call.checkHeeded({&setup, 1}); !heeded)
        return heeded.error();
    if (call.arguments.has("scenarios"))
        return runScenarios(call, project.maze, setup);
    if (const Status applied = call.applyRules(project.maze, setup); !applied)
        return inFile(applied.error(), path);

    const auto run =
        solve(project.maze, setup, setup.exploreOnly ? Recording::Always : Recording::Never, call.progress);
    if (!run)
        return inFile(run.error(), path);
    reportSolution(call.report, *run);
    if (run->solver->isSpoiledBy(setup))
        call.messages << translated(Phrase("Solve", "This estimate can be too high, so the path may not be the best."))
                      << Qt::endl;
    if (call.arguments.has("path") && setup.exploreOnly)
        call.messages << translated(Phrase("Cli", "A search that only explores has no path to list.")) << Qt::endl;
    else if (call.arguments.has("path"))
        reportPath(call.report, *run);
    if (run->trace) {
        std::vector<Cell> examined;
        for (const CellIndex cell : run->trace->examinedCells())
            examined.push_back(run->size.cellAt(cell));
        call.report.addCells("examined", Phrase("Result", "Examined"), examined);
    } else if (setup.exploreOnly) {
        call.messages << translated(Phrase("Cli", "Too many cells were examined to list them.")) << Qt::endl;
    }
    return exitStatusOf(run->solution.outcome);
}

} // namespace

Command solveCommand()
{
    return {
        .id = "solve",
        .summary = Phrase("Cli", "Find a path from the start to the nearest goal."),
        .files = "FILE",
        .fileCount = {1, 1},
        .options =
            std::vector<Option>{{"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(solvers()))},
                                {"explore-only", "", Phrase("Cli", "List the cells examined, and trace no path.")},
                                {"path", "", Phrase("Cli", "List the path.")},
                                {"scenarios", "FILE", Phrase("Cli", "Solve each row of a Moving AI scenario file.")}} +
            ruleOptions() + importOptions(),
        .run = runSolve};
}

} // namespace mazewright
