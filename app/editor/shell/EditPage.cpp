#include "editor/shell/EditPage.h"

#include "editor/analyse/AnalysisPanel.h"
#include "editor/canvas/Minimap.h"
#include "editor/draw/KeyboardCursor.h"
#include "editor/draw/ToolOptionsBar.h"
#include "editor/grow/GrowPanel.h"
#include "editor/import/Clipboard.h"
#include "editor/solve/CellCard.h"
#include "editor/solve/FrontierPanel.h"
#include "editor/solve/SolvePanel.h"
#include "editor/widgets/PanelTabs.h"

#include <QBoxLayout>
#include <QToolBar>

namespace mazewright {

EditPage::EditPage(Workspace& workspace, FileController& filing)
    : m_workspace(workspace),
      m_canvas(new Canvas(workspace)),
      m_growing(workspace, *m_canvas, m_timeline),
      m_solver(workspace, *m_canvas, m_timeline),
      m_selection(workspace, *m_canvas),
      m_analysis(workspace)
{
    addDrawnSolutionOverlay(workspace, *m_canvas);
    addClipboardActions(workspace, filing, m_selection);
    auto* toolbox = new Toolbox(workspace, *m_canvas, m_selection);
    new KeyboardCursor(workspace, *m_canvas, [toolbox] { return toolbox->current().id == "wall"; });
    new Minimap(workspace, *m_canvas);
    addCellCard(*m_canvas);

    auto* middle = new QVBoxLayout;
    middle->addWidget(new ToolOptionsBar(workspace, *toolbox));
    middle->addWidget(rule(Qt::Horizontal));
    middle->addWidget(m_canvas, 1);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createToolStrip());
    layout->addWidget(rule(Qt::Vertical));
    layout->addLayout(middle, 1);
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(createPanels());
}

QWidget* EditPage::createToolStrip()
{
    auto* strip = new QToolBar;
    strip->setObjectName(QStringLiteral("toolStrip"));
    strip->setOrientation(Qt::Vertical);
    strip->setIconSize({20, 20});
    for (const ToolInfo& tool : tools())
        strip->addAction(m_workspace.actions()[Toolbox::actionId(tool.id)]);
    return strip;
}

QWidget* EditPage::createPanels()
{
    auto* frontier = new FrontierPanel;
    frontier->watch(*m_canvas);
    connect(frontier, &FrontierPanel::cellChosen, &m_solver, &SolveController::jumpToCell);

    auto* tabs = new PanelTabs;
    const auto addPanel = [&](const Phrase& title, QWidget* panel, std::initializer_list<const char*> raisedBy) {
        tabs->add(title, panel);
        // The later panels are for watching, so growing and solving leave them in front.
        for (const char* id : raisedBy) {
            connect(m_workspace.actions()[id], &QAction::triggered, panel, [=] {
                if (tabs->currentIndex() < 2)
                    tabs->setCurrentWidget(panel);
            });
        }
    };
    addPanel(Phrase("Panels", "Build"), scrolling(new GrowPanel(m_workspace)),
             {"grow.all", "grow.one", "grow.animate", "grow.anew"});
    addPanel(Phrase("Panels", "Solve"), new SolvePanel(m_workspace, m_solver), {"solve.run"});
    addPanel(Phrase("Panels", "Analysis"), scrolling(new AnalysisPanel(m_workspace, m_analysis)), {});
    addPanel(Phrase("Panels", "Frontier"), frontier, {});
    return tabs;
}

} // namespace mazewright
