#include "search/Solution.h"

namespace mazewright {

template <>
std::span<const Choice<Outcome>> choices()
{
    static const std::vector<Choice<Outcome>> table{
        {Outcome::Found, "found", Phrase("Outcome", "Path found")},
        {Outcome::NoPath, "no-path", Phrase("Outcome", "No path")},
        {Outcome::Explored, "explored", Phrase("Outcome", "Explored")},
        {Outcome::Looping, "looping", Phrase("Outcome", "Walks in circles")},
    };
    return table;
}

} // namespace mazewright
