#include "cli/Command.h"
#include "formats/Files.h"
#include "publish/ComparisonFile.h"

namespace mazewright {
namespace {

Result<std::vector<SolverSetup>> setupsFor(Invocation& call, Project& project)
{
    std::vector<SolverSetup> setups = project.settings.panesInUse();
    if (call.arguments.has("algorithms")) {
        setups.clear();
        for (const QString& id : call.arguments.text("algorithms").split(u',')) {
            setups.push_back(project.settings.solver);
            setups.back().algorithm = id.trimmed().toStdString();
            setups.back().exploreOnly = false;
            if (const auto solver = findSolver(setups.back().algorithm); !solver)
                return solver.error();
        }
    }
    for (SolverSetup& setup : setups) {
        if (const Status applied = call.applyRules(project.maze, setup); !applied)
            return applied.error();
    }
    const Status heeded = call.checkHeeded(setups);
    return heeded ? Result(setups) : heeded.error();
}

QString tableOf(const Comparison& comparison)
{
    std::vector<QStringList> rows{{translated(Phrase("Result", "Solver"))}};
    for (const ComparisonEntry& entry : comparison.entries)
        rows.push_back({captionOf(entry.setup, comparison.entries)});
    for (const ComparisonColumn& column : comparisonColumns()) {
        rows[0] << translated(column.name);
        for (std::size_t row = 1; row < rows.size(); ++row)
            rows[row] << column.figure(comparison.entries[row - 1]).text;
    }

    QString text = comparison.name + u'\n';
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const qsizetype width =
                std::ranges::max(rows, {}, [&](const QStringList& other) { return other[column].size(); })[column]
                    .size();
            text +=
                column < 2 ? row[column].leftJustified(width).prepend(u"  ") : row[column].rightJustified(width + 2);
        }
        text += u'\n';
    }
    return text;
}

Report rowOf(const QString& path, const ComparisonEntry& entry)
{
    Report row;
    row.add("file", {}, path);
    if (entry.run) {
        reportSolution(row, *entry.run);
    } else {
        row.add("algorithm", {}, toQString(entry.setup.algorithm));
        row.add("outcome", {}, QStringLiteral("declined"));
        row.add("reason", {}, translated(entry.refusal));
    }
    for (const char* id : {"largest_frontier", "excess_percent"})
        row.add(id, {}, QJsonValue::fromVariant(findById(comparisonColumns(), id)->figure(entry).value));
    row.add("optimal", {}, entry.isOptimal());
    return row;
}

Result<ExitStatus> runCompare(Invocation& call)
{
    const QString output = call.arguments.text("output");
    if (const Status known = output.isEmpty() ? Status() : checkComparisonEnding(output); !known)
        return known.error();
    if (const Status claimed = call.claimOutput(output, call.arguments.files()); !claimed)
        return claimed.error();

    std::vector<Comparison> comparisons;
    std::vector<Report> rows;
    QStringList tables;
    for (const QString& path : call.arguments.files()) {
        Result<Import> opened = call.open(path);
        if (!opened)
            return opened.error();
        Project& project = opened->project;
        const auto setups = setupsFor(call, project);
        auto entries = setups ? compare(project.maze, *setups, call.progress) : setups.error();
        if (!entries)
            return inFile(entries.error(), path);

        Comparison comparison{path, project.maze, std::move(*entries), toQString(project.settings.caption)};
        for (const ComparisonEntry& entry : comparison.entries) {
            rows.push_back(rowOf(path, entry));
            if (!entry.run)
                call.messages << translated(inFile({entry.refusal}, path)) << Qt::endl;
        }
        tables << tableOf(comparison);
        if (!output.isEmpty())
            comparisons.push_back(std::move(comparison));
    }
    if (const Status written = output.isEmpty() ? Status() : exportComparison(output, comparisons, {}, call.progress);
        !written)
        return written.error();
    call.report.addTable("results", rows, tables.join(u'\n'));
    return ExitDone;
}

} // namespace

Command compareCommand()
{
    return {
        .id = "compare",
        .summary = Phrase("Cli", "Run several solvers on one or more mazes."),
        .files = "FILE...",
        .fileCount = {1, std::numeric_limits<int>::max()},
        .options =
            std::vector<Option>{{"algorithms", "ID,ID",
                                 Phrase("Cli", "Instead of the file's own panes, any of: %1.").arg(listIds(solvers()))},
                                {"output", "FILE", Phrase("Cli", "Also write a picture or CSV."), "o"},
                                forceOption()} +
            ruleOptions() + importOptions(),
        .run = runCompare,
        .mayDraw = true};
}

} // namespace mazewright
