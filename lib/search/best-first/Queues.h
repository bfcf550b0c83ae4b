// The priority queues of best-first search. All hand out the least key first and, among equal keys, the cell that was
// pushed last, so which of them is used never shows in a result.
#pragma once

#include "maze/Geometry.h"

#include <bit>
#include <vector>

namespace mazewright {

/// For keys that never fall and rise by little: a ring with a stack for each key, and bitmaps of the stacks in use.
class BucketQueue
{
public:
    static constexpr std::uint64_t largestRise = 64 * 64 - 1;

    /// No key is more than `rise` above the one last popped.
    explicit BucketQueue(std::uint64_t rise)
        : m_mask(std::uint32_t(std::bit_ceil(std::max<std::uint64_t>(rise + 1, 64)) - 1)),
          m_tops(m_mask + 1),
          m_usedSlots(m_tops.size() / 64),
          m_nodes(1)
    {}

    void restart(std::uint64_t firstKey)
    {
        while (!isEmpty())
            pop();
        m_slot = firstKey & m_mask;
    }

    bool isEmpty() const { return m_usedWords == 0; }

    void push(std::uint64_t key, CellIndex cell)
    {
        if (!m_free) [[unlikely]] {
            m_free = std::uint32_t(m_nodes.size());
            m_nodes.emplace_back();
        }
        const std::uint32_t slot = key & m_mask;
        const std::uint32_t node = m_free;
        m_free = m_nodes[node].next;
        m_nodes[node] = {cell, m_tops[slot]};
        m_tops[slot] = node;
        m_usedSlots[slot >> 6] |= bit(slot);
        m_usedWords |= bit(slot >> 6);
    }

    /// How far the least key is above the one last popped.
    std::uint32_t nextRise() const { return (nextUsedSlot() - m_slot) & m_mask; }
    /// As if a key that much higher had been popped. None that waits may be below it.
    void skip(std::uint64_t rise) { m_slot = (m_slot + rise) & m_mask; }

    CellIndex pop()
    {
        m_slot = nextUsedSlot();
        const std::uint32_t node = m_tops[m_slot];
        const Node popped = m_nodes[node];
        m_tops[m_slot] = popped.next;
        m_nodes[node].next = m_free;
        m_free = node;
        std::uint64_t& word = m_usedSlots[m_slot >> 6];
        word &= ~(std::uint64_t(popped.next == 0) << (m_slot & 63));
        m_usedWords &= ~(std::uint64_t(word == 0) << (m_slot >> 6));
        return popped.cell;
    }

private:
    struct Node
    {
        CellIndex cell = 0;
        std::uint32_t next = 0; ///< Node 0 stands for none.
    };

    static std::uint64_t bit(std::uint32_t index) { return std::uint64_t(1) << (index & 63); }

    std::uint32_t nextUsedSlot() const
    {
        if (const std::uint64_t ahead = m_usedSlots[m_slot >> 6] >> (m_slot & 63))
            return m_slot + std::countr_zero(ahead);
        const std::uint32_t following = (m_slot >> 6) + 1;
        const std::uint32_t word = (following + std::countr_zero(std::rotr(m_usedWords, int(following)))) & 63;
        return word * 64 + std::countr_zero(m_usedSlots[word]);
    }

    std::uint32_t m_mask;
    std::vector<std::uint32_t> m_tops;
    std::vector<std::uint64_t> m_usedSlots;
    std::uint64_t m_usedWords = 0;
    std::vector<Node> m_nodes;
    std::uint32_t m_free = 0;
    std::uint32_t m_slot = 0;
};

/// For any keys.
template <class Key>
class HeapQueue
{
public:
    explicit HeapQueue(std::uint64_t) {}

    void restart(Key)
    {
        m_entries.clear();
        m_pushed = 0;
    }

    bool isEmpty() const { return m_entries.empty(); }
    Key leastKey() const { return m_entries.front().key; }

    void push(Key key, CellIndex cell)
    {
        m_entries.push_back({key, m_pushed++, cell});
        std::push_heap(m_entries.begin(), m_entries.end());
    }

    CellIndex pop()
    {
        std::pop_heap(m_entries.begin(), m_entries.end());
        const CellIndex cell = m_entries.back().cell;
        m_entries.pop_back();
        return cell;
    }

private:
    struct Entry
    {
        Key key;
        std::uint32_t order;
        CellIndex cell;

        /// Whether this one has to wait for the other.
        bool operator<(const Entry& other) const { return key == other.key ? order < other.order : other.key < key; }
    };

    std::vector<Entry> m_entries;
    std::uint32_t m_pushed = 0;
};

/// For keys that never fall, and rise by any amount: buckets for the near ones, and a heap for the rest.
class RisingQueue
{
public:
    explicit RisingQueue(std::uint64_t = 0) {}

    void restart(std::uint64_t firstKey)
    {
        m_near.restart(m_key = firstKey);
        m_far.restart(firstKey);
    }

    bool isEmpty() const { return m_near.isEmpty() && m_far.isEmpty(); }

    void push(std::uint64_t key, CellIndex cell)
    {
        key - m_key <= BucketQueue::largestRise ? m_near.push(key, cell) : m_far.push(key, cell);
    }

    CellIndex pop()
    {
        // Of two equal keys, the near one was pushed later.
        const bool isNear = !m_near.isEmpty() && (m_far.isEmpty() || m_key + m_near.nextRise() <= m_far.leastKey());
        const std::uint64_t rise = isNear ? m_near.nextRise() : m_far.leastKey() - m_key;
        m_key += rise;
        m_near.skip(rise);
        return isNear ? m_near.pop() : m_far.pop();
    }

private:
    BucketQueue m_near{BucketQueue::largestRise};
    HeapQueue<std::uint64_t> m_far{0};
    std::uint64_t m_key = 0;
};

} // namespace mazewright
