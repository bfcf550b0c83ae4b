// Notices that the program is about to be ended from outside.
#pragma once

#include <functional>

namespace mazewright {

/// Calls `lastWords` on the main thread at a logout, and on SIGTERM, SIGHUP or SIGINT, which then takes its course.
void beforeTermination(const std::function<void()>& lastWords);

} // namespace mazewright
