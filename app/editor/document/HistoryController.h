// Undo and Redo, named after the step that they would take.
#pragma once

#include "document/Document.h"
#include "editor/widgets/Actions.h"

namespace mazewright {

class HistoryController : public QObject
{
    Q_OBJECT

public:
    explicit HistoryController(Document& document);

    QList<QAction*> actions() const { return {m_undo, m_redo}; }

signals:
    /// The levels whose cells an undo or a redo has changed.
    void levelsChanged(const std::vector<int>& levels);

private:
    void travel(Document& document, void (Document::*step)());
    void refresh(const History& history);

    QAction* m_undo;
    QAction* m_redo;
};

} // namespace mazewright
