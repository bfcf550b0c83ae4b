// Shows the progress of long work on standard error while it lives, if that is a terminal.
#pragma once

#include "base/Progress.h"

#include <QtGlobal>

#include <future>

namespace mazewright {

class ProgressMeter
{
public:
    explicit ProgressMeter(const Progress& progress);
    ~ProgressMeter() { m_finished.set_value(); }
    Q_DISABLE_COPY_MOVE(ProgressMeter)

private:
    std::promise<void> m_finished;
    std::future<void> m_watcher;
};

} // namespace mazewright
