// Tells a generator's walls from the user's, in whichever state undo and redo take the document to.
#pragma once

#include "maze/Maze.h"

#include <deque>
#include <unordered_map>

namespace mazewright {

class GrowthRecords
{
public:
    struct Record
    {
        Maze drawn;
        Maze grown;
    };

    /// Null if no generator has run on this maze as it lies, or too long ago.
    std::shared_ptr<const Record> current() const { return m_current.lock(); }
    /// For the edits from now on.
    void begin(Record record);
    /// The walls have moved, so that the current record no longer fits them.
    void drop(std::uint64_t state) { m_byState[state] = m_current = {}; }
    /// Call it after each change, with the history's state.
    void follow(std::uint64_t state) { m_current = m_byState.try_emplace(state, m_current).first->second; }

private:
    std::deque<std::shared_ptr<const Record>> m_latest;
    std::weak_ptr<const Record> m_current;
    std::unordered_map<std::uint64_t, std::weak_ptr<const Record>> m_byState;
};

} // namespace mazewright
