// What users choose about a game, and the figures of each set of rules.
#pragma once

#include "base/Table.h"

namespace mazewright {

enum class GameKind { Maze, Chase };
template <>
std::span<const Choice<GameKind>> choices();

/// How the autopilot chooses what to go for.
enum class Strategy { Nearest, Tour };
template <>
std::span<const Choice<Strategy>> choices();

/// Lengths are in cells, and times in seconds.
struct Rulebook
{
    double tick;
    double runnerSpeed;
    double runnerReach;
    double runnerSize; ///< Half its side.
    double rivalSpeed;
    double rivalReach;
    double ghostSpeed;
    double ghostReach;
    double ghostSquare; ///< Half the side of what the autopilot keeps out of.
    double safeSeconds; ///< After the start, and after a hit.
    double hitCost;
};

struct GameSetup
{
    static constexpr int maxSeconds = 3600;
    static constexpr int maxEnergy = 9;

    GameKind kind = GameKind::Maze;
    int timeLimit = 0; ///< In seconds; 0 is none.
    int energy = 3;
    int seed = 1;
    std::string automaton = {}; ///< As text; empty for the usual one.
    Strategy strategy = Strategy::Nearest;

    bool isChase() const { return kind == GameKind::Chase; }
    const Rulebook& rules() const;
    std::string_view automatonText() const;

    bool operator==(const GameSetup&) const = default;
};

} // namespace mazewright
