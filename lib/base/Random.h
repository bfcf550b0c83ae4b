// Seeded random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace mazewright {

/// SplitMix64.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to bound - 1, for a bound of up to 2^30.
    template <class Integer>
    Integer below(Integer bound)
    {
        return Integer(((next() >> 30) * std::uint64_t(bound)) >> 34);
    }

    template <class Items>
    void shuffle(Items& items)
    {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    bool chance(int percent) { return below(100) < percent; }

    /// The position of one of the set bits among the lowest four, of which there must be some.
    int bitOfFour(unsigned bits) { return bitChoices[bits][below(12U)]; }

    /// The same for the lowest eight.
    int bitOfEight(unsigned bits)
    {
        const auto& [count, positions] = setBits[bits];
        return positions[below(count)];
    }

private:
    static constexpr auto setBits = [] {
        std::array<std::pair<std::uint8_t, std::array<std::uint8_t, 8>>, 256> table{};
        for (unsigned bits = 0; bits < 256; ++bits) {
            for (std::uint8_t bit = 0; bit < 8; ++bit) {
                if (bits >> bit & 1)
                    table[bits].second[table[bits].first++] = bit;
            }
        }
        return table;
    }();

    // Twelve is divided evenly by any count of bits, so one look-up chooses fairly and without a branch.
    static constexpr auto bitChoices = [] {
        std::array<std::array<std::uint8_t, 12>, 16> choices{};
        for (unsigned bits = 1; bits < 16; ++bits) {
            for (unsigned filled = 0, bit = 0; filled < 12; bit = (bit + 1) % 4) {
                if (bits >> bit & 1)
                    choices[bits][filled++] = std::uint8_t(bit);
            }
        }
        return choices;
    }();

    std::uint64_t m_state;
};

} // namespace mazewright
