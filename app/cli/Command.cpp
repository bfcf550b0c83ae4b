#include "cli/Command.h"

#include "formats/Files.h"

namespace mazewright {

Result<Project> Invocation::open(const QString& path)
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
    for (const Phrase& note : opened->notes)
        messages << translated(inFile({note}, path)) << Qt::endl;
    return std::move(opened->project);
}

Status Invocation::save(const QString& path, const Format& format, const WriteRequest& request) const
{
    const std::vector<Phrase> lost = losses(request.project.maze, format.holds);
    if (!lost.empty() && !arguments.has("lossy")) {
        return inFile({Phrase("Cli", "This format cannot hold: %1. Add --lossy to write it all the same.").arg(lost)},
                      path);
    }
    return exportFile(path, format, request);
}

PictureOptions Invocation::picture(Size size, const Format& format)
{
    PictureOptions options{.cellSize = PictureLayout::usualCellSize(size, format.limits),
                           .openEnds = !arguments.has("closed")};
    Colours colours = options.style.colours;
    arguments.read("cell-size", options.cellSize, 1, PictureOptions::maxCellSize);
    arguments.read("wall-width", options.style.wallWidth, Style::minWallWidth, Style::maxWallWidth);
    arguments.readColour("floor-colour", colours.floor);
    arguments.readColour("wall-colour", colours.wall);
    arguments.readColour("path-colour", colours.path);
    options.style.colours = Colours::custom(colours.floor, colours.wall, colours.path, arguments.has("transparent"));
    options.style.markers = !arguments.has("no-markers");
    return options;
}

Status Invocation::applyRules(Maze& maze, SolverSetup& setup)
{
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    arguments.read("start", starts);
    arguments.read("goal", goals);
    arguments.read("diagonals", setup.rules.diagonals);
    arguments.read("side-cost", setup.rules.sideCost, 1, Rules::maxCost);
    arguments.read("diagonal-cost", setup.rules.diagonalCost, 1, Rules::maxCost);
    arguments.read("mode", setup.rules.mode);
    arguments.read("heuristic", setup.heuristic);
    arguments.read("weight", setup.weight, 1, SolverSetup::maxWeight);
    arguments.read("hand", setup.hand);
    arguments.read("clearance", setup.clearance, SolverSetup::minClearance, SolverSetup::maxClearance);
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

std::vector<Option> ruleOptions()
{
    return {
        {"start", "X,Y[,Z]", Phrase("Cli", "Start here instead.")},
        {"goal", "X,Y[,Z]", Phrase("Cli", "Search for this goal instead; may be repeated.")},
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
        {"grid", "WxH", Phrase("Cli", "How many cells an imported picture has.")},
    };
}

std::vector<Option> pictureOptions()
{
    return {
        {"cell-size", "PX", Phrase("Cli", "The side of a cell, in pixels.")},
        {"wall-width", "CELLS", Phrase("Cli", "The thickness of walls, as a share of a cell.")},
        {"wall-colour", "C", Phrase("Export", "Wall colour")},
        {"floor-colour", "C", Phrase("Export", "Floor colour")},
        {"path-colour", "C", Phrase("Export", "Path colour")},
        {"transparent", "", Phrase("Export", "Transparent background")},
        {"closed", "", Phrase("Cli", "Open no entrance and no exit in the border.")},
        {"no-markers", "", Phrase("Cli", "Leave out the marks for start and goals.")},
    };
}

Option lossyOption()
{
    return {"lossy", "", Phrase("Cli", "Write even if the format cannot hold all of the maze.")};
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
    report.add("cost", Phrase("Result", "Cost"), ifFound(qint64(solution.cost)));
    report.add("length", Phrase("Result", "Length"), ifFound(solution.length));
    if (run.solver->isAnyAngle())
        report.add("heading", Phrase("Result", "Heading"), solution.heading() ? *solution.heading() : QJsonValue());
    report.add("expanded", Phrase("Result", "Cells examined"), qint64(solution.examined));
    report.addSeconds("seconds", Phrase("Result", "Time"), solution.seconds);
    report.addSeconds("setup_seconds", Phrase("Result", "Set-up time"), run.setupSeconds);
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
