#include "play/GameSetup.h"

#include "play/AutomatonText.h"

namespace mazewright {

template <>
std::span<const Choice<GameKind>> choices()
{
    static const std::vector<Choice<GameKind>> table{{GameKind::Maze, "maze", Phrase("Canvas", "Maze")},
                                                     {GameKind::Chase, "chase", Phrase("Play", "Chase")}};
    return table;
}

template <>
std::span<const Choice<Strategy>> choices()
{
    static const std::vector<Choice<Strategy>> table{{Strategy::Nearest, "nearest", Phrase("Play", "Nearest first")},
                                                     {Strategy::Tour, "tour", Phrase("Play", "Plan a tour")}};
    return table;
}

const Rulebook& GameSetup::rules() const
{
    // Every reach in a maze is less than the 0.75 cells that a wall puts between two bodies.
    static constexpr Rulebook maze{.tick = 0.025,
                                   .runnerSpeed = 5,
                                   .runnerReach = 0.5,
                                   .runnerSize = 0.25,
                                   .rivalSpeed = 2.5,
                                   .rivalReach = 0.3,
                                   .ghostSpeed = 2.5,
                                   .ghostReach = 0.55,
                                   .ghostSquare = 0.9,
                                   .safeSeconds = 2,
                                   .hitCost = 5};
    static constexpr Rulebook chase{.tick = 0.1,
                                    .runnerSpeed = 20,
                                    .runnerReach = 3,
                                    .runnerSize = 0.01,
                                    .rivalSpeed = 10,
                                    .rivalReach = 1,
                                    .ghostSpeed = 10,
                                    .ghostReach = 2,
                                    .ghostSquare = 10,
                                    .safeSeconds = 3,
                                    .hitCost = 20};
    return isChase() ? chase : maze;
}

std::string_view GameSetup::automatonText() const
{
    return automaton.empty() ? usualAutomatonText() : automaton;
}

} // namespace mazewright
