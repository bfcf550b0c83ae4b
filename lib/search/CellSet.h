// A set of cells that numbers its members, so that data about them can be kept with no gaps: 1.5 bits for each cell of
// the maze, and a look-up that costs one bit count.
#pragma once

#include "maze/Geometry.h"

#include <bit>
#include <vector>

namespace mazewright {

class CellSet
{
public:
    CellSet() = default;
    explicit CellSet(int cellCount) : m_words(cellCount / 64 + 1) {}

    void insert(CellIndex cell) { m_words[cell >> 6] |= bitOf(cell); }

    /// Ends the inserting, and returns the number of members.
    std::size_t seal()
    {
        std::uint32_t members = 0;
        m_membersBefore.reserve(m_words.size());
        for (const std::uint64_t word : m_words) {
            m_membersBefore.push_back(members);
            members += std::popcount(word);
        }
        return members;
    }

    bool isNull() const { return m_words.empty(); }
    bool contains(CellIndex cell) const { return !isNull() && (m_words[cell >> 6] & bitOf(cell)); }
    std::size_t rank(CellIndex member) const
    {
        return m_membersBefore[member >> 6] + countBits(m_words[member >> 6] & (bitOf(member) - 1));
    }

    /// Calls `visit(n, rank)` for the members among the cells `first + n * stride`, where the stride is a power of two.
    template <class Visit>
    void forEachMember(CellIndex first, int stride, int count, Visit visit) const
    {
        if (isNull())
            return;
        const int shift = std::countr_zero(unsigned(stride));
        const std::uint64_t everyStride = stride < 64 ? ~std::uint64_t(0) / (bitOf(stride) - 1) : 1;
        const CellIndex last = first + (count - 1) * stride;
        for (CellIndex cell = first; cell <= last; cell += ((63 - (cell & 63)) / stride + 1) * stride) {
            const CellIndex base = cell & ~63;
            std::uint64_t wanted = m_words[cell >> 6] & everyStride << (cell & 63);
            if (last - base < 63)
                wanted &= bitOf(last + 1) - 1;
            for (; wanted; wanted &= wanted - 1) {
                const CellIndex member = base + std::countr_zero(wanted);
                visit((member - first) >> shift, rank(member));
            }
        }
    }

    std::size_t memory() const { return m_words.size() * (sizeof(std::uint64_t) + sizeof(std::uint32_t)); }

private:
    static std::uint64_t bitOf(CellIndex cell) { return std::uint64_t(1) << (cell & 63); }

    // Built for any x86-64, std::popcount is a call into a library, and this runs for each pixel.
    static unsigned countBits(std::uint64_t bits)
    {
        bits -= bits >> 1 & 0x5555555555555555;
        bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
        return unsigned(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
    }

    std::vector<std::uint64_t> m_words;
    std::vector<std::uint32_t> m_membersBefore;
};

} // namespace mazewright
