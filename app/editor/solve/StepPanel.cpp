#include "editor/solve/StepPanel.h"

#include "editor/widgets/Translation.h"
#include "search/Explanation.h"

namespace mazewright {

StepPanel::StepPanel() : m_sentence(plainLabel("figure"))
{
    for (QLabel*& line : m_lines) {
        line = add({}, plainLabel("line"));
        line->setWordWrap(true);
    }
    m_sentence->setObjectName(QStringLiteral("why"));
    m_sentence->setWordWrap(true);
    add({}, m_sentence);
    keepTranslated(this, [this] { refresh(); });
}

void StepPanel::watch(Canvas& canvas)
{
    if (m_canvas)
        m_canvas->disconnect(this);
    m_canvas = &canvas;
    connect(&canvas, &Canvas::frameChanged, this, &StepPanel::refresh);
    refresh();
}

void StepPanel::refresh()
{
    if (!isVisible() || !m_canvas)
        return;
    const RunFrame& frame = m_canvas->frame();
    const std::vector<Phrase> lines = frame.trace() ? pseudocodeOf(*frame.run->solver) : std::vector<Phrase>();
    const Explanation now = explain(frame);
    for (int at = 0; at < std::ssize(m_lines); ++at) {
        setShown(m_lines[at], at < std::ssize(lines));
        if (at < std::ssize(lines))
            m_lines[at]->setText(translated(lines[at]));
        setRole(m_lines[at], at == now.line ? "currentLine" : "line");
    }
    setRole(m_sentence, frame.trace() ? "figure" : "note");
    m_sentence->setText(translated(
        frame.trace() ? now.sentence : Phrase("Steps", "Solve the maze to follow the algorithm step by step.")));
}

} // namespace mazewright
