// The panes of a race side by side, or the difference of two, with one zoom and one cursor.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/compare/CompareController.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace mazewright {

class PaneGrid : public QWidget
{
    Q_OBJECT

public:
    PaneGrid(Document& document, const ViewState& view, CompareController& comparison);

    Canvas& canvas(int pane) { return *m_panes[pane].canvas; }
    /// Puts a line under each pane that says why it takes the current step.
    void explainSteps();
    /// Shows the difference of these two panes in place of the grid.
    void setDifference(std::optional<std::pair<int, int>> panes);

protected:
    void resizeEvent(QResizeEvent*) override { setDifference(m_difference); }

private:
    struct Pane
    {
        QWidget* frame;
        QToolButton* title;
        QLabel* status;
        QLabel* refusal;
        QLabel* why;
        Canvas* canvas;
    };

    Pane createPane(int index, Canvas* canvas);
    void link(Canvas& canvas);
    void arrange();
    void refreshTitles();
    void refreshFrames();

    const Document& m_document;
    CompareController& m_comparison;
    QGridLayout* m_layout;
    std::vector<Pane> m_panes;
    std::optional<std::pair<int, int>> m_difference;
    std::vector<Cell> m_partings;
    std::pair<int, int> m_arrangement; ///< Panes and columns.
    bool m_isSyncing = false;
    bool m_explainsSteps = false;
};

} // namespace mazewright
