// Save and Save As, with the questions that keep work from being lost.
#pragma once

#include "document/Document.h"
#include "editor/widgets/Actions.h"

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

    SaveController(Document& document, QWidget* dialogParent);

    const Actions& actions() const { return m_actions; }
    /// Offers to save unsaved work, and returns whether the document may go.
    bool confirmDiscard();

signals:
    void saved(const QString& path);

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    Document& m_document;
    QWidget* m_dialogParent;
    Actions m_actions{};
};

} // namespace mazewright
