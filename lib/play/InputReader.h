// Turns the input of each tick into events, and watches for the sequence of the special move.
#pragma once

#include "play/Scene.h"

namespace mazewright {

class InputReader
{
public:
    std::vector<Event> read(const Input& input, double seconds, std::span<const Event> sequence);

private:
    Input m_last;
    std::vector<std::pair<double, Event>> m_presses; ///< Of the last second.
};

} // namespace mazewright
