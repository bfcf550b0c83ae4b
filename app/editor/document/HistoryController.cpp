#include "editor/document/HistoryController.h"

#include "editor/widgets/Translation.h"

namespace mazewright {

HistoryController::HistoryController(Document& document)
    : m_undo(createAction(this, {"edit.undo", Phrase("Edit", "&Undo"), "undo", QKeySequence::Undo},
                          [this, &document] { travel(document, &Document::undo); })),
      m_redo(createAction(this, {"edit.redo", Phrase("Edit", "&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                          [this, &document] { travel(document, &Document::redo); }))
{
    m_redo->setShortcuts({m_redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto follow = [this, &document] { refresh(document.history()); };
    keepTranslated(this, follow);
    connect(&document, &Document::statusChanged, this, follow);
}

void HistoryController::travel(Document& document, void (Document::*step)())
{
    const Maze before = document.maze();
    (document.*step)();
    if (before.size().levels > 1 && before.size() == document.maze().size())
        emit levelsChanged(MazeDiff::changedLevels(before, document.maze()));
}

void HistoryController::refresh(const History& history)
{
    m_undo->setEnabled(history.canUndo());
    m_redo->setEnabled(history.canRedo());
    m_undo->setText(
        translated(history.canUndo() ? Phrase("Edit", "&Undo: %1").arg(history.undoText()) : Phrase("Edit", "&Undo")));
    m_redo->setText(
        translated(history.canRedo() ? Phrase("Edit", "&Redo: %1").arg(history.redoText()) : Phrase("Edit", "&Redo")));
}

} // namespace mazewright
