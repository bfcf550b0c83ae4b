#include "maze/Plane.h"

#include <algorithm>
#include <atomic>
#include <functional>
#include <numeric>

namespace mazewright {

Plane::Plane(int width, int rowCount) : m_width(width)
{
    constexpr int largestBand = 1 << 15;
    while ((2 * width << m_shift) <= largestBand && (1 << m_shift) < rowCount)
        ++m_shift;
    m_bands.assign(((rowCount - 1) >> m_shift) + 1, std::make_shared<Band>(width << m_shift));
}

void Plane::setRow(int index, std::span<const std::uint8_t> bytes)
{
    if (!std::equal(bytes.begin(), bytes.end(), row(index)))
        std::ranges::copy(bytes, editRow(index));
}

Plane::Band& Plane::editBand(int index)
{
    std::shared_ptr<Band>& band = m_bands[index];
    if (band.use_count() > 1)
        band = std::make_shared<Band>(*band);
    // A worker may have only just let go of its snapshot; its reads must come before our writes.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *band;
}

template <class Combine>
std::uint8_t Plane::fold(Combine combine) const
{
    std::uint8_t total = 0;
    const Band* previous = nullptr;
    for (const auto& band : m_bands) {
        if (band.get() != previous)
            total = std::accumulate(band->begin(), band->end(), total, combine);
        previous = band.get();
    }
    return total;
}

std::uint8_t Plane::usedBits() const
{
    return fold(std::bit_or<std::uint8_t>());
}

std::uint8_t Plane::largest() const
{
    return fold([](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
}

bool Plane::operator==(const Plane& other) const
{
    return m_width == other.m_width &&
           std::ranges::equal(m_bands, other.m_bands, [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

} // namespace mazewright
