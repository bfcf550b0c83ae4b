// The state of the Compare page: each pane's result for the maze as it is, and one clock for them all.
#pragma once

#include "document/Document.h"
#include "editor/canvas/Timeline.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/StatusReporter.h"
#include "search/Comparison.h"

namespace mazewright {

class CompareController : public QObject, public Playable
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* add;
        QAction* remove;
    };

    CompareController(Document& document, StatusReporter& status, QWidget* dialogParent);

    const Actions& actions() const { return m_actions; }
    /// It solves only while it is active.
    void setActive(bool active);

    /// One for each pane, at all times; they have no run until the worker is done.
    const std::vector<ComparisonEntry>& entries() const { return m_entries; }
    int paneCount() const { return int(m_entries.size()); }
    RunFrame frameOf(int pane) const;
    Timeline& timeline() { return m_timeline; }
    /// Solves now if the results are out of date, and waits for them. False if there are none.
    bool awaitResults();

    int selected() const { return m_selected; }
    void select(int pane);
    void setSetup(int pane, const SolverSetup& setup, Gesture gesture);
    void jumpToCell(int pane, Cell cell);

    void showStep(std::int64_t, Gesture) override { emit clockChanged(); }

signals:
    void entriesChanged();
    void clockChanged();
    void selectionChanged();

private:
    void invalidate();
    void start();
    void editPanes(const std::function<void(std::vector<SolverSetup>&)>& change, Gesture gesture = Gesture::None);
    void addPane();
    void removePane();

    Document& m_document;
    QWidget* m_dialogParent;
    Actions m_actions{};
    Timeline m_timeline;
    Job m_job;
    std::vector<ComparisonEntry> m_entries;
    int m_selected = 0;
    bool m_hasResults = false;
    bool m_isActive = false;
};

} // namespace mazewright
