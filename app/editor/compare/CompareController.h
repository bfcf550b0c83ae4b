// The state of the Compare page: each pane's result for the maze as it is, and one clock for them all.
#pragma once

#include "editor/Workspace.h"
#include "editor/canvas/Timeline.h"
#include "search/Comparison.h"

namespace mazewright {

class CompareController : public QObject, public Playable
{
    Q_OBJECT

public:
    explicit CompareController(Workspace& workspace);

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
    void addPane();
    void removePane();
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
    std::vector<SolverSetup> setups() const;

    Workspace& m_workspace;
    Timeline m_timeline;
    Job m_job;
    std::vector<ComparisonEntry> m_entries;
    int m_selected = 0;
    bool m_hasResults = false;
};

} // namespace mazewright
