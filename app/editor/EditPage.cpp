#include "editor/EditPage.h"

#include "editor/canvas/CellCard.h"
#include "editor/canvas/KeyboardCursor.h"
#include "editor/canvas/Minimap.h"
#include "editor/control/Clipboard.h"
#include "editor/panels/AnalysisPanel.h"
#include "editor/panels/BuildPanel.h"
#include "editor/panels/HintBar.h"
#include "editor/panels/Inspector.h"
#include "editor/panels/PanelTabs.h"
#include "editor/panels/SolvePanel.h"

#include <QBoxLayout>
#include <QToolBar>

namespace mazewright {

EditPage::EditPage(Workspace& workspace, Filing& filing)
    : m_workspace(workspace),
      m_canvas(new Canvas(workspace)),
      m_growing(workspace, *m_canvas, m_timeline),
      m_solving(workspace, *m_canvas, m_timeline),
      m_selecting(workspace, *m_canvas),
      m_analysing(workspace)
{
    addRouteOverlay(workspace, *m_canvas);
    addClipboardActions(workspace, filing, m_selecting);
    auto* toolbox = new Toolbox(workspace, *m_canvas, m_selecting);
    new KeyboardCursor(workspace, *m_canvas, [toolbox] { return toolbox->current().id == "wall"; });
    new Minimap(workspace, *m_canvas);
    addCellCard(*m_canvas);

    auto* middle = new QVBoxLayout;
    middle->addWidget(new HintBar(workspace, *toolbox));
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
    auto* inspector = new Inspector;
    inspector->watch(*m_canvas);
    connect(inspector, &Inspector::cellChosen, &m_solving, &Solving::jumpToCell);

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
    addPanel(Phrase("Panels", "Build"), scrolling(new BuildPanel(m_workspace)),
             {"grow.all", "grow.one", "grow.animate", "grow.anew"});
    addPanel(Phrase("Panels", "Solve"), new SolvePanel(m_workspace, m_solving), {"solve.run"});
    addPanel(Phrase("Panels", "Analysis"), scrolling(new AnalysisPanel(m_workspace, m_analysing)), {});
    addPanel(Phrase("Panels", "Frontier"), inspector, {});
    return tabs;
}

} // namespace mazewright
