#include "play/InputReader.h"

namespace mazewright {

std::vector<Event> InputReader::read(const Input& input, double seconds, std::span<const Event> sequence)
{
    const Input last = std::exchange(m_last, input);
    std::erase_if(m_presses, [&](const auto& press) { return press.first < seconds - 1; });
    const bool jumps = input.jump && !last.jump;
    for (const auto& [event, began] :
         {std::pair(Event::Move, input.heading && !last.heading),
          std::pair(Event::Crouch, input.crouch && !last.crouch), std::pair(Event::Jump, jumps)}) {
        // An input that the sequence does not use, such as steering, does not break it.
        if (began && std::ranges::count(sequence, event) > 0)
            m_presses.emplace_back(seconds, event);
    }

    std::vector<Event> events{input.crouch ? Event::Crouch : Event::Rise, input.heading ? Event::Move : Event::Stop};
    if (!sequence.empty() && m_presses.size() >= sequence.size() &&
        std::ranges::equal(sequence, std::span(m_presses).last(sequence.size()), {}, {},
                           &std::pair<double, Event>::second)) {
        m_presses.clear();
        events.push_back(Event::Special);
    } else if (jumps) {
        events.push_back(Event::Jump);
    }
    return events;
}

} // namespace mazewright
