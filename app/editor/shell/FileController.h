// New, open and save, with the questions that keep work from being lost.
#pragma once

#include "editor/Workspace.h"
#include "formats/Format.h"

namespace mazewright {

class FileController : public QObject
{
    Q_OBJECT

public:
    explicit FileController(Workspace& workspace);

    /// The document's name, for the title and for questions.
    QString displayName() const;
    /// A path beside the document's file, with its name and that ending.
    QString suggestedPath(std::string_view ending) const;

    /// Leaves the document alone if the file cannot be read.
    void open(const QString& path);
    /// Makes a new document of what was pasted or dropped.
    void adopt(const Import& pasted);
    /// Offers to save unsaved work, and returns whether the document may go.
    bool confirmDiscard();

protected:
    /// Opens files that are dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startEmpty(Size size);
    void askNew();
    void askOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    Workspace& m_workspace;
    Document& m_document;
};

} // namespace mazewright
