// How all canvases of one document show it: which level, and in which style.
#pragma once

#include "document/Document.h"
#include "render/Style.h"

namespace mazewright {

class ViewState : public QObject
{
    Q_OBJECT

public:
    explicit ViewState(const Document& document);

    const Style& style() const { return m_style; }
    const Colours& colours() const { return m_style.colours; }
    void setShown(bool Style::* part, bool shown);

    /// The level that is shown and drawn on.
    int level() const { return std::min(m_level, m_document.maze().size().levels - 1); }
    void setLevel(int level);

signals:
    /// The style or the level.
    void changed();
    void levelChanged();

private:
    const Document& m_document;
    Style m_style;
    int m_level = 0;
};

} // namespace mazewright
