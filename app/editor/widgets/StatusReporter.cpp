#include "editor/widgets/StatusReporter.h"

namespace mazewright {

void StatusReporter::track(Job& job, const Phrase& activity)
{
    connect(&job, &Job::runningChanged, this, [this, &job, activity](bool running) {
        if (running)
            emit jobStarted(&job, activity);
    });
}

} // namespace mazewright
