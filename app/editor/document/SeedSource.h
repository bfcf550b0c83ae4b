// Where new seeds come from. The editor draws them at random, and a test brings its own.
#pragma once

#include <cstdint>
#include <functional>

namespace mazewright {

using SeedSource = std::function<std::uint64_t()>;

} // namespace mazewright
