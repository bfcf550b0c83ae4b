// The rectangle of cells, on the level that is shown, that commands are confined to.
#pragma once

#include "document/Document.h"

namespace mazewright {

class Selection : public QObject
{
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    Area area() const { return m_area; }
    bool isEmpty() const { return m_area.isEmpty(); }
    void select(Area area);

signals:
    void changed();

private:
    const Document& m_document;
    Area m_area;
};

} // namespace mazewright
