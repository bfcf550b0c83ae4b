#include "editor/widgets/HintLine.h"

#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"

namespace mazewright {

HintLine::HintLine(Workspace& workspace)
{
    setObjectName(QStringLiteral("hint"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(38, 2 * fontMetrics().lineSpacing() + 2));
    alignedToLanguage(this);
    connect(&workspace, &Workspace::told, this, &HintLine::setMessage);
    keepTranslated(this, [this] { setMessage(m_message, m_tone); });
}

void HintLine::setHint(const Phrase& hint)
{
    m_hint = hint;
    setMessage({});
}

void HintLine::setMessage(const Phrase& message, Workspace::Tone tone)
{
    m_message = message;
    m_tone = tone;
    setRole(this, tone == Workspace::Tone::Warning ? "warning" : message.isEmpty() ? "note" : "");
    setText(translated(message.isEmpty() ? m_hint : message));
    setToolTip(QStringLiteral("<p>%1</p>").arg(text().toHtmlEscaped()));
}

} // namespace mazewright
