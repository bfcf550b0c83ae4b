#include "render/ground/Coverage.h"

#include "maze/tilings/Tiling.h"
#include "render/Style.h"

#include <cstring>

namespace mazewright {

void Coverage::reset(QSize size, double scale)
{
    m_grain = scale < 8 ? 2 : 1;
    if (size == m_size && m_isBlank)
        return;
    m_size = size;
    m_stride = size.width() + 2 * border;
    m_shares.assign(std::size_t(m_stride) * (size.height() + 2 * border), 0);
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

    const float perRow = dy < 1 ? 0 : 1 / dy;
    const auto origin = float(0.5 - from.x());
    const int bottom = std::min(area.bottom(), floorOf(to.y() + m_reach));
    for (int y = std::max(area.top(), floorOf(from.y() - m_reach)); y <= bottom; ++y) {
        const auto down = float(y + 0.5 - from.y());
        const float entry = dx * std::min(std::max((down - m_reach) * perRow, 0.0F), 1.0F);
        const float exit = dy < 1 ? dx : dx * std::min(std::max((down + m_reach) * perRow, 0.0F), 1.0F);
        const int left = std::max(area.left(), floorOf(from.x() + std::min(entry, exit) - m_reach));
        const int right = std::min(area.right(), floorOf(from.x() + std::max(entry, exit) + m_reach));
        // In blocks of a fixed width, which the compiler works out at once.
        constexpr int block = 8;
        for (int next = left; next <= right; next += block) {
            const int x = std::min(next, area.right() + 1 - block);
            std::uint8_t* shares = first + std::ptrdiff_t(y) * stride + x;
            std::array<std::uint8_t, block> covered{};
            for (int at = 0; at < block; ++at) {
                const float across = float(x + at) + origin;
                const float along = std::min(std::max((across * dx + down * dy) * perLength, 0.0F), 1.0F);
                const float offX = across - along * dx;
                const float offY = down - along * dy;
                covered[at] =
                    std::uint8_t(int(std::min(std::max((outer - offX * offX - offY * offY) * gain, 0.0F), strength)));
            }
            for (int at = 0; at < block; ++at)
                shares[at] = std::max(shares[at], covered[at]);
        }
    }
}

void Coverage::addLine(const QPointF& a, const QPointF& b)
{
    const QPointF& from = a.y() <= b.y() ? a : b;
    const QPointF& to = a.y() <= b.y() ? b : a;
    m_isBlank = false;

    const double longer = std::max(std::abs(to.x() - from.x()), to.y() - from.y());
    if (!m_stamps || longer > 4 * longestStamped) {
        cover(pixelAt(0, 0), m_stride, QRect({}, m_size), from, to);
    } else if (longer <= longestStamped) {
        stamp(from, to);
    } else {
        // Pieces of one length need few stamps, and it does no harm that the last overlaps.
        const QPointF piece = (to - from) * (longestStamped / longer);
        QPointF start = from;
        for (int left = int(longer / longestStamped); left > 0; --left, start += piece)
            stamp(start, start + piece);
        stamp(to - piece, to);
    }
}

void Coverage::stamp(const QPointF& from, const QPointF& to)
{
    const auto quarters = [grain = m_grain, steps = 4.0 / m_grain](double value) {
        return grain * floorOf(steps * value + 0.5);
    };
    const int startX = quarters(from.x());
    const int startY = quarters(from.y());
    const int dx = quarters(to.x()) - startX;
    const int dy = quarters(to.y()) - startY;
    if (startY + dy < -4 * margin || startY > 4 * (m_size.height() + margin) ||
        std::max(startX, startX + dx) < -4 * margin || std::min(startX, startX + dx) > 4 * (m_size.width() + margin))
        return;

    const int left = (std::min(startX, startX + dx) >> 2) - margin;
    const int top = (startY >> 2) - margin;
    int& number =
        m_stamps->numbers[((dy * (2 * mostQuarters + 1) + dx + mostQuarters) * 4 + (startY & 3)) * 4 + (startX & 3)];
    if (number == 0) {
        const QPointF start(startX / 4.0 - left, startY / 4.0 - top);
        cover(m_stamps->stamps.emplace_back()[0].data(), stampSide, {0, 0, stampSide, stampSide}, start,
              start + QPointF(dx, dy) / 4);
        number = int(m_stamps->stamps.size());
    }

    const Stamp& found = m_stamps->stamps[number - 1];
    const int rows = std::min(stampSide, (dy >> 2) + 2 * margin + 2);
    std::uint8_t* shares = pixelAt(left, top);
    for (int row = 0; row < rows; ++row, shares += m_stride) {
        // A copy of its own tells the compiler that nothing overlaps, and it becomes one instruction.
        std::array<std::uint8_t, stampSide> line = found[row];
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
