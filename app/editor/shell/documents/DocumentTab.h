// One open document with its pages, its undo history and its recovery copy. It builds them and wires them together.
#pragma once

#include "document/Recovery.h"
#include "editor/canvas/ViewState.h"
#include "editor/document/HistoryController.h"
#include "editor/document/SaveController.h"
#include "editor/document/SeedSource.h"
#include "editor/publish/ExportController.h"
#include "editor/shell/Preferences.h"

class QActionGroup;
class QStackedWidget;

namespace mazewright {

class ComparePage;
class EditPage;
class PlayPage;
class StatusBar;
class TimelineBar;

class DocumentTab : public QWidget
{
    Q_OBJECT

public:
    struct Actions
    {
        QList<QAction*> pages;
        QAction* solve;
    };

    DocumentTab(Preferences& preferences, const SeedSource& seeds, QWidget* parent);
    ~DocumentTab() override;
    Q_DISABLE_COPY_MOVE(DocumentTab)

    Document& document() { return m_document; }
    StatusReporter& status() { return m_status; }
    Recovery& recovery() { return m_recovery; }
    const ViewState& view() const { return m_view; }

    // For the menus.
    const Actions& actions() const { return m_actions; }
    const HistoryController& history() const { return m_history; }
    const SaveController& saver() const { return m_saver; }
    SaveController& saver() { return m_saver; }
    const ExportController& exporter() const { return m_exporter; }
    const StatusBar& statusBar() const { return *m_statusBar; }
    const TimelineBar& timelineBar() const { return *m_timelineBar; }
    EditPage& editPage() const { return *m_editPage; }
    ComparePage& comparePage() const { return *m_comparePage; }
    PlayPage& playPage() const { return *m_playPage; }

    Page& currentPage() const;
    void showPage(Page& page);

    /// Whether it is the tab in front. Games and animations run only there.
    void setActive(bool active);
    /// Ends the innermost thing that is going on.
    void escape();
    bool confirmDiscard() { return m_saver.confirmDiscard(); }

private:
    void createActions();
    void connectParts(Preferences& preferences);

    Document m_document;
    StatusReporter m_status;
    ViewState m_view;
    Recovery m_recovery;
    HistoryController m_history;
    SaveController m_saver;
    ExportController m_exporter;
    QStackedWidget* m_pages;
    EditPage* m_editPage;
    ComparePage* m_comparePage;
    PlayPage* m_playPage;
    TimelineBar* m_timelineBar;
    StatusBar* m_statusBar;
    QActionGroup* m_editing;
    Actions m_actions{};
};

} // namespace mazewright
