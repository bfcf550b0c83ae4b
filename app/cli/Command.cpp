#include "cli/Command.h"

#include "formats/Files.h"

namespace mazewright {

Result<Import> Invocation::open(const QString& path)
{
    ImportOptions options{.invert = arguments.has("invert")};
    Size grid{0, 0};
    arguments.read("drawing", options.drawing);
    arguments.read("grid", grid);
    if (arguments.error())
        return *arguments.error();
    options.columns = grid.width;
    options.rows = grid.height;
    Result<Import> opened = importFile(path, progress, options);
    if (!opened)
        return opened.error();
    arguments.needs(opened->mayBeInverted, {"invert"}, Phrase("Cli", "This format says itself what is a wall."));
    arguments.needs(opened->original.has_value(), {"drawing"}, Phrase("Export", "This is for pictures only."));
    if (arguments.error())
        return inFile(*arguments.error(), path);
    for (const Phrase& note : opened->notes)
        messages << translated(inFile({note}, path)) << Qt::endl;
    return opened;
}

Status Invocation::claimOutput(const QString& path, QStringList inputs)
{
    inputs << arguments.text("start-picture") << arguments.text("goal-picture");
    writesToStandardOutput = path == standardStream;
    if (writesToStandardOutput && arguments.has("json"))
        return Error{Phrase("Cli", "Standard output cannot carry both the file and --json.")};
    if (!arguments.has("force") &&
        std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(path, input); }))
        return inFile({Phrase("Cli", "This file is also read. Choose another name, or add --force to replace it.")},
                      path);
    return {};
}

Result<const Format*> Invocation::outputFormat(const QString& path) const
{
    const std::string id = arguments.text("format").toStdString();
    return formatToWrite(path, id.empty() && path == standardStream ? std::string(lineArtFormat().id) : id);
}

Status Invocation::save(const QString& path, const MazeExport& what) const
{
    const std::vector<Phrase> lost = losses(what.project.maze, what.options.format().holds);
    if (!lost.empty() && !arguments.has("lossy")) {
        return inFile({Phrase("Cli", "This format cannot hold: %1. Add --lossy to write it all the same.").arg(lost)},
                      path);
    }
    return what.write(path, progress);
}

Status Invocation::applyRules(Maze& maze, SolverSetup& setup)
{
    arguments.read("diagonals", setup.rules.diagonals);
    arguments.read("side-cost", setup.rules.sideCost, 1, Rules::maxCost);
    arguments.read("diagonal-cost", setup.rules.diagonalCost, 1, Rules::maxCost);
    arguments.read("mode", setup.rules.mode);
    arguments.read("heuristic", setup.heuristic);
    arguments.read("weight", setup.weight, 1, SolverSetup::maxWeight);
    arguments.read("hand", setup.hand);
    arguments.read("clearance", setup.clearance, SolverSetup::minClearance, SolverSetup::maxClearance);
    if (setup != setup.offPlainGrid() && !maze.isPlainGrid()) {
        arguments.needs(setup.rules.diagonals == Diagonals::None, {"diagonals"}, needsPlainGrid());
        arguments.needs(setup.heuristic == Heuristic::Automatic, {"heuristic"}, needsPlainGrid());
    }
    arguments.needs(!arguments.has("diagonal-cost") || maze.isPlainGrid(), {"diagonal-cost"}, needsPlainGrid());
    return applyMarkers(maze);
}

Status Invocation::checkHeeded(std::span<const SolverSetup> setups)
{
    using enum SolverInfo::Trait;
    for (const auto& [option, trait] : {std::pair("heuristic", UsesHeuristic), std::pair("weight", UsesWeight),
                                        std::pair("hand", UsesHand), std::pair("clearance", UsesClearance)}) {
        const auto heeds = [wanted = trait](const SolverSetup& setup) {
            const auto solver = findSolver(setup.algorithm);
            return !solver || (*solver)->has(wanted);
        };
        arguments.needs(std::ranges::any_of(setups, heeds), {option},
                        Phrase("Solve", "This solver pays no heed to this setting."));
    }
    return arguments.error() ? *arguments.error() : Status();
}

