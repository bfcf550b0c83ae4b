// Comparisons as a picture, a GIF or CSV, as the path's ending says.
#pragma once

#include "publish/ComparisonPicture.h"

namespace mazewright {

Status exportComparison(const QString& path, std::span<const Comparison> comparisons, const ComparisonLook& look,
                        Progress& progress);
Status checkComparisonEnding(const QString& path);

} // namespace mazewright
