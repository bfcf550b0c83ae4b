#include "editor/shell/documents/EditPage.h"

#include "editor/analyse/AnalysisPanel.h"
#include "editor/canvas/Minimap.h"
#include "editor/draw/KeyboardCursor.h"
#include "editor/draw/ToolOptionsBar.h"
#include "editor/grow/GrowPanel.h"
#include "editor/solve/CellCard.h"
#include "editor/solve/FrontierPanel.h"
#include "editor/solve/SolvePanel.h"
#include "editor/widgets/ButtonStrip.h"
#include "editor/widgets/PanelTabs.h"

#include <QBoxLayout>
#include <QMenu>

namespace mazewright {

namespace {

enum EditPanel { BuildPanelIndex, SolvePanelIndex, FirstWatchingPanel };

} // namespace

EditPage::EditPage(Document& document, ViewState& view, StatusReporter& status, SeedSource seeds, QAction* panelShown,
                   QWidget* parent)
    : Page(parent),
      m_document(document),
      m_canvas(new Canvas(document, view)),
      m_selection(document),
      m_editor(document, status, this),
      m_maze(document, view, m_editor, status, this),
      m_grower(document, view, m_selection, status, *m_canvas, m_timeline, std::move(seeds)),
      m_solver(document, status, *m_canvas, m_timeline),
      m_selectionController(document, view, m_selection, m_editor, status, *m_canvas),
      m_clipboard(document, view, m_selection, status, this),
      m_toolbox({document, view, m_editor, status, m_selectionController}, *m_canvas),
      m_analysis(document, status, *m_canvas)
{
    addDrawnSolutionOverlay(*m_canvas);
    new KeyboardCursor(*m_canvas, [this] { return m_toolbox.current().id == "wall"; });
    new Minimap(*m_canvas);
    addCellCard(*m_canvas);

    auto* middle = new QVBoxLayout;
    middle->addWidget(new ToolOptionsBar(m_toolbox, status, m_selectionController.actions().leaveBlocks));
    middle->addWidget(rule(Qt::Horizontal));
    middle->addWidget(m_canvas, 1);
    auto* main = new QHBoxLayout;
    main->addWidget(new ButtonStrip(m_toolbox.actions().tools->actions()));
    main->addWidget(rule(Qt::Vertical));
    main->addLayout(middle, 1);
    createPanels(view);
    layOutPage(*this, main, m_panels, panelShown);
    connectFeatures();
}

void EditPage::connectFeatures()
{
    connect(m_toolbox.actions().tools, &QActionGroup::triggered, this, &EditPage::showRequested);
    connect(&m_grower, &GrowController::viewRequested, this, &EditPage::showRequested);
    connect(&m_solver, &SolveController::markerNeeded, this,
            [this](Marker::Kind kind) { m_toolbox.setCurrent(kind == Marker::Start ? "start" : "goal"); });
    connect(&m_selectionController, &SelectionController::menuRequested, this, &EditPage::showSelectionMenu);
    connect(&m_clipboard, &ClipboardController::selectionCut, &m_selectionController, &SelectionController::erase);
    connect(&m_clipboard, &ClipboardController::clipPasted, this, [this](const Clip& clip) {
        m_toolbox.setCurrent("select");
        m_selectionController.paste(clip);
    });
    const GrowController::Actions& grow = m_grower.actions();
    for (QAction* action : {grow.all, grow.one, grow.animate, grow.anew})
        connect(action, &QAction::triggered, this, [this] { raisePanel(BuildPanelIndex); });
}

void EditPage::createPanels(const ViewState& view)
{
    auto* frontier = new FrontierPanel;
    frontier->watch(*m_canvas);
    connect(frontier, &FrontierPanel::cellChosen, &m_solver, &SolveController::jumpToCell);

    const MazeController::Actions& maze = m_maze.actions();
    const GrowPanel::FieldActions field{
        maze.resize, maze.shape, {maze.levelDown, maze.levelUp, maze.removeLevel, maze.addLevel}, maze.clearWalls};
    auto* tabs = new PanelTabs;
    tabs->add(Phrase("Panels", "Build"), scrolling(new GrowPanel(m_document, view, m_grower.actions(), field)));
    tabs->add(Phrase("Panels", "Solve"), new SolvePanel(m_document, view, m_solver));
    tabs->add(Phrase("Panels", "Analysis"), scrolling(new AnalysisPanel(m_analysis, view, maze.repairs)));
    tabs->add(Phrase("Panels", "Frontier"), frontier);
    m_panels = tabs;
}

void EditPage::raisePanel(int index)
{
    // The later panels are for watching, so growing and solving leave them in front.
    if (m_panels->currentIndex() < FirstWatchingPanel)
        m_panels->setCurrentIndex(index);
}

void EditPage::showSelectionMenu()
{
    const SelectionController::Actions& selection = m_selectionController.actions();
    const ClipboardController::Actions& clipboard = m_clipboard.actions();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_selection.isEmpty()) {
        menu->addActions({clipboard.paste, selection.selectAll});
    } else {
        for (const QList<QAction*>& section : {{clipboard.cut, clipboard.copy, clipboard.paste, selection.erase},
                                               selection.turns,
                                               {m_grower.actions().anew, selection.crop},
                                               {selection.leaveBlocks, selection.deselect}}) {
            menu->addActions(section);
            menu->addSeparator();
        }
    }
    const QPointF at = m_canvas->hover() ? m_canvas->projection().map(m_canvas->hover()->at) : QPointF();
    menu->popup(m_canvas->viewport()->mapToGlobal(at.toPoint()));
}

QList<QAction*> EditPage::editingActions() const
{
    const MazeController::Actions& maze = m_maze.actions();
    const GrowController::Actions& grow = m_grower.actions();
    return QList{grow.all,
                 grow.one,
                 grow.animate,
                 grow.anew,
                 grow.reseed,
                 maze.resize,
                 maze.shape,
                 maze.addLevel,
                 maze.removeLevel,
                 maze.levelUp,
                 maze.levelDown,
                 maze.clearWalls,
                 maze.clear,
                 m_clipboard.actions().paste,
                 m_selectionController.actions().selectAll} +
           maze.repairs + maze.conversions + m_selectionController.actions().turns;
}

void EditPage::setActive(bool active)
{
    if (!active)
        m_timeline.pause();
}

bool EditPage::solve()
{
    raisePanel(SolvePanelIndex);
    m_solver.solve();
    return true;
}

bool EditPage::escape()
{
    const bool hadSelection = !m_selection.isEmpty();
    if (hadSelection)
        m_selectionController.choose({});
    return hadSelection;
}

std::optional<PageContent> EditPage::content()
{
    return MazeExport{m_document.project(), m_canvas->frame(), m_grower.plan()};
}

} // namespace mazewright
