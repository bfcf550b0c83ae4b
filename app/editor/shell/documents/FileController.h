// The ways in which documents come and go: new, opened, dropped, pasted, an example, restored, closed.
#pragma once

#include "editor/shell/documents/OpenBooks.h"

namespace mazewright {

struct Example;

class FileController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* create;
        QAction* createBook;
        QAction* open;
        QList<QAction*> examples;
        QAction* close;
        QAction* next;
        QAction* previous;
    };

    /// It takes what is dropped on the window.
    FileController(DocumentTabs& tabs, OpenBooks& books, QWidget& window);

    const Actions& actions() const { return m_actions; }
    /// Goes to the file's tab if it is open already.
    void open(const QString& path);

    /// Asks about each copy that an editor which did not close properly has left.
    void offerRecoveryCopies();
    /// At once, for a program that is about to be ended.
    void writeRecoveryCopies();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askNew();
    void askOpen();
    void adopt(const Import& pasted);
    /// Asks, and removes the copy if the user says so.
    bool confirmRestoring(const Recovery::Copy& copy, const Phrase& untitled);
    void showExample(const Example& example);

    DocumentTabs& m_tabs;
    OpenBooks& m_books;
    QWidget* m_window;
    Actions m_actions{};
};

} // namespace mazewright
