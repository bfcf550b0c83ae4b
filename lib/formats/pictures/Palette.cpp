#include "formats/pictures/Palette.h"

#include "formats/pictures/Images.h"

#include <array>

namespace mazewright {
namespace {

/// A small table in front of a hash, since nearly every pixel has one of a few colours.
template <class Value>
class ColourCache
{
public:
    std::pair<QRgb, Value>& slotOf(QRgb colour) { return m_slots[colour * 0x9e3779b1U >> 22]; }
    const auto& all() const { return m_slots; }

private:
    std::array<std::pair<QRgb, Value>, 1024> m_slots{};
};

} // namespace

Palette::Palette(const std::vector<QImage>& pictures)
{
    QHash<QRgb, std::int64_t> counts;
    ColourCache<std::int64_t> recent;
    for (const QImage& picture : pictures) {
        for (int y = 0; y < picture.height(); ++y) {
            for (const QRgb colour : pixelsOf(picture, y)) {
                auto& slot = recent.slotOf(colour);
                if (slot.first != colour) [[unlikely]] {
                    counts[slot.first] += slot.second;
                    slot = {colour, 0};
                }
                ++slot.second;
            }
        }
    }
    for (const auto& [colour, count] : recent.all())
        counts[colour] += count;

    constexpr qsizetype most = 255; // A GIF keeps one index for what has not changed.
    counts.removeIf([](const auto& entry) { return entry.value() == 0; });
    m_colours = counts.keys();
    std::ranges::sort(m_colours, std::greater(), [&](QRgb colour) { return std::pair(counts[colour], colour); });
    m_isExact = m_colours.size() <= most;
    m_colours.resize(std::min(m_colours.size(), most));
}

uchar Palette::indexOf(QRgb colour)
{
    const auto known = m_known.constFind(colour);
    if (known != m_known.constEnd())
        return *known;
    const auto distanceTo = [colour](QRgb other) {
        int sum = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            const int difference = int(colour >> shift & 0xff) - int(other >> shift & 0xff);
            sum += difference * difference;
        }
        return sum;
    };
    return m_known[colour] = uchar(std::ranges::min_element(m_colours, {}, distanceTo) - m_colours.begin());
}

QImage Palette::indexed(const QImage& picture)
{
    QImage result(picture.size(), QImage::Format_Indexed8);
    QList<QRgb> table = m_colours;
    std::ranges::transform(table, table.begin(), [](QRgb colour) { return qUnpremultiply(colour); });
    result.setColorTable(table);
    ColourCache<int> recent; // Each index plus one.
    for (int y = 0; y < picture.height(); ++y) {
        std::ranges::transform(pixelsOf(picture, y), result.scanLine(y), [&](QRgb colour) {
            auto& slot = recent.slotOf(colour);
            if (slot.first != colour || !slot.second) [[unlikely]]
                slot = {colour, indexOf(colour) + 1};
            return uchar(slot.second - 1);
        });
    }
    return result;
}

} // namespace mazewright
