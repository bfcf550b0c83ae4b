// Smooth lines with round ends, gathered as how much of each pixel they cover and then inked in one pass. QPainter
// takes some fifty times as long for each, and a frame can hold half a million.
#pragma once

#include <QImage>

#include <deque>
#include <map>
#include <vector>

namespace mazewright {

class Coverage
{
public:
    /// Starts a picture of that size with nothing covered. Lines may be placed more roughly where cells are tiny.
    void reset(QSize size, double scale);
    /// For the lines that follow. The strength is out of 255.
    void setPen(double width, std::uint8_t strength = 255);
    void addLine(const QPointF& a, const QPointF& b);
    /// Blends the colour into an image of that size, and uncovers all.
    void inkInto(QImage& image, QRgb colour);

private:
    static constexpr int stampSide = 16;
    static constexpr int margin = 2; ///< Of a stamp, around its line.
    static constexpr int border = stampSide + margin + 2;
    static constexpr int longestStamped = 9;
    /// The ends of a stamped line are rounded to quarters of a pixel.
    static constexpr int mostQuarters = 4 * longestStamped + 2;
    using Stamp = std::array<std::array<std::uint8_t, stampSide>, stampSide>;

    /// Short lines are drawn once for each slope and place within a pixel, and then copied.
    struct Stamps
    {
        std::vector<int> numbers =
            std::vector<int>(std::size_t(16) * (mostQuarters + 1) * (2 * mostQuarters + 1)); ///< From 1.
        std::deque<Stamp> stamps;
    };

    void stamp(const QPointF& from, const QPointF& to);
    /// `area` bounds the pixels, of which `first` is the one at 0, 0.
    void cover(std::uint8_t* first, int stride, const QRect& area, QPointF from, QPointF to) const;
    std::uint8_t* pixelAt(int x, int y) { return &m_shares[std::size_t(y + border) * m_stride + x + border]; }

    QSize m_size;
    int m_stride = 0;
    std::vector<std::uint8_t> m_shares; ///< With a border that any stamp fits into.
    int m_grain = 1;                    ///< In quarters of a pixel.
    float m_reach = 1;
    std::uint8_t m_strength = 255;
    bool m_isBlank = true;
    std::map<std::pair<float, std::uint8_t>, Stamps> m_stampsByPen;
    Stamps* m_stamps = nullptr; ///< Null for a pen that is too wide.
};

} // namespace mazewright
