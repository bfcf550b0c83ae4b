// Builds the parts of the editor and wires them together.
#pragma once

#include "editor/control/Exporting.h"

#include <QMainWindow>

namespace mazewright {

class EditPage;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return m_workspace; }
    void open(const QString& path) { m_filing.open(path); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void refreshTitle();

    Workspace m_workspace;
    Filing m_filing;
    EditPage* m_editPage;
    std::optional<Exporting> m_exporting;
};

} // namespace mazewright
