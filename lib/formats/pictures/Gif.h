// Animations, written with cgif.
#pragma once

#include "base/Progress.h"
#include "base/Result.h"

#include <QImage>

#include <functional>

namespace mazewright {

/// Shows steps 0 to `lastStep` in a few seconds, skipping as many as it must, and rests on the last. All pictures have
/// one size and are opaque.
Result<QByteArray> encodeGif(std::int64_t lastStep,
                             const std::function<QImage(std::int64_t step, Progress&)>& pictureAt, Progress& progress);

} // namespace mazewright
