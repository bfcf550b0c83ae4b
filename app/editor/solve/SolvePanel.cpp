#include "editor/solve/SolvePanel.h"

#include "editor/canvas/Legend.h"
#include "editor/solve/SolverForm.h"

#include <QGridLayout>

namespace mazewright {

SolvePanel::SolvePanel(Document& document, const ViewState& view, const SolveController& solver)
    : m_document(document), m_view(view), m_solver(solver), m_outcome(plainLabel("heading")), m_legend(new Legend)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scrolling(createSettings()), 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(createResult());

    connect(&solver, &SolveController::runChanged, this, &SolvePanel::refreshResult);
    connect(&m_view, &ViewState::changed, this, &SolvePanel::refreshResult);
    keepTranslated(this, [this] { refreshResult(); });
}

QWidget* SolvePanel::createSettings()
{
    auto* form = new SolverForm(m_document);
    form->add({}, checkBox(m_solver.actions().live, Phrase("Solve", "Live path")),
              Phrase("Solve", "Solves again after every edit."));

    form->setSetup(m_document.settings().solver);
    connect(form, &SolverForm::edited, this, [this](const SolverSetup& setup, Gesture gesture) {
        m_document.editSettings([&](Settings& settings) { settings.solver = setup; }, gesture);
    });
    connect(&m_document, &Document::changed, this, [this, form](const Change& change) {
        if (change.solver) {
            form->setSetup(m_document.settings().solver);
            refreshResult();
        }
    });
    return form;
}

QWidget* SolvePanel::createResult()
{
    auto* result = new QWidget;
    auto* grid = new QGridLayout(result);
    grid->setContentsMargins(12, 2, 12, 8);
    grid->setVerticalSpacing(3);
    m_outcome->setObjectName(QStringLiteral("outcome"));
    m_outcome->setIndent(0);
    grid->addWidget(m_outcome, 0, 0, 1, 2);
    const auto names = std::to_array<std::pair<const char*, Phrase>>({{"moves", Phrase("Result", "Moves")},
                                                                      {"cost", Phrase("Result", "Cost")},
                                                                      {"examined", Phrase("Result", "Cells examined")},
                                                                      {"time", Phrase("Result", "Time")}});
    for (int row = 0; row < std::ssize(names); ++row) {
        m_figures[row] = plainLabel();
        m_figures[row]->setObjectName(toQString(names[row].first));
        grid->addWidget(withText(plainLabel("note"), names[row].second), row + 1, 0);
        grid->addWidget(m_figures[row], row + 1, 1, Qt::AlignTrailing);
    }
    grid->addWidget(m_legend, grid->rowCount(), 0, 1, 2);
    return result;
}

void SolvePanel::refreshResult()
{
    const Run* run = m_solver.run().get();
    const bool found = run && run->solution.outcome == Outcome::Found;
    const QString none = QStringLiteral("–");
    m_outcome->setText(translated(run ? choiceOf(run->solution.outcome).name : Phrase("Solve", "Not solved yet")));
    if (found && run->solution.heading()) {
        m_outcome->setText(translated(Phrase("Solve", "Length %1, heading %2°")
                                          .arg(formatDecimal(run->solution.length, 2).toStdString())
                                          .arg(formatDecimal(*run->solution.heading(), 1).toStdString())));
    }
    m_figures[0]->setText(found ? formatNumber(run->solution.moves) : none);
    m_figures[1]->setText(found && run->solution.hasCost ? formatNumber(run->solution.cost) : none);
    m_figures[2]->setText(run ? formatNumber(run->solution.examined) : none);
    m_figures[3]->setText(run ? formatSeconds(run->totalSeconds()) : none);

    m_legend->setEntries(legendOf(**findSolver(m_document.settings().solver.algorithm), m_view.colours()));
}

} // namespace mazewright
