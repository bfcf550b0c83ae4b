// Seeded random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <array>
#include <bit>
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
    int bitOfFour(unsigned bits) { return bitChoices<4, 12>[bits][below(12U)]; }
    /// The same for up to six set bits among the lowest eight.
    int bitOfEight(unsigned bits) { return bitChoices<8, 60>[bits][below(60U)]; }

private:
    // Any count of bits divides `places` evenly, so one look-up chooses fairly and without a branch.
    template <unsigned width, unsigned places>
    static constexpr auto bitChoices = [] {
        std::array<std::array<std::uint8_t, places>, 1U << width> choices{};
        for (unsigned bits = 1; bits < choices.size(); ++bits) {
            unsigned left = 0;
            for (std::uint8_t& choice : choices[bits]) {
                left = left ? left : bits;
                choice = std::uint8_t(std::countr_zero(left));
                left &= left - 1;
            }
        }
        return choices;
    }();

    std::uint64_t m_state;
};

} // namespace mazewright
