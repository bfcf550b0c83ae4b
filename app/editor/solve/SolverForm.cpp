#include "editor/solve/SolverForm.h"

namespace mazewright {
namespace {

template <class Member>
auto ruleOf(Member Rules::* member)
{
    return [member](SolverSetup& setup) -> Member& { return setup.rules.*member; };
}

} // namespace

SolverForm::SolverForm(const Document& document)
    : m_document(document), m_explanation(noteLabel()), m_warning(noteLabel())
{
    m_solver =
        add(Phrase("Result", "Solver"), m_fields.pick("solver", &SolverSetup::algorithm, solvers(), &SolverInfo::id));
    add({}, m_explanation);
    auto* weight = m_fields.number("estimateWeight", &SolverSetup::weight, 1.0, SolverSetup::maxWeight);
    auto* clearance =
        m_fields.number("clearance", &SolverSetup::clearance, SolverSetup::minClearance, SolverSetup::maxClearance);
    weight->setSingleStep(0.1);
    clearance->setSingleStep(0.05);
    m_specials = {
        {add(Phrase("Solve", "Estimate"), m_fields.choice("heuristic", &SolverSetup::heuristic),
             Phrase("Solve", "Automatic is the closest estimate that is never too high under these rules.")),
         SolverInfo::UsesHeuristic},
        {add(Phrase("Solve", "Weight of h"), weight,
             Phrase("Solve", "Above 1, the search is quicker and its path may be worse.")),
         SolverInfo::UsesWeight},
        {add(Phrase("Solve", "Hand on the wall"), m_fields.choice("hand", &SolverSetup::hand)), SolverInfo::UsesHand},
        {add(Phrase("Solve", "Clearance"), clearance,
             Phrase("Cli", "How far an any-angle path stays from walls, in cells.")),
         SolverInfo::UsesClearance},
    };
    setRole(add({}, withText(m_warning,
                             Phrase("Solve", "This estimate can be too high, so the path may not be the best."))),
            "warning");
    m_warning->setObjectName(QStringLiteral("spoiled"));
    m_mode = add(Phrase("Solve", "Best path"), m_fields.choice("mode", ruleOf(&Rules::mode)));
    m_diagonals = add(
        Phrase("Solve", "Diagonals"), m_fields.choice("diagonals", ruleOf(&Rules::diagonals)),
        Phrase(
            "Solve",
            "A diagonal move has two L-shaped routes. To stay clear of corners both must be open; to cut them, one."));
    const auto costTip = Phrase("Solve", "A move costs this much, times the weight of the cell that it enters.");
    add(Phrase("Solve", "Side cost"), m_fields.number("sideCost", ruleOf(&Rules::sideCost), 1, Rules::maxCost),
        costTip);
    m_diagonalCost = add(Phrase("Solve", "Diagonal cost"),
                         m_fields.number("diagonalCost", ruleOf(&Rules::diagonalCost), 1, Rules::maxCost), costTip);
    add({}, m_fields.flag("exploreOnly", &SolverSetup::exploreOnly, Phrase("Solve", "Explore only")),
        Phrase("Solve", "Runs the search, but does not trace the path back."));

    m_fields.edited = [this](const SolverSetup& setup, Gesture gesture) {
        refresh();
        emit edited(setup, gesture);
    };
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.grid)
            refresh();
    });
    keepTranslated(this, [this] { refresh(); });
}

void SolverForm::setSetup(const SolverSetup& setup)
{
    m_fields.show(setup);
    refresh();
}

void SolverForm::refresh()
{
    const SolverSetup& setup = m_fields.value();
    const SolverInfo& solver = **findSolver(setup.algorithm);
    m_explanation->setText(translated(solver.explanation));
    for (const auto& [field, trait] : m_specials)
        setShown(field, solver.has(trait));
    const bool isPlain = m_document.isPlainGrid();
    setShown(m_warning, solver.isSpoiledBy(isPlain ? setup : setup.offPlainGrid()));
    for (int index = 0; index < m_solver->count(); ++index)
        setObjection(*m_solver, index,
                     !isPlain && solvers()[index].has(SolverInfo::NeedsPlainGrid) ? needsPlainGrid() : Phrase());
    setApplies(m_specials.front().first, isPlain, needsPlainGrid());
    const auto ignored = Phrase("Solve", "This solver pays no heed to this setting.");
    setApplies(m_mode, solver.has(SolverInfo::UsesMode), ignored);
    const Phrase noDiagonals = isPlain ? ignored : needsPlainGrid();
    setApplies(m_diagonals, isPlain && solver.has(SolverInfo::UsesDiagonals), noDiagonals);
    setApplies(m_diagonalCost, m_diagonals->isEnabledTo(this) && setup.rules.diagonals != Diagonals::None,
               m_diagonals->isEnabledTo(this) ? Phrase("Solve", "Diagonal moves are not allowed.") : noDiagonals);
}

} // namespace mazewright
