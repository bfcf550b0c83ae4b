#include "editor/compare/ComparePage.h"

#include "editor/canvas/Legend.h"
#include "editor/compare/CompareBar.h"
#include "editor/compare/CompareExport.h"
#include "editor/compare/FrontierPlot.h"
#include "editor/compare/PaneBadge.h"
#include "editor/compare/ResultsModel.h"
#include "editor/solve/FrontierPanel.h"
#include "editor/solve/SolverForm.h"
#include "editor/widgets/PanelTabs.h"
#include "editor/widgets/Table.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace mazewright {

ComparePage::ComparePage(Workspace& workspace, const FileController& filing)
    : m_workspace(workspace),
      m_filing(filing),
      m_comparison(new CompareController(workspace)),
      m_bar(new CompareBar(workspace, *m_comparison)),
      m_grid(new PaneGrid(workspace, *m_comparison))
{
    addCompareExportActions(workspace, filing, *m_comparison, *m_bar);
    connect(m_bar, &CompareBar::differenceChanged, this, [this] {
        m_grid->setDifference(m_bar->difference());
        // The panels speak of the selected pane.
        if (const auto difference = m_bar->difference(); difference && difference->first >= 0)
            m_comparison->select(difference->first);
    });

    auto* main = new QVBoxLayout;
    main->addWidget(m_bar);
    main->addWidget(rule(Qt::Horizontal));
    main->addWidget(m_grid, 1);
    main->addWidget(rule(Qt::Horizontal));
    main->addWidget(createResults());

    auto* side = new QVBoxLayout;
    QWidget* panels = createPanels();
    side->addWidget(panels, 1);
    side->addWidget(rule(Qt::Horizontal));
    side->addWidget(createLegend());
    side->addWidget(new FrontierPlot(*m_comparison));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(main, 1);
    layout->addWidget(rule(Qt::Vertical));
    layout->addLayout(side);
    m_comparison->setParent(this); // Last, so that it outlives the widgets that read it.
}

QWidget* ComparePage::createResults()
{
    auto* sorted = new QSortFilterProxyModel;
    sorted->setSourceModel(new ResultsModel(*m_comparison));
    sorted->sourceModel()->setParent(sorted);
    sorted->setSortRole(ResultsModel::sortRole);
    QTableView* table = createTable(sorted);
    table->setObjectName(QStringLiteral("results"));
    table->setSortingEnabled(true);
    table->sortByColumn(0, Qt::AscendingOrder);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->horizontalHeader()->setSortIndicatorShown(false);
    connect(table->horizontalHeader(), &QHeaderView::sectionClicked, table,
            [table] { table->horizontalHeader()->setSortIndicatorShown(true); });

    const auto follow = [this, table, sorted] {
        table->setAccessibleName(translated(Phrase("Compare", "Results")));
        table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                              m_comparison->paneCount() * table->verticalHeader()->defaultSectionSize() + 4);
        table->selectRow(sorted->mapFromSource(sorted->sourceModel()->index(m_comparison->selected(), 0)).row());
    };
    connect(m_comparison, &CompareController::entriesChanged, table, follow);
    connect(m_comparison, &CompareController::selectionChanged, table, follow);
    keepTranslated(table, follow);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, sorted](const QModelIndex& row) {
                if (row.isValid())
                    m_comparison->select(sorted->mapToSource(row).row());
            });
    return table;
}

QWidget* ComparePage::createSettings()
{
    Actions& actions = m_workspace.actions();
    QAction* add = actions.add({"compare.add", Phrase("Compare", "Add a Pane")}, [this] { m_comparison->addPane(); });
    QAction* remove =
        actions.add({"compare.remove", Phrase("Compare", "Remove This Pane")}, [this] { m_comparison->removePane(); });
    auto* form = new SolverForm;
    connect(form, &SolverForm::edited, this, [this](const SolverSetup& setup, Gesture gesture) {
        m_comparison->setSetup(m_comparison->selected(), setup, gesture);
    });

    QLabel* name = plainLabel("heading");
    name->setIndent(0);
    const auto follow = [=, this] {
        name->setText(
            translated(Phrase("Compare", "Pane %1").arg(QString(paneLetter(m_comparison->selected())).toStdString())));
        form->setSetup(m_comparison->entries()[m_comparison->selected()].setup);
        add->setEnabled(m_comparison->paneCount() < maxPanes);
        remove->setEnabled(m_comparison->paneCount() > minPanes);
    };
    connect(m_comparison, &CompareController::entriesChanged, form, follow);
    connect(m_comparison, &CompareController::selectionChanged, form, follow);
    keepTranslated(form, follow);

    QWidget* head = sideBySide({name, nullptr, actions.pushButton("compare.add", Phrase("Compare", "Add")),
                                actions.pushButton("compare.remove", Phrase("Compare", "Remove"))});
    form->prepend(head);
    return scrolling(form);
}

QWidget* ComparePage::createLegend()
{
    auto* legend = new Legend;
    const auto follow = [this, legend] {
        const Colours& colours = m_workspace.style().colours;
        const auto difference = m_bar->difference();
        const auto letterOf = [](int pane) { return QString(paneLetter(pane)).toStdString(); };
        legend->setEntries(
            difference
                ? legendOfDifference(letterOf(difference->first), letterOf(difference->second), colours)
                : legendOf(**findSolver(m_comparison->entries()[m_comparison->selected()].setup.algorithm), colours));
    };
    connect(m_comparison, &CompareController::entriesChanged, legend, follow);
    connect(m_comparison, &CompareController::selectionChanged, legend, follow);
    connect(m_bar, &CompareBar::differenceChanged, legend, follow);
    connect(&m_workspace, &Workspace::viewChanged, legend, follow);
    follow();
    QWidget* padded = sideBySide({legend});
    padded->layout()->setContentsMargins(12, 6, 12, 0);
    return padded;
}

QWidget* ComparePage::createPanels()
{
    auto* frontier = new FrontierPanel;
    const auto inspected = [this] {
        return m_bar->difference() ? m_bar->difference()->first : m_comparison->selected();
    };
    const auto follow = [this, frontier] {
        frontier->watch(m_grid->canvas(m_bar->difference() ? 0 : m_comparison->selected()));
    };
    connect(m_comparison, &CompareController::selectionChanged, frontier, follow);
    connect(m_comparison, &CompareController::entriesChanged, frontier, follow);
    connect(m_bar, &CompareBar::differenceChanged, frontier, follow);
    connect(frontier, &FrontierPanel::cellChosen, this,
            [this, inspected](Cell cell) { m_comparison->jumpToCell(inspected(), cell); });
    follow();

    auto* tabs = new PanelTabs;
    tabs->add(Phrase("Result", "Solver"), createSettings());
    tabs->add(Phrase("Panels", "Frontier"), frontier);
    return tabs;
}

} // namespace mazewright
