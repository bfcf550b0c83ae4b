// Union-find over cells or anything else that is numbered from 0.
#pragma once

#include "base/ZeroedArray.h"

#include <cstdint>
#include <utility>

namespace mazewright {

class DisjointSets
{
public:
    explicit DisjointSets(std::size_t count) : m_stepToParent(count) {}

    /// The smallest member of the item's set.
    std::int32_t find(std::int32_t item)
    {
        while (m_stepToParent[item]) {
            const std::int32_t parent = item - m_stepToParent[item];
            m_stepToParent[item] += m_stepToParent[parent];
            item -= m_stepToParent[item];
        }
        return item;
    }

    /// Returns whether they were apart.
    bool join(std::int32_t a, std::int32_t b)
    {
        a = find(a);
        b = find(b);
        if (a > b)
            std::swap(a, b);
        m_stepToParent[b] = b - a;
        return a != b;
    }

private:
    ZeroedArray<std::int32_t> m_stepToParent;
};

} // namespace mazewright
