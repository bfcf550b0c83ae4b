// Builds the parts of the editor and wires them together.
#pragma once

#include "editor/publish/ExportController.h"
#include "editor/shell/RecoveryController.h"

#include <QMainWindow>

class QStackedWidget;

namespace mazewright {

class Page;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return m_workspace; }
    RecoveryController& recovering() { return m_recovering; }
    void open(const QString& path) { m_filing.open(path); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Page& currentPage();
    void refreshTitle();

    Workspace m_workspace;
    FileController m_filing;
    RecoveryController m_recovering;
    QStackedWidget* m_pages;
    std::optional<ExportController> m_exporting;
};

} // namespace mazewright