Status Invocation::applyMarkers(Maze& maze)
{
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    arguments.read("start", starts);
    arguments.read("goal", goals);
    if (arguments.error())
        return *arguments.error();
    if (starts.empty() && goals.empty())
        return {};

    Fixtures fixtures = maze.fixtures();
    if (!starts.empty())
        fixtures.start = starts.back();
    if (!goals.empty())
        fixtures.goals = goals;
    if (const auto query = Query::checked(maze, fixtures.start, fixtures.goals); !query)
        return query.error();
    maze.setFixtures(std::move(fixtures));
    return {};
}

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Option> markerOptions()
{
    return {{"start", "X,Y[,Z]", Phrase("Cli", "Start here instead.")},
            {"goal", "X,Y[,Z]", Phrase("Cli", "Put the goal here instead; may be repeated.")}};
}

std::vector<Option> ruleOptions()
{
    return markerOptions() +
           std::vector<Option>{
               {"diagonals", "RULE", Phrase("Cli", "One of: %1.").arg(listIds(choices<Diagonals>()))},
               {"side-cost", "N", Phrase("Cli", "The cost of a side move.")},
               {"diagonal-cost", "N", Phrase("Cli", "The cost of a diagonal move.")},
               {"mode", "MODE", Phrase("Cli", "One of: %1.").arg(listIds(choices<Mode>()))},
               {"heuristic", "ID", Phrase("Cli", "One of: %1.").arg(listIds(choices<Heuristic>()))},
               {"weight", "W", Phrase("Cli", "Multiplies the estimate of A*.")},
               {"hand", "HAND", Phrase("Cli", "One of: %1.").arg(listIds(choices<Hand>()))},
               {"clearance", "C", Phrase("Cli", "How far an any-angle path stays from walls, in cells.")},
           };
}

std::vector<Option> importOptions()
{
    return {
        {"invert", "", Phrase("Cli", "Swap dark and light, or wall and floor.")},
        {"drawing", "KIND", Phrase("Cli", "What an imported picture shows: %1.").arg(listIds(choices<Drawing>()))},
        {"grid", "WxH", Phrase("Cli", "How many cells an imported picture or text has.")},
    };
}

Option forceOption()
{
    return {"force", "", Phrase("Cli", "Write even over a file that would otherwise be spared.")};
}

void reportSolution(Report& report, const Run& run)
{
    const Solution& solution = run.solution;
    const Choice<Outcome>& outcome = choiceOf(solution.outcome);
    const auto ifFound = [&](const QJsonValue& value) {
        return solution.outcome == Outcome::Found ? value : QJsonValue();
    };
    report.add("algorithm", Phrase("Result", "Solver"), toQString(run.solver->id), translated(run.solver->name));
    report.add("outcome", Phrase("Result", "Outcome"), toQString(outcome.id), translated(outcome.name));
    report.add("moves", Phrase("Result", "Moves"), ifFound(qint64(solution.moves)));
    report.add("cost", Phrase("Result", "Cost"), solution.hasCost ? ifFound(qint64(solution.cost)) : QJsonValue());
    report.add("length", Phrase("Result", "Length"), ifFound(solution.length));
    if (run.solver->isAnyAngle())
        report.add("heading", Phrase("Result", "Heading"), solution.heading() ? *solution.heading() : QJsonValue());
    report.add("expanded", Phrase("Result", "Cells examined"), qint64(solution.examined));
    reportTimes(report, solution.seconds, run.setupSeconds);
}

void reportTimes(Report& report, double searchSeconds, double setupSeconds)
{
    report.add("seconds", {}, searchSeconds);
    report.addSeconds("total_seconds", Phrase("Result", "Time"), setupSeconds + searchSeconds);
    report.addSeconds("setup_seconds", Phrase("Result", "Of that, set-up"), setupSeconds);
}

void reportSeed(Report& report, std::uint64_t seed)
{
    const bool fitsJson = seed <= std::uint64_t(std::numeric_limits<qint64>::max());
    report.add("seed", Phrase("Result", "Seed"), fitsJson ? QJsonValue(qint64(seed)) : QString::number(seed),
               QString::number(seed));
}

ExitStatus exitStatusOf(Outcome outcome)
{
    return outcome == Outcome::Found || outcome == Outcome::Explored ? ExitDone : ExitNoPath;
}

} // namespace mazewright
