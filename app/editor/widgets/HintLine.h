// A line or two that give a standing hint, or else what the workspace last told the user.
#pragma once

#include "editor/Workspace.h"

#include <QLabel>

namespace mazewright {

class HintLine : public QLabel
{
    Q_OBJECT

public:
    explicit HintLine(Workspace& workspace);

    /// Also takes away the message.
    void setHint(const Phrase& hint);
    void setMessage(const Phrase& message, Workspace::Tone tone = Workspace::Tone::Plain);

private:
    Phrase m_hint;
    Phrase m_message;
    Workspace::Tone m_tone = Workspace::Tone::Plain;
};

} // namespace mazewright
