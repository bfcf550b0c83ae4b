#include "editor/panels/SolverForm.h"

#include "search/Solvers.h"

namespace mazewright {
namespace {

template <class Member>
auto ruleOf(Member Rules::* member)
{
    return [member](SolverSetup& setup) -> Member& { return setup.rules.*member; };
}

} // namespace

SolverForm::SolverForm() : m_explanation(noteLabel())
{
    add(Phrase("Result", "Solver"), m_fields.pick("solver", &SolverSetup::algorithm, solvers(), &SolverInfo::id));
    add({}, m_explanation);
    m_mode = add(Phrase("Solve", "Best path"), m_fields.choice("mode", ruleOf(&Rules::mode)));
    add(Phrase("Solve", "Diagonals"), m_fields.choice("diagonals", ruleOf(&Rules::diagonals)),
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
    setApplies(m_mode, solver.options & SolverInfo::UsesMode,
               Phrase("Solve", "This solver pays no heed to this setting."));
    setApplies(m_diagonalCost, setup.rules.diagonals != Diagonals::None,
               Phrase("Solve", "Diagonal moves are not allowed."));
}

} // namespace mazewright
