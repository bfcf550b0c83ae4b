#include "benchmarks/Bench.h"
#include "editor/play/PlayPage.h"
#include "formats/Formats.h"
#include "generate/Generators.h"
#include "support/Editor.h"
#include "support/Samples.h"

#include <QDir>
#include <QTest>

namespace mazewright::bench {
namespace {

/// Adds the milliseconds of each replanning, and returns the score.
double playTimed(const Project& project, std::vector<double>& times)
{
    Progress progress;
    Game game = std::move(*Game::create(project.maze, project.settings.game, progress));
    Autopilot autopilot;
    autopilot.setLogsSights(true); // As in the window, where it plans anew on every tick.
    while (!game.isOver() && game.scene().tick < 4000) {
        std::optional<Input> input;
        times.push_back(1000 * secondsOf([&] { input = autopilot.decide(game, progress); }));
        if (!input)
            break;
        game.tick(*input, progress);
    }
    return game.scene().score;
}

void measureScenario(const QFileInfo& file, const Choice<Strategy>& strategy)
{
    Progress progress;
    Result<Import> opened = importFile(file.filePath(), progress);
    if (!opened)
        return;
    Project& project = opened->project;
    project.settings.game.strategy = strategy.value;
    std::vector<double> times;
    std::vector<double> scores;
    for (Random random(1); scores.size() < 50;) {
        project.maze.setStart(testing::randomCell(random, project.maze.size()));
        if (project.maze.isFloor(*project.maze.start()))
            scores.push_back(playTimed(project, times));
    }
    const std::string name = file.fileName().toStdString() + ", " + std::string(strategy.id);
    report(name + ": replanning, 99th percentile", percentile(times, 0.99), "ms", atMost(1));
    report(name + ": median score of 50 starts", percentile(scores, 0.5), "");
    report(name + ": best score", std::ranges::max(scores), "");
}

} // namespace

void play()
{
    for (const QFileInfo& file : mapFiles(QStringLiteral("*.csv"))) {
        for (const Choice<Strategy>& strategy : choices<Strategy>())
            measureScenario(file, strategy);
    }

    Progress progress;
    Project project{generate(Maze::field({200, 200}), {.seed = 7, .loops = 30}, progress)->last};
    project.settings.game.energy = GameSetup::maxEnergy;
    Random random(7);
    for (int piece = 0; piece < 108; ++piece)
        project.maze.setPiece(
            {testing::randomCell(random, project.maze.size()), piece < 8 ? PieceKind::Ghost : PieceKind::Fruit}, true);
    std::vector<double> times;
    playTimed(project, times);
    report("200², 8 ghosts, 100 fruit: replanning, 99th percentile", percentile(times, 0.99), "ms", atMost(5));

    testing::Editor editor({1920, 1080});
    editor.load(project.maze, project.settings);
    editor.key("F4");
    editor.key("F12");
    times.clear();
    while (times.size() < 200) {
        QTest::qWait(10);
        times.push_back(1000 * secondsOf([&] { editor.window().repaint(); }));
    }
    report("the same in the window: a frame, 99th percentile", percentile(times, 0.99), "ms", atMost(16));
}

} // namespace mazewright::bench
