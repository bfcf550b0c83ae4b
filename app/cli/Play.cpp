#include "cli/Command.h"
#include "formats/Files.h"
#include "play/Autopilot.h"

namespace mazewright {
namespace {

Result<ExitStatus> runPlay(Invocation& call)
{
    const QString path = call.arguments.files().first();
    Result<Import> opened = call.open(path);
    if (!opened)
        return opened.error();
    Project& project = opened->project;
    GameSetup& setup = project.settings.game;
    std::vector<Cell> starts;
    call.arguments.read("start", starts);

    call.arguments.read("strategy", setup.strategy);
    call.arguments.read("time-limit", setup.timeLimit, 0, GameSetup::maxSeconds);
    call.arguments.needs(!setup.isChase(), {"time-limit"}, Phrase("Cli", "A chase has its own time limit."));
    if (!starts.empty() && !project.maze.isFloor(starts.back()))
        call.arguments.reject("start", call.arguments.text("start"),
                              Phrase("Play", "The runner needs a start on a free cell."));
    if (call.arguments.error())
        return *call.arguments.error();
    if (!starts.empty())
        project.maze.setStart(starts.back());

    Result<Game> game = Game::create(project.maze, setup, call.progress);
    if (!game)
        return inFile(game.error(), path);
    for (Autopilot autopilot; !game->isOver();)
        autopilot.play(*game, call.progress);

    const Scene& scene = game->scene();
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    Report& report = call.report;
    report.add("ending", Phrase("Result", "Outcome"), toQString(choiceOf(scene.ending).id),
               translated(choiceOf(scene.ending).name));
    report.add("score", Phrase("Play", "Score"), rounded(scene.score), formatDecimal(scene.score, 1));
    report.addSeconds("game_seconds", Phrase("Result", "Time"), rounded(scene.seconds));
    report.add("eaten", Phrase("Play", "Fruit eaten"), scene.eaten);
    report.add("fruit_left", Phrase("Play", "Fruit left"), qint64(scene.fruit->size()));
    report.add("caught", Phrase("Play", "Rivals caught"), scene.caught);
    report.add("wall_hits", Phrase("Play", "Walls touched"), scene.wallHits);
    report.add("ghost_hits", Phrase("Play", "Hits by ghosts"), scene.ghostHits);
    return ExitDone;
}

} // namespace

Command playCommand()
{
    return {.id = "play",
            .summary = Phrase("Cli", "Let the autopilot play one game."),
            .files = "FILE",
            .fileCount = {1, 1},
            .options =
                std::vector<Option>{{"start", "X,Y[,Z]", Phrase("Cli", "Start here instead.")},
                                    {"strategy", "ID", Phrase("Cli", "One of: %1.").arg(listIds(choices<Strategy>()))},
                                    {"time-limit", "SECONDS", Phrase("Play", "Time limit")}} +
                importOptions(),
            .run = runPlay};
}

} // namespace mazewright
