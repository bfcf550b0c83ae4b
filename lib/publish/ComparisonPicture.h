// Comparisons as one picture: a labelled pane for each solver.
#pragma once

#include "publish/ComparisonTable.h"
#include "render/Style.h"

#include <QImage>

namespace mazewright {

struct ComparisonLook
{
    int paneSide = 520; ///< In pixels, roughly.
    /// The moment of the race to show, if not its end.
    std::optional<std::int64_t> tick = {};
    /// Two panes to lay over one another, instead of showing them all.
    std::optional<std::pair<int, int>> difference = {};
    bool showsName = true;
    Style style = {.colours = Colours::print()};
};

Result<QImage> renderComparison(std::span<const Comparison> comparisons, const ComparisonLook& look,
                                Progress& progress);

/// One comparison as it is to be seen. It owns all that it needs, so a worker can render it.
struct ShownComparison
{
    Comparison comparison;
    ComparisonLook look;

    Result<QImage> render(Progress& progress) const { return renderComparison({&comparison, 1}, look, progress); }
};

Result<QByteArray> animateComparison(std::span<const Comparison> comparisons, ComparisonLook look, Progress& progress);

} // namespace mazewright
