#include "render/ground/Coverage.h"

#include "maze/tilings/Tiling.h"
#include "render/Style.h"

#include <cstring>

namespace mazewright {

void Coverage::reset(QSize size)
{
    if (size == m_size && m_isBlank)
        return;
    m_size = size;
    m_stride = size.width() + 2 * stampSide;
    m_shares.assign(std::size_t(m_stride) * (size.height() + 2 * stampSide), 0);
    m_isBlank = true;
}

void Coverage::setPen(double width, std::uint8_t strength)
{
    constexpr std::size_t mostPens = 8;
    constexpr float widestStamped = 2;
    m_reach = float(std::round(4 * width) / 8 + 0.45);
    m_strength = strength;
    if (m_stampsByPen.size() > mostPens)
        m_stampsByPen.clear();
    m_stamps = m_reach <= widestStamped ? &m_stampsByPen[{m_reach, strength}] : nullptr;
}

void Coverage::cover(std::uint8_t* first, int stride, const QRect& area, QPointF from, QPointF to) const
{
    const auto dx = float(to.x() - from.x());
    const auto dy = float(to.y() - from.y());
    const float perLength = 1 / std::max(dx * dx + dy * dy, 1e-6F);
    // The share falls off over one pixel. Doing so by the square of the distance spares a root.
    const float outer = m_reach * m_reach;
    const float inner = std::max(m_reach - 1, 0.0F);
    const float strength = m_strength;
    const float gain = strength / (outer - inner * inner);

    const int bottom = std::min(area.bottom(), floorOf(to.y() + m_reach));
    for (int y = std::max(area.top(), floorOf(from.y() - m_reach)); y <= bottom; ++y) {
        const auto down = float(y + 0.5 - from.y());
        const float entry = dy < 1 ? 0 : dx * std::clamp((down - m_reach) / dy, 0.0F, 1.0F);
        const float exit = dy < 1 ? dx : dx * std::clamp((down + m_reach) / dy, 0.0F, 1.0F);
        const int left = std::max(area.left(), floorOf(from.x() + std::min(entry, exit) - m_reach));
        const int right = std::min(area.right(), floorOf(from.x() + std::max(entry, exit) + m_reach));
        std::uint8_t* shares = first + std::ptrdiff_t(y) * stride;
        const auto origin = float(0.5 - from.x());
        for (int x = left; x <= right; ++x) {
            const float across = float(x) + origin;
            const float along = std::min(std::max((across * dx + down * dy) * perLength, 0.0F), 1.0F);
            const float offX = across - along * dx;
            const float offY = down - along * dy;
            const float share = std::min(std::max((outer - offX * offX - offY * offY) * gain, 0.0F), strength);
            shares[x] = std::max(shares[x], std::uint8_t(share));
        }
    }
}

void Coverage::addLine(QPointF from, QPointF to)
{
    if (to.y() < from.y())
        std::swap(from, to);
    const double leftmost = std::min(from.x(), to.x());
    if (to.y() < -m_reach || from.y() > double(m_reach) + m_size.height() || std::max(from.x(), to.x()) < -m_reach ||
        leftmost > double(m_reach) + m_size.width())
        return;
    m_isBlank = false;

    const auto quarters = [](double value) { return floorOf(4 * value + 0.5); };
    const int startX = quarters(from.x());
    const int startY = quarters(from.y());
    const int dx = quarters(to.x()) - startX;
    const int dy = quarters(to.y()) - startY;
    const int longer = std::max(std::abs(dx), dy);
    if (!m_stamps || longer > 4 * longestStamped) {
        cover(pixelAt(0, 0), m_stride, QRect({}, m_size), from, to);
        return;
    }
    if (longer > longestStamped) {
        addLine(from, (from + to) / 2);
        addLine((from + to) / 2, to);
        return;
    }

    constexpr int margin = 2;
    const int left = (std::min(startX, startX + dx) >> 2) - margin;
    const int top = (startY >> 2) - margin;
    m_stamps->numbers.resize(std::size_t(16) * (longestStamped + 1) * (2 * longestStamped + 1));
    int& number =
        m_stamps
            ->numbers[((dy * (2 * longestStamped + 1) + dx + longestStamped) * 4 + (startY & 3)) * 4 + (startX & 3)];
    if (number == 0) {
        const QPointF start(startX / 4.0 - left, startY / 4.0 - top);
        cover(m_stamps->stamps.emplace_back()[0].data(), stampSide, {0, 0, stampSide, stampSide}, start,
              start + QPointF(dx, dy) / 4);
        number = int(m_stamps->stamps.size());
    }

    const Stamp& stamp = m_stamps->stamps[number - 1];
    const int rows = std::min(stampSide, (dy >> 2) + 2 * margin + 2);
    std::uint8_t* shares = pixelAt(left, top);
    for (int row = 0; row < rows; ++row, shares += m_stride) {
        // A copy of its own tells the compiler that nothing overlaps, and it becomes one instruction.
        std::array<std::uint8_t, stampSide> line = stamp[row];
        for (int x = 0; x < stampSide; ++x)
            line[x] = std::max(line[x], shares[x]);
        std::memcpy(shares, line.data(), stampSide);
    }
}

void Coverage::inkInto(QImage& image, QRgb colour)
{
    if (std::exchange(m_isBlank, true))
        return;
    constexpr int stretch = 16;
    for (int y = 0; y < m_size.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::uint8_t* shares = pixelAt(0, y);
        for (int left = 0; left < m_size.width(); left += stretch) {
            std::array<std::uint64_t, 2> words{};
            std::memcpy(words.data(), shares + left, stretch);
            const int end = (words[0] | words[1]) == 0 ? left : std::min(left + stretch, m_size.width());
            for (int x = left; x < end; ++x)
                pixels[x] = mix(pixels[x], colour, shares[x] + (shares[x] >> 7));
        }
    }
    std::ranges::fill(m_shares, 0);
}

} // namespace mazewright
