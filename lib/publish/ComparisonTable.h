// The results of a comparison in words and numbers, the same for the window, the terminal, CSV and pictures.
#pragma once

#include "search/Comparison.h"

#include <QVariant>

namespace mazewright {

struct Figure
{
    QVariant value; ///< For sorting and for CSV; null where there is none.
    QString text;
};

struct ComparisonColumn
{
    std::string_view id;
    Phrase name;
    Figure (*figure)(const ComparisonEntry&);
};

std::span<const ComparisonColumn> comparisonColumns();
/// What is known after so many steps of a race, which gives away nothing of a search that is still running.
Figure figureAt(std::int64_t tick, const ComparisonColumn& column, const ComparisonEntry& entry);

/// The solver's name, with the settings in which it differs from the others.
QString captionOf(const SolverSetup& setup, std::span<const ComparisonEntry> all);
/// "Optimal", "Costlier by 12 %", or why there is no path.
QString verdictOf(const ComparisonEntry& entry);

/// One maze's contest.
struct Comparison
{
    QString name;
    Maze maze;
    std::vector<ComparisonEntry> entries;
    QString caption = {};
};

/// Numbers and ids are the same in every language.
QByteArray comparisonCsv(std::span<const Comparison> comparisons);

} // namespace mazewright
