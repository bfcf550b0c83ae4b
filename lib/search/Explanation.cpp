#include "search/Explanation.h"

namespace mazewright {

namespace {

/// The lines with which a pseudocode begins; not each has the third. Two endings follow them.
enum Line { Beginning, MainStep, FollowUp };

Phrase choiceOfBestFirst(const SolverInfo& solver)
{
    if (solver.isAnyAngle())
        return Phrase("Steps", "Take the open corner that is nearest to the start.");
    if (solver.id == "bidirectional")
        return Phrase("Steps", "From each end in turn, take the open cell with the least cost g.");
    if (solver.numbers == CellNumbers::CostAndEstimate)
        return Phrase("Steps", "Take the open cell with the least f = g + h.");
    return solver.numbers == CellNumbers::Cost ? Phrase("Steps", "Take the open cell with the least cost g.")
                                               : Phrase("Steps", "Take the open cell with the least estimate h.");
}

std::vector<Phrase> stepsOf(const SolverInfo& solver)
{
    const auto standAtStart = Phrase("Steps", "Stand at the start.");
    const auto goOn = Phrase("Steps", "If a neighbour is new, go there.");
    if (solver.id == "flood-fill")
        return {Phrase("Steps", "Give the start the number 0."),
                Phrase("Steps", "Give each new neighbour of the last wave the next number.")};
    if (solver.id == "depth-first")
        return {standAtStart, goOn, Phrase("Steps", "If none is, back up to the last cell that has one.")};
    if (solver.id == "tremaux")
        return {standAtStart, Phrase("Steps", "If a passage has no mark, mark it and take it."),
                Phrase("Steps", "At a known cell or a dead end, turn round.")};
    if (solver.id == "wall-follower")
        return {standAtStart, Phrase("Steps", "Keep one hand on the wall, and go on one cell.")};
    if (solver.id == "dead-end-filling")
        return {Phrase("Steps", "Look for all dead ends."),
                Phrase("Steps", "Fill a dead end, unless it is the start or a goal."),
                Phrase("Steps", "When none is left, flood what remains.")};
    return {Phrase("Steps", "Open the start."), choiceOfBestFirst(solver),
            solver.isAnyAngle() ? Phrase("Steps", "Close it, and open each corner that it sees.")
            : solver.id == "jps"
                ? Phrase("Steps", "Close it, leap on in straight lines, and open the cells where a turn may pay.")
                : Phrase("Steps", "Close it, and open each neighbour that is new or now cheaper.")};
}

/// Of a search that takes the best of its open cells.
Phrase whyTaken(const RunFrame& frame, CellIndex index)
{
    const Trace& trace = *frame.trace();
    const Cell cell = frame.run->size.cellAt(index);
    const Trace::Moment before = trace.momentOfTick(frame.tick - 1);
    // From two ends, it is the layer on which this step has closed the cell.
    const bool isFromStart = trace.state(MainLayer, index, before) == Trace::State::Open &&
                             trace.state(MainLayer, index, frame.moment) == Trace::State::Closed;
    const std::optional<Trace::Label> label = trace.label(isFromStart ? MainLayer : SecondLayer, index, before);
    const auto g = std::int64_t(label ? label->cost : 0);
    const auto h = std::int64_t(trace.estimate ? trace.estimate(cell) : 0);
    const std::int64_t open = frame.tick > 1 ? trace.frontierSize(frame.tick - 1) : 1;
    const std::string place = textOf(cell);

    if (frame.run->solver->id == "bidirectional") {
        return (isFromStart ? Phrase("Steps", "Takes %1, which costs %2 from the start.")
                            : Phrase("Steps", "Takes %1, which costs %2 from the goal."))
            .arg(place)
            .arg(g);
    }
    const CellNumbers numbers = frame.run->solver->numbers;
    const std::string key = numbers == CellNumbers::Cost       ? "g = " + std::to_string(g)
                            : numbers == CellNumbers::Estimate ? "h = " + std::to_string(h)
                                                               : "f = " + std::to_string(g) + " + " + std::to_string(h);
    return open > 1 ? Phrase("Steps", "Takes %1: %2 is the least of %3 open cells.").arg(place).arg(key).arg(open)
                    : Phrase("Steps", "Takes %1, the only open cell: %2.").arg(place).arg(key);
}

Explanation explainWalk(const RunFrame& frame, CellIndex index)
{
    const Trace& trace = *frame.trace();
    const Size size = frame.run->size;
    const Cell cell = size.cellAt(index);
    if (frame.tick == 1)
        return {Beginning, Phrase("Steps", "Stands at %1.").arg(textOf(cell))};
    const std::string_view id = frame.run->solver->id;
    const bool isNew = trace.state(MainLayer, index, trace.momentOfTick(frame.tick - 1)) == Trace::State::Untouched;
    const bool hasBackedUp =
        trace.state(MainLayer, trace.examinedAt(frame.tick - 1), frame.moment) == Trace::State::Closed;
    if (id == "depth-first" && hasBackedUp)
        return {FollowUp, Phrase("Steps", "Backs up, and goes on to %1.").arg(textOf(cell))};
    if (!isNew)
        return {id == "tremaux" ? FollowUp : MainStep, Phrase("Steps", "Comes to %1 again.").arg(textOf(cell))};
    return {MainStep, Phrase("Steps", "Goes on to %1, which is new.").arg(textOf(cell))};
}

Explanation explainEnd(const Run& run)
{
    const int found = int(stepsOf(*run.solver).size());
    if (run.solution.outcome == Outcome::Found || run.solution.outcome == Outcome::Explored)
        return {found, Plural("Steps", "Reaches the goal after examining %1 cell(s).").of(run.solution.examined)};
    return {found + 1, run.solution.outcome == Outcome::Looping
                           ? Phrase("Steps", "Is back where it began, and would go round for ever.")
                           : Phrase("Steps", "Has nothing left to examine.")};
}

} // namespace

std::vector<Phrase> pseudocodeOf(const SolverInfo& solver)
{
    std::vector<Phrase> lines = stepsOf(solver);
    lines.push_back(solver.id == "bidirectional"
                        ? Phrase("Steps", "When no better meeting is possible, join the two paths.")
                        : Phrase("Steps", "At a goal, stop and trace the path back."));
    lines.push_back(solver.has(SolverInfo::UsesHand)
                        ? Phrase("Steps", "If the walk repeats itself, give up.")
                        : Phrase("Steps", "If nothing is left to examine, there is no path."));
    return lines;
}

Explanation explain(const RunFrame& frame)
{
    const Trace* trace = frame.trace();
    if (!trace)
        return {};
    const Run& run = *frame.run;
    if (frame.tick == trace->ticks())
        return explainEnd(run);
    if (frame.tick == 0)
        return {Beginning, Phrase("Steps", "Nothing has been examined yet.")};
    if (run.solver->isAnyAngle())
        return {MainStep, Phrase("Steps", "Takes the nearest open corner, of %1.")
                              .arg(frame.tick > 1 ? trace->frontierSize(frame.tick - 1) : 1)};

    const CellIndex index = trace->examinedAt(frame.tick);
    const std::string place = textOf(run.size.cellAt(index));
    if (run.solver->id == "dead-end-filling") {
        return trace->state(SecondLayer, index, frame.moment) == Trace::State::Untouched
                   ? Explanation{MainStep, Phrase("Steps", "Fills %1, which has only one way out.").arg(place)}
                   : Explanation{FollowUp, Phrase("Steps", "Floods on from %1.").arg(place)};
    }
    if (run.solver->numbers == CellNumbers::Wave) {
        const auto wave = std::int64_t(trace->label(MainLayer, index, frame.moment)->cost);
        return {MainStep, Phrase("Steps", "Wave %1 gives its new neighbours the number %2.").arg(wave).arg(wave + 1)};
    }
    return run.solver->numbers == CellNumbers::None ? explainWalk(frame, index)
                                                    : Explanation{MainStep, whyTaken(frame, index)};
}

} // namespace mazewright
