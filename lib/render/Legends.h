// What the colours of a search mean, for the window and for pictures.
#pragma once

#include "render/Style.h"
#include "search/Solvers.h"

class QFontMetrics;
class QPainter;
class QRect;

namespace mazewright {

struct LegendEntry
{
    QRgb colour; ///< 0 stands for a ring.
    Phrase name;
};

std::vector<LegendEntry> legendOf(const SolverInfo& solver, const Colours& colours);
/// For two searches with those names, laid over one another.
std::vector<LegendEntry> legendOfDifference(const std::string& first, const std::string& second,
                                            const Colours& colours);

/// Flows the entries like words, and returns the box of each.
std::vector<QRect> arrangeLegend(std::span<const LegendEntry> entries, const QFontMetrics& metrics, int width);
/// With the painter's font, pen and direction of writing.
void paintLegend(QPainter& painter, std::span<const LegendEntry> entries, const QRect& area);

} // namespace mazewright
