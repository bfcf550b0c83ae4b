// Work that the user has to wait for.
#pragma once

#include "document/Job.h"
#include "editor/widgets/Messages.h"

#include <optional>

namespace mazewright {

/// Returns when the job has ended or was cancelled. If that takes a while, a dialog shows progress and Cancel.
void waitFor(Job& job, QWidget* parent, const Phrase& activity);

/// Runs `work(Progress&)` on another thread while the window stays alive. Gives nothing if the user cancelled, or if
/// the work failed, which the user is then told under `failure`.
template <class Work>
auto awaitWork(QWidget* parent, const Phrase& activity, const Phrase& failure, Work work)
{
    using Outcome = std::invoke_result_t<Work, Progress&>;
    std::optional<Outcome> outcome;
    Job job;
    job.start(std::move(work), [&outcome](Outcome result) { outcome = std::move(result); });
    waitFor(job, parent, activity);
    if (outcome && !*outcome)
        showError(parent, failure, outcome->error());
    return outcome && *outcome ? std::optional(std::move(**outcome)) : std::nullopt;
}

} // namespace mazewright
