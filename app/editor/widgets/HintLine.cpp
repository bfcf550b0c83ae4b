#include "editor/widgets/HintLine.h"

#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"

namespace mazewright {

HintLine::HintLine(const StatusReporter& status)
{
    setObjectName(QStringLiteral("hint"));

    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(38, 2 * fontMetrics().lineSpacing() + 2));

    connect(&status, &StatusReporter::messageChanged, this, &HintLine::setMessage);
    keepTranslated(this, [this] { setMessage(m_message, m_tone); });
}

void HintLine::setHint(const Phrase& hint)
{
    m_hint = hint;
    setMessage({});
}

void HintLine::setMessage(const Phrase& message, Tone tone)
{
    m_message = message;
    m_tone = tone;
    setRole(this, tone == Tone::Warning ? "warning" : message.isEmpty() ? "note" : "");
    setText(translated(message.isEmpty() ? m_hint : message));
}

} // namespace mazewright
