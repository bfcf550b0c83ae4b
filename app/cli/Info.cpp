#include "cli/Command.h"
#include "formats/native/JsonFields.h"
#include "maze/analysis/Analysis.h"
#include "maze/analysis/PuzzleRating.h"

namespace mazewright {
namespace {

Result<ExitStatus> runInfo(Invocation& call)
{
    const Result<Import> opened = call.open(call.arguments.files().first());
    if (!opened)
        return opened.error();
    const Project& project = opened->project;
    const Maze& maze = project.maze;
    const Analysis analysis = analyse(maze, call.progress);

    Report& report = call.report;
    const Choice<TilingId>& tiling = choiceOf(maze.size().tiling);
    report.add("tiling", Phrase("Tilings", "Cells"), toQString(tiling.id), translated(tiling.name));
    if (maze.size().isRound())
        report.add("rings", Phrase("Tilings", "Rings"), maze.size().rings());
    report.add("width", Phrase("Result", "Width"), maze.size().width);
    report.add("height", Phrase("Result", "Height"), maze.size().height);
    report.add("levels", Phrase("Result", "Levels"), maze.size().levels);
    report.add("start", Phrase("Result", "Start"), JsonWriter::encode(maze.start()),
               maze.start() ? toQString(textOf(*maze.start())) : QString());
    report.addCells("goals", Phrase("Result", "Goals"), maze.goals());
    report.add("regions", Phrase("Result", "Regions"), qint64(analysis.regions));
    report.add("loops", Phrase("Result", "Loops"), qint64(analysis.loops));
    report.add("dead_ends", Phrase("Result", "Dead ends"), qint64(analysis.deadEnds));
    const PuzzleRating rating = ratePuzzle(maze, call.progress);
    const Choice<Solutions>& solutions = choiceOf(rating.solutions);
    report.add("solutions", Phrase("Analysis", "Solutions"), toQString(solutions.id), translated(solutions.name));
    report.add("difficulty", Phrase("Analysis", "Difficulty"), rating.difficulty, formatDecimal(rating.difficulty, 0));
    const Choice<Difficulty>& grade = choiceOf(rating.grade);
    report.add("grade", Phrase("Analysis", "For its size"), toQString(grade.id), translated(grade.name));
    return ExitDone;
}

} // namespace

Command infoCommand()
{
    return {.id = "info",
            .summary = Phrase("Cli", "Describe a maze: its size, regions, loops and dead ends."),
            .files = "FILE",
            .fileCount = {1, 1},
            .options = importOptions(),
            .run = runInfo};
}

} // namespace mazewright
