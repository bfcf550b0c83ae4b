// The page on which a maze is drawn, grown and solved. It joins those features, which know nothing of one another.
#pragma once

#include "editor/analyse/AnalysisController.h"
#include "editor/canvas/Page.h"
#include "editor/draw/MazeController.h"
#include "editor/draw/SelectionController.h"
#include "editor/draw/Toolbox.h"
#include "editor/grow/GrowController.h"
#include "editor/import/ClipboardController.h"
#include "editor/solve/SolveController.h"

class QTabWidget;

namespace mazewright {

class EditPage : public Page
{
    Q_OBJECT

public:
    EditPage(Document& document, ViewState& view, StatusReporter& status, SeedSource seeds, QAction* panelShown,
             QWidget* parent);

    const MazeController& maze() const { return m_maze; }
    const SelectionController& selection() const { return m_selectionController; }
    const ClipboardController& clipboard() const { return m_clipboard; }
    const Toolbox& toolbox() const { return m_toolbox; }
    const GrowController& grower() const { return m_grower; }
    const SolveController& solver() const { return m_solver; }
    const AnalysisController& analysis() const { return m_analysis; }
    /// Those that change the maze from any page.
    QList<QAction*> editingActions() const;

    Canvas& canvas() override { return *m_canvas; }
    Timeline* timeline() override { return &m_timeline; }
    void setActive(bool active) override;
    bool solve() override;
    bool escape() override;
    std::optional<PageContent> content() override;

signals:
    /// The user has begun something that is only to be seen here.
    void showRequested();

private:
    void connectFeatures();

    void createPanels(const ViewState& view);
    void raisePanel(int index);
    void showSelectionMenu();

    Document& m_document;
    Canvas* m_canvas;
    QTabWidget* m_panels = nullptr;
    Timeline m_timeline;
    Selection m_selection;
    MazeEditor m_editor;
    MazeController m_maze;
    GrowController m_grower;
    SolveController m_solver;
    SelectionController m_selectionController;
    ClipboardController m_clipboard;
    Toolbox m_toolbox;
    AnalysisController m_analysis;
};

} // namespace mazewright
