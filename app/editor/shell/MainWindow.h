// Puts the menus and the tool bar of the current document around the tabs.
#pragma once

#include "editor/shell/Menus.h"
#include "editor/shell/documents/FileController.h"

#include <QMainWindow>

namespace mazewright {

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const SeedSource& seeds = GeneratorSetup::freshSeed);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    DocumentTabs& tabs() { return *m_tabs; }
    OpenBooks& books() { return m_books; }
    FileController& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void refreshTitle();

    Preferences m_preferences;
    DocumentTabs* m_tabs;
    OpenBooks m_books;
    FileController m_files;
    Menus m_menus;
};

} // namespace mazewright
