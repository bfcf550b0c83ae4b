// A line or two that give a standing hint, or else the latest message.
#pragma once

#include "editor/widgets/StatusReporter.h"

#include "editor/widgets/ElidingLabel.h"

namespace mazewright {

class HintLine : public ElidingLabel
{
    Q_OBJECT

public:
    explicit HintLine(const StatusReporter& status);

    /// Also takes away the message.
    void setHint(const Phrase& hint);
    void setMessage(const Phrase& message, Tone tone = Tone::Plain);

private:
    Phrase m_hint;
    Phrase m_message;
    Tone m_tone = Tone::Plain;
};

} // namespace mazewright
