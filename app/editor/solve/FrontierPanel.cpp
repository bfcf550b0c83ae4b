#include "editor/solve/FrontierPanel.h"

#include "editor/solve/FrontierModel.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Table.h"
#include "editor/widgets/Translation.h"

#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace mazewright {

FrontierPanel::FrontierPanel() : m_model(new FrontierModel), m_label(noteLabel())
{
    QTableView* table = createTable(m_model);
    table->setObjectName(QStringLiteral("frontier"));
    table->setMouseTracking(true);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(FrontierModel::Place, QHeaderView::ResizeToContents);
    table->horizontalHeader()->setResizeContentsPrecision(0);
    m_label->setContentsMargins(12, 8, 12, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label);
    layout->addWidget(table, 1);

    const auto choose = [this](const QModelIndex& index) {
        if (index.isValid() && index.row() < m_model->rowCount())
            emit cellChosen(m_model->cellAt(index.row()));
    };
    connect(table, &QTableView::clicked, this, choose);
    connect(table, &QTableView::activated, this, choose);
    connect(table, &QTableView::entered, this,
            [this](const QModelIndex& index) { m_canvas->setHighlight(m_model->cellAt(index.row())); });
    keepTranslated(this, [this, table] {
        table->setAccessibleName(translated(Phrase("Panels", "Frontier")));
        summarise(m_summary);
    });
}

void FrontierPanel::watch(Canvas& canvas)
{
    if (m_canvas)
        m_canvas->disconnect(this);
    m_canvas = &canvas;
    connect(&canvas, &Canvas::frameChanged, this, &FrontierPanel::refresh);
    refresh();
}

void FrontierPanel::leaveEvent(QEvent*)
{
    if (m_canvas)
        m_canvas->setHighlight({});
}

void FrontierPanel::summarise(const Phrase& summary)
{
    m_summary = summary;
    m_label->setText(translated(summary));
}

void FrontierPanel::refresh()
{
    if (!isVisible() || !m_canvas)
        return;
    const RunFrame frame = m_canvas->frame();
    if (std::exchange(m_listedRun, frame.run.get()) != frame.run.get() || !frame.trace()) {
        m_job.cancel();
        m_model->setFrontier({}, nullptr, false);
    }
    if (!frame.trace() || !frame.run->solver->has(SolverInfo::HasFrontier)) {
        summarise(frame.trace() ? Phrase("Inspector", "This solver keeps no frontier.")
                                : Phrase("Inspector", "Solve the maze to see which cells wait to be examined."));
        return;
    }
    // While a run plays, starting afresh on every frame would never get to show a list.
    m_isBehind = m_job.isRunning();
    if (m_isBehind)
        return;
    m_job.start(
        [frame](Progress& progress) -> Result<std::vector<Waiting>> {
            return frame.trace()->frontier(frame.tick, frame.run->size, progress);
        },
        [this, solver = frame.run->solver,
         hasLevels = frame.run->size.levels > 1](Result<std::vector<Waiting>> waiting) {
            if (!waiting)
                return;
            summarise(Plural("Inspector", "%1 cell(s) waiting, the next one first. Click one to jump to its step.")
                          .of(std::ssize(*waiting)));
            m_model->setFrontier(std::move(*waiting), solver, hasLevels);
            if (m_isBehind)
                refresh();
        });
}

} // namespace mazewright
