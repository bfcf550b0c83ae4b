// The order of a breadth-first search, wave by wave. Who neighbours whom, and who has been seen, is for its user to
// say.
#pragma once

#include "base/Progress.h"

#include <vector>

namespace mazewright {

template <class Node>
class BreadthFirstSearch
{
public:
    /// Progress is reported as a share of `nodeCount`.
    BreadthFirstSearch(Progress& progress, std::int64_t nodeCount) : m_progress(progress), m_nodeCount(nodeCount) {}

    void enqueue(Node node) { m_nextWave.push_back(node); }

    /// Calls `expand(node)`, which may enqueue more, until no node waits. Returns the first node of the last wave.
    template <class Expand>
    Node run(Expand expand)
    {
        Node farthest{};
        std::int64_t expanded = m_expanded;
        while (!m_nextWave.empty()) {
            m_wave.swap(m_nextWave);
            m_nextWave.clear();
            farthest = m_wave.front();
            for (const Node node : m_wave) {
                m_progress.pulse(++expanded, m_nodeCount);
                expand(node);
            }
        }
        m_expanded = expanded;
        return farthest;
    }

private:
    Progress& m_progress;
    std::int64_t m_nodeCount;
    std::int64_t m_expanded = 0; ///< In all runs.
    std::vector<Node> m_wave;
    std::vector<Node> m_nextWave;
};

} // namespace mazewright
