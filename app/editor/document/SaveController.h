// Save and Save As, with the questions that keep work from being lost.
#pragma once

#include "document/Saveable.h"
#include "editor/widgets/Actions.h"

#include <QPointer>

namespace mazewright {

class SaveController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* save;
        QAction* saveAs;
    };

    SaveController(Saveable& document, QWidget* dialogParent);

    const Actions& actions() const { return m_actions; }
    /// While the document has no file and nothing unsaved, Save saves the one that keeps its work.
    void setKeeper(SaveController* keeper) { m_keeper = keeper; }
    /// Offers to save unsaved work, and returns whether the document may go.
    bool confirmDiscard();

signals:
    void saved(const QString& path);

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    Saveable& m_document;
    QWidget* m_dialogParent;
    QPointer<SaveController> m_keeper;
    Actions m_actions{};
};

} // namespace mazewright
