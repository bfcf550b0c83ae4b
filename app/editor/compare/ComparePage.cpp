#include "editor/compare/ComparePage.h"

#include "editor/canvas/Legend.h"
#include "editor/compare/FrontierPlot.h"
#include "editor/compare/PaneBadge.h"
#include "editor/compare/Presentation.h"
#include "editor/compare/ResultsModel.h"
#include "editor/solve/FrontierPanel.h"
#include "editor/solve/SolverForm.h"
#include "editor/solve/StepPanel.h"
#include "editor/widgets/PanelTabs.h"
#include "editor/widgets/Table.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace mazewright {

ComparePage::ComparePage(Document& document, const ViewState& view, StatusReporter& status, QAction* panelShown,
                         QAction* resultsShown, QWidget* parent)
    : Page(parent),
      m_document(document),
      m_view(view),
      m_comparison(new CompareController(document, status, this)),
      m_present(createAction(this, {"compare.present", Phrase("Compare", "Present"), "present", Qt::Key_F11},
                             [this] { present(); })),
      m_bar(new CompareBar(document, *m_comparison, status, {m_present, resultsShown})),
      m_grid(new PaneGrid(document, view, *m_comparison)),
      m_plot(new FrontierPlot(*m_comparison))
{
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
    const std::array results{rule(Qt::Horizontal), createResults()};
    for (QWidget* part : results)
        main->addWidget(part);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createPanels(), 1);
    column->addWidget(rule(Qt::Horizontal));
    column->addWidget(createLegend());
    column->addWidget(m_plot);

    layOutPage(*this, main, side, panelShown);
    for (QWidget* part : results)
        followToggle(resultsShown, part, [part](bool isShown) { part->setVisible(isShown); });
    m_comparison->setParent(this); // Last, so that it outlives the widgets that read it.
}

void ComparePage::resizeEvent(QResizeEvent*)
{
    // On a low screen the solver's settings need the room.
    m_plot->setVisible(height() > 4 * m_plot->height());
}

bool ComparePage::solve()
{
    if (m_comparison->awaitResults()) {
        timeline()->jumpTo(0);
        timeline()->play();
    }
    return true;
}

void ComparePage::present()
{
    emit showRequested();
    if (!m_comparison->awaitResults())
        return;
    timeline()->jumpTo(0);
    Presentation(m_document, m_view, *m_comparison, m_bar->difference(), this).exec();
    timeline()->pause();
}

std::optional<PageContent> ComparePage::content()
{
    timeline()->pause();
    if (!m_comparison->awaitResults())
        return std::nullopt;
    ComparisonLook look{.difference = m_bar->difference()};
    if (timeline()->position() < timeline()->length())
        look.tick = timeline()->position();
    look.showsName = !m_document.file().path.isEmpty() || !m_document.file().title.isEmpty();
    return ShownComparison{{m_document.displayName(), m_document.maze(), m_comparison->entries(),
                            toQString(m_document.settings().caption)},
                           look};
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
    // Columns that followed their contents would jump with every step, and slow it down.
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setSortIndicatorShown(false);
    connect(table->horizontalHeader(), &QHeaderView::sectionClicked, table,
            [table] { table->horizontalHeader()->setSortIndicatorShown(true); });

    const auto follow = [this, table, sorted] {
        table->setAccessibleName(translated(Phrase("Compare", "Results")));
        table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                              m_comparison->paneCount() * table->verticalHeader()->defaultSectionSize() +
                              table->horizontalScrollBar()->sizeHint().height());
        table->selectRow(sorted->mapFromSource(sorted->sourceModel()->index(m_comparison->selected(), 0)).row());
    };
    connect(sorted, &QAbstractItemModel::modelReset, table, &QTableView::resizeColumnsToContents);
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
    auto* form = new SolverForm(m_document);
    connect(form, &SolverForm::edited, this, [this](const SolverSetup& setup, Gesture gesture) {
        m_comparison->setSetup(m_comparison->selected(), setup, gesture);
    });

    QLabel* name = plainLabel("heading");
    name->setIndent(0);
    const auto follow = [=, this] {
        name->setText(
            translated(Phrase("Compare", "Pane %1").arg(QString(paneLetter(m_comparison->selected())).toStdString())));
        form->setSetup(m_comparison->entries()[m_comparison->selected()].setup);
    };
    connect(m_comparison, &CompareController::entriesChanged, form, follow);
    connect(m_comparison, &CompareController::selectionChanged, form, follow);
    keepTranslated(form, follow);

    QWidget* head = sideBySide({name, nullptr, pushButton(actions().add, Phrase("Compare", "Add")),
                                pushButton(actions().remove, Phrase("Compare", "Remove"))});
    form->prepend(head);
    return scrolling(form);
}

QWidget* ComparePage::createLegend()
{
    auto* legend = new Legend;
    const auto follow = [this, legend] {
        const Colours& colours = m_view.colours();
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
    connect(&m_view, &ViewState::changed, legend, follow);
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
    auto* step = new StepPanel;
    const auto follow = [this, frontier, step] {
        Canvas& canvas = m_grid->canvas(m_bar->difference() ? 0 : m_comparison->selected());
        frontier->watch(canvas);
        step->watch(canvas);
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
    tabs->add(Phrase("Panels", "Step"), scrolling(step));
    return tabs;
}

} // namespace mazewright
