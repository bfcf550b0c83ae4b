#include "editor/EditPage.h"

#include "editor/canvas/CellCard.h"
#include "editor/panels/BuildPanel.h"
#include "editor/panels/HintBar.h"
#include "editor/panels/Inspector.h"
#include "editor/panels/PanelTabs.h"
#include "editor/panels/SolvePanel.h"

#include <QBoxLayout>
#include <QToolBar>

namespace mazewright {

EditPage::EditPage(Workspace& workspace)
    : m_workspace(workspace),
      m_canvas(new Canvas(workspace)),
      m_growing(workspace, *m_canvas, m_timeline),
      m_solving(workspace, *m_canvas, m_timeline)
{
    auto* toolbox = new Toolbox(workspace, *m_canvas);
    addCellCard(*m_canvas);
    setFocusProxy(m_canvas);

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
    strip->setIconSize({22, 22});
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
        // The inspector is for watching a search, so solving leaves it in front.
        for (const char* id : raisedBy) {
            connect(m_workspace.actions()[id], &QAction::triggered, panel, [=] {
                if (tabs->currentWidget() != inspector)
                    tabs->setCurrentWidget(panel);
            });
        }
    };
    addPanel(Phrase("Panels", "Build"), scrolling(new BuildPanel(m_workspace)),
             {"grow.all", "grow.one", "grow.animate", "grow.anew"});
    addPanel(Phrase("Panels", "Solve"), new SolvePanel(m_workspace, m_solving), {"solve.run"});
    addPanel(Phrase("Panels", "Frontier"), inspector, {});
    return tabs;
}

} // namespace mazewright
