// How a feature tells the user something without a dialog. Hint lines and the status bar listen.
#pragma once

#include "base/Phrase.h"
#include "document/Job.h"

#include <QObject>

namespace mazewright {

enum class Tone { Plain, Warning };

class StatusReporter : public QObject
{
    Q_OBJECT

public:
    /// A message stays until the next edit or the next message.
    void inform(const Phrase& message) { emit messageChanged(message, Tone::Plain); }
    void warn(const Phrase& message) { emit messageChanged(message, Tone::Warning); }
    void clear() { inform({}); }

    /// Gives the job a progress bar and a Cancel button whenever it takes a while.
    void track(Job& job, const Phrase& activity);

signals:
    void messageChanged(const mazewright::Phrase& message, mazewright::Tone tone);
    void jobStarted(mazewright::Job* job, const mazewright::Phrase& activity);
};

} // namespace mazewright
