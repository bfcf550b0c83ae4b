#include "play/Automaton.h"

#include <algorithm>

namespace mazewright {

// These are words of the file format, and so the same in every language.
template <>
std::span<const Choice<Animation>> choices()
{
    using enum Animation;
    static const std::vector<Choice<Animation>> table{
        {Wave, "wave", {}}, {Drop, "drop", {}}, {Guard, "guard", {}}, {Walk, "walk", {}},   {Crouch, "crouch", {}},
        {Jump, "jump", {}}, {Spin, "spin", {}}, {Hit, "hit", {}},     {KnockOut, "ko", {}}, {Cheer, "cheer", {}}};
    return table;
}

template <>
std::span<const Choice<Movement>> choices()
{
    using enum Movement;
    static const std::vector<Choice<Movement>> table{
        {Still, "still", {}}, {Walk, "walk", {}}, {Jump, "jump", {}}, {Dash, "dash", {}}};
    return table;
}

template <>
std::span<const Choice<Event>> choices()
{
    using enum Event;
    static const std::vector<Choice<Event>> table{
        {Move, "move", {}}, {Stop, "stop", {}},          {Crouch, "crouch", {}}, {Rise, "rise", {}},
        {Jump, "jump", {}}, {Special, "special", {}},    {Done, "done", {}},     {Landed, "landed", {}},
        {Hit, "hit", {}},   {NoEnergy, "no-energy", {}}, {Won, "won", {}}};
    return table;
}

double durationOf(Animation animation)
{
    constexpr std::array seconds{1.2, 0.9, 1.6, 0.4, 0.8, 0.6, 0.5, 0.5, 1.2, 0.8};
    return seconds[std::size_t(animation)];
}

Status Automaton::addState(State state)
{
    if (find(state.name))
        return Error{Phrase("Automaton", "The state “%1” is declared twice.").arg(state.name)};
    if (std::ssize(m_states) == maxStates)
        return Error{Phrase("Automaton", "An automaton has at most %1 states.").arg(maxStates)};
    m_states.push_back(std::move(state));
    return {};
}

Status Automaton::addTransition(std::string_view from, Event event, std::string_view to)
{
    const Result<int> source = find(from);
    const Result<int> destination = find(to);
    if (!source || !destination)
        return (source ? destination : source).error();
    if (m_states[*source].isFinal)
        return Error{
            Phrase("Automaton", "The state “%1” is final, so no transition leaves it.").arg(std::string(from))};
    const std::optional<int> earlier = target(*source, event);
    if (earlier && *earlier != *destination) {
        return Error{Phrase("Automaton", "In the state “%1”, the event “%2” has two targets: “%3” and “%4”.")
                         .arg(std::string(from))
                         .arg(std::string(choiceOf(event).id))
                         .arg(m_states[*earlier].name)
                         .arg(std::string(to))};
    }
    if (!earlier)
        m_transitions.push_back({*source, event, *destination});
    return {};
}

int Automaton::pickInitial(Random& random) const
{
    std::vector<int> initial;
    for (int state = 0; state < std::ssize(m_states); ++state) {
        if (m_states[state].isInitial)
            initial.push_back(state);
    }
    return initial[random.below(initial.size())];
}

std::optional<int> Automaton::target(int state, Event event) const
{
    const auto found = std::ranges::find_if(m_transitions, [&](const Transition& transition) {
        return transition.from == state && transition.event == event;
    });
    return found == m_transitions.end() ? std::nullopt : std::optional(found->to);
}

Result<int> Automaton::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_states, name, &State::name);
    if (found == m_states.end())
        return Error{Phrase("Automaton", "There is no state “%1”.").arg(std::string(name))};
    return int(found - m_states.begin());
}

} // namespace mazewright
