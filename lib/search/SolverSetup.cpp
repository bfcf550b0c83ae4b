#include "search/SolverSetup.h"

#include <vector>

namespace mazewright {

template <>
std::span<const Choice<Heuristic>> choices()
{
    static const std::vector<Choice<Heuristic>> table{
        {Heuristic::Automatic, "automatic", Phrase("Heuristic", "Automatic")},
        {Heuristic::Manhattan, "manhattan", Phrase("Heuristic", "Manhattan")},
        {Heuristic::Octile, "octile", Phrase("Heuristic", "Octile")},
        {Heuristic::Euclidean, "euclidean", Phrase("Heuristic", "Euclidean")},
        {Heuristic::Chebyshev, "chebyshev", Phrase("Heuristic", "Chebyshev")},
    };
    return table;
}

template <>
std::span<const Choice<Hand>> choices()
{
    static const std::vector<Choice<Hand>> table{
        {Hand::Left, "left", Phrase("Hand", "Left hand")},
        {Hand::Right, "right", Phrase("Hand", "Right hand")},
    };
    return table;
}

} // namespace mazewright
