#include "editor/canvas/Selection.h"

namespace mazewright {

Selection::Selection(const Document& document) : m_document(document)
{
    connect(&document, &Document::invalidated, this, [this](const Change& change) {
        if (change.size)
            select({});
    });
}

void Selection::select(Area area)
{
    area = area.intersected(m_document.maze().size().area());
    m_area = area.isEmpty() ? Area() : area;
    emit changed();
}

} // namespace mazewright
