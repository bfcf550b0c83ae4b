#include "maze/Rules.h"

#include <vector>

namespace mazewright {

template <>
std::span<const Choice<Diagonals>> choices()
{
    static const std::vector<Choice<Diagonals>> table{
        {Diagonals::None, "none", Phrase("Rules", "Not allowed")},
        {Diagonals::Safe, "safe", Phrase("Rules", "Clear of corners")},
        {Diagonals::Cut, "cut", Phrase("Rules", "May cut corners")},
    };
    return table;
}

template <>
std::span<const Choice<Mode>> choices()
{
    static const std::vector<Choice<Mode>> table{
        {Mode::Cheapest, "cheapest", Phrase("Rules", "Cheapest")},
        {Mode::FewestMoves, "fewest-moves", Phrase("Rules", "Fewest moves")},
    };
    return table;
}

} // namespace mazewright
