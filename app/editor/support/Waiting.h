// Work that the user has to wait for, and messages that they have to read.
#pragma once

#include "document/Job.h"

#include <optional>

class QWidget;

namespace mazewright {

/// Returns when the job has ended or was cancelled. If that takes a while, a dialog shows progress and Cancel.
void waitFor(Job& job, QWidget* parent, const Phrase& activity);

void showError(QWidget* parent, const Phrase& headline, const Error& error);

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
