// Cut, copy and paste through the system's clipboard, whole for Mazewright and as line art for other programs.
#pragma once

#include "editor/canvas/Selection.h"
#include "editor/canvas/ViewState.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/StatusReporter.h"
#include "formats/Format.h"
#include "maze/editing/Clip.h"

namespace mazewright {

class ClipboardController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* cut;
        QAction* copy;
        QAction* paste;
    };

    ClipboardController(const Document& document, const ViewState& view, const Selection& selection,
                        StatusReporter& status, QWidget* dialogParent);

    const Actions& actions() const { return m_actions; }

signals:
    /// It is on the clipboard now, and is to be taken out.
    void selectionCut();
    /// To be put down in this maze.
    void clipPasted(const mazewright::Clip& clip);
    /// To become a document of its own.
    void mazePasted(const mazewright::Import& maze);
    void filePasted(const QString& path);

private:
    /// The selection, or else the whole level.
    bool copy();
    void paste();

    const Document& m_document;
    const ViewState& m_view;
    const Selection& m_selection;
    StatusReporter& m_status;
    QWidget* m_dialogParent;
    Actions m_actions{};
};

} // namespace mazewright
