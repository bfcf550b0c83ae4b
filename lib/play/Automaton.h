// A finite automaton whose states each carry an animation and a kind of movement.
#pragma once

#include "base/Random.h"
#include "base/Result.h"
#include "base/Table.h"

#include <optional>

namespace mazewright {

enum class Animation { Wave, Drop, Guard, Walk, Crouch, Jump, Spin, Hit, KnockOut, Cheer };
enum class Movement { Still, Walk, Jump, Dash };
enum class Event { Move, Stop, Crouch, Rise, Jump, Special, Done, Landed, Hit, NoEnergy, Won };
template <>
std::span<const Choice<Animation>> choices();
template <>
std::span<const Choice<Movement>> choices();
template <>
std::span<const Choice<Event>> choices();

/// After this many seconds the event Done is sent.
double durationOf(Animation animation);

class Automaton
{
public:
    static constexpr int maxStates = 24;

    struct State
    {
        std::string name;
        Animation animation = Animation::Guard;
        Movement movement = Movement::Still;
        bool isInitial = false;
        bool isFinal = false;

        bool operator==(const State&) const = default;
    };
    struct Transition
    {
        int from;
        Event event;
        int to;

        bool operator==(const Transition&) const = default;
    };

    Status addState(State state);
    Status addTransition(std::string_view from, Event event, std::string_view to);
    void setSequence(std::vector<Event> inputs) { m_sequence = std::move(inputs); }

    const std::vector<State>& states() const { return m_states; }
    const std::vector<Transition>& transitions() const { return m_transitions; }
    /// The inputs that set off Event::Special; empty if none do.
    const std::vector<Event>& sequence() const { return m_sequence; }

    /// There must be an initial state.
    int pickInitial(Random& random) const;
    /// Nothing if the event changes nothing in that state.
    std::optional<int> target(int state, Event event) const;

    bool operator==(const Automaton&) const = default;

private:
    Result<int> find(std::string_view name) const;

    std::vector<State> m_states;
    std::vector<Transition> m_transitions;
    std::vector<Event> m_sequence;
};

} // namespace mazewright
