#include "cli/ProgressMeter.h"

#include <cstdio>
#include <string>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mazewright {

ProgressMeter::ProgressMeter(const Progress& progress)
{
    if (!isatty(fileno(stderr)))
        return;
    m_watcher = std::async(std::launch::async, [&progress, finished = m_finished.get_future()] {
        using namespace std::chrono_literals;
        constexpr int width = 30;
        if (finished.wait_for(500ms) == std::future_status::ready)
            return;
        do {
            const std::string bar(std::size_t(progress.fraction() * width), '#');
            std::fprintf(stderr, "[%-*s] %3.0f %%\r", width, bar.c_str(), progress.fraction() * 100);
        } while (finished.wait_for(100ms) == std::future_status::timeout);
        std::fprintf(stderr, "%*s\r", width + 8, "");
    });
}

} // namespace mazewright
