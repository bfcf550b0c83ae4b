#include "editor/canvas/ViewState.h"

#include "editor/widgets/Broadcast.h"
#include "editor/widgets/Theme.h"

namespace mazewright {

ViewState::ViewState(const Document& document)
    : m_document(document), m_style{.colours = canvasColours(), .wallWidth = 0.1, .findableBelow = 12}
{
    connect(Broadcast::instance(), &Broadcast::themeChanged, this, [this] {
        m_style.colours = canvasColours();
        emit changed();
    });
    connect(&document, &Document::invalidated, this, [this](const Change& change) {
        if (change.size)
            setLevel(change.replaced ? 0 : level());
    });
}

void ViewState::setShown(bool Style::* part, bool shown)
{
    m_style.*part = shown;
    emit changed();
}

void ViewState::setLevel(int level)
{
    level = std::clamp(level, 0, m_document.maze().size().levels - 1);
    if (std::exchange(m_level, level) == level)
        return;
    emit levelChanged();
    emit changed();
}

} // namespace mazewright
