#include "publish/ComparisonTable.h"

#include "language/Language.h"

#include <QLocale>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

Figure none()
{
    return {{}, u"–"_s};
}

Figure count(std::int64_t number)
{
    return {qlonglong(number), formatNumber(number)};
}

const Solution* pathOf(const ComparisonEntry& entry)
{
    return entry.run && entry.run->solution.outcome == Outcome::Found ? &entry.run->solution : nullptr;
}

Figure outcomeOf(const ComparisonEntry& entry)
{
    if (!entry.run)
        return {u"declined"_s, translated(Phrase("Compare", "Declined"))};
    const Choice<Outcome>& outcome = choiceOf(entry.run->solution.outcome);
    return {toQString(outcome.id), translated(outcome.name)};
}

Figure largestFrontierOf(const ComparisonEntry& entry)
{
    const Run* run = entry.run.get();
    return run && run->trace && run->solver->has(SolverInfo::HasFrontier) ? count(run->trace->largestFrontier())
                                                                          : none();
}

/// A spreadsheet would run a field that begins like a formula.
QString csvField(QString text)
{
    if (!text.isEmpty() && u"=+-@\t\r"_s.contains(text.front()))
        text.prepend(u'\'');
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar character) { return u",;\"\r\n"_s.contains(character); });
    return needsQuotes ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

/// The settings that a solver heeds, as ids and values.
QStringList settingsOf(const SolverSetup& setup)
{
    const SolverInfo& solver = **findSolver(setup.algorithm);
    const auto when = [&](SolverInfo::Trait trait, const QString& text) {
        return solver.has(trait) ? text : QString();
    };
    const auto idOf = [](auto value) { return toQString(choiceOf(value).id); };
    return {idOf(setup.rules.diagonals),
            QString::number(setup.rules.sideCost),
            QString::number(setup.rules.diagonalCost),
            idOf(setup.rules.mode),
            when(SolverInfo::UsesHeuristic, idOf(setup.heuristic)),
            when(SolverInfo::UsesWeight, QString::number(setup.weight)),
            when(SolverInfo::UsesHand, idOf(setup.hand)),
            when(SolverInfo::UsesClearance, QString::number(setup.clearance))};
}

} // namespace

std::span<const ComparisonColumn> comparisonColumns()
{
    using Row = const ComparisonEntry&;
    static const std::vector<ComparisonColumn> table{
        {"outcome", Phrase("Result", "Outcome"), outcomeOf},
        {"moves", Phrase("Result", "Moves"), [](Row row) { return pathOf(row) ? count(pathOf(row)->moves) : none(); }},
        {"cost", Phrase("Result", "Cost"),
         [](Row row) { return pathOf(row) && pathOf(row)->hasCost ? count(pathOf(row)->cost) : none(); }},
        {"length", Phrase("Result", "Length"),
         [](Row row) {
             return pathOf(row) ? Figure{pathOf(row)->length, formatDecimal(pathOf(row)->length, 2)} : none();
         }},
        {"expanded", Phrase("Result", "Examined"),
         [](Row row) { return row.run ? count(row.run->solution.examined) : none(); }},
        {"largest_frontier", Phrase("Compare", "Peak frontier"), largestFrontierOf},
        {"total_seconds", Phrase("Result", "Time"),
         [](Row row) {
             return row.run ? Figure{row.run->totalSeconds(), formatSeconds(row.run->totalSeconds())} : none();
         }},
        {"excess_percent", Phrase("Compare", "Verdict"),
         [](Row row) { return row.excess ? Figure{*row.excess * 100, verdictOf(row)} : none(); }},
    };
    return table;
}

Figure figureAt(std::int64_t tick, const ComparisonColumn& column, const ComparisonEntry& entry)
{
    if (!entry.run || !entry.run->trace || tick >= entry.run->trace->ticks())
        return column.figure(entry);
    if (column.id == "outcome")
        return {u"running"_s, translated(Phrase("Compare", "Searching"))};
    return column.id == "expanded" ? count(tick) : none();
}

QString verdictOf(const ComparisonEntry& entry)
{
    if (!entry.excess)
        return outcomeOf(entry).text;
    if (entry.isOptimal())
        return translated(entry.run->solver->isAnyAngle() ? Phrase("Compare", "Shortest at any angle")
                                                          : Phrase("Compare", "Optimal"));
    const double percent = std::max(*entry.excess * 100, 0.01);
    const Phrase verdict =
        entry.excessIsInMoves ? Phrase("Compare", "Longer by %1") : Phrase("Compare", "Costlier by %1");
    return translated(verdict.arg(formatPercent(percent, percent < 1 ? 2 : percent < 10 ? 1 : 0).toStdString()));
}

QString captionOf(const SolverSetup& setup, std::span<const ComparisonEntry> all)
{
    const SolverInfo& solver = **findSolver(setup.algorithm);
    const Rules& rules = setup.rules;
    const auto varies = [&](auto member) {
        return std::ranges::any_of(
            all, [&](const ComparisonEntry& other) { return other.setup.rules.*member != rules.*member; });
    };
    const bool hasDiagonals = solver.has(SolverInfo::UsesDiagonals) && rules.diagonals != Diagonals::None;

    QStringList parts{isolated(translated(solver.name))};
    if (varies(&Rules::mode))
        parts << translated(choiceOf(rules.mode).name);
    if (varies(&Rules::diagonals) && hasDiagonals)
        parts << translated(rules.diagonals == Diagonals::Cut ? choiceOf(rules.diagonals).name
                                                              : Phrase("Solve", "Diagonals"));
    if (varies(&Rules::sideCost) || (varies(&Rules::diagonalCost) && hasDiagonals))
        parts << isolated(formatNumber(rules.sideCost) +
                          (hasDiagonals ? u'/' + formatNumber(rules.diagonalCost) : QString()));
    if (solver.has(SolverInfo::UsesHeuristic) && setup.heuristic != Heuristic::Automatic)
        parts << translated(choiceOf(setup.heuristic).name);
    if (solver.has(SolverInfo::UsesWeight) && setup.weight != 1)
        parts << isolated(u"h × "_s + QLocale().toString(setup.weight));
    if (solver.has(SolverInfo::UsesHand))
        parts << translated(choiceOf(setup.hand).name);
    if (solver.has(SolverInfo::UsesClearance) && setup.clearance != SolverSetup().clearance)
        parts << isolated(QLocale().toString(setup.clearance));
    return parts.join(u" · ");
}

QByteArray comparisonCsv(std::span<const Comparison> comparisons)
{
    QString text = u"file,algorithm,diagonals,side_cost,diagonal_cost,mode,heuristic,weight,hand,clearance"_s;
    for (const ComparisonColumn& column : comparisonColumns())
        text += u',' + toQString(column.id);
    text += u",optimal,seconds,setup_seconds\n"_s;
    for (const Comparison& comparison : comparisons) {
        for (const ComparisonEntry& entry : comparison.entries) {
            QStringList fields =
                QStringList{csvField(comparison.name), toQString(entry.setup.algorithm)} + settingsOf(entry.setup);
            for (const ComparisonColumn& column : comparisonColumns())
                fields << column.figure(entry).value.toString();
            const Run* run = entry.run.get();
            fields << (entry.isOptimal() ? u"true"_s : u"false"_s)
                   << (run ? QString::number(run->solution.seconds) : QString())
                   << (run ? QString::number(run->setupSeconds) : QString());
            text += fields.join(u',') + u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace mazewright
