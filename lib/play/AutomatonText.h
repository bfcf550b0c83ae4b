// The text form of an automaton; docs/play.md describes it.
#pragma once

#include "play/Automaton.h"

namespace mazewright {

constexpr std::size_t maxAutomatonBytes = 65'536;

/// That of resources/runner.automaton.
std::string_view usualAutomatonText();

Result<Automaton> parseAutomaton(std::string_view text);
/// Its states and its sequence alone.
std::string declarationsOf(const Automaton& automaton);
std::string textOf(const Automaton& automaton);

} // namespace mazewright
