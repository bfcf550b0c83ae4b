#include "formats/pictures/Ink.h"

#include "formats/pictures/Captions.h"
#include "formats/pictures/Images.h"

#include <QPainter>
#include <QVector3D>

#include <cmath>
#include <span>

namespace mazewright {
namespace {

QVector3D vectorOf(QRgb colour)
{
    return {float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))};
}

/// On white, or on black if what is drawn is itself nearly white.
QImage flattened(const QImage& picture)
{
    if (!picture.hasAlphaChannel())
        return picture.convertToFormat(QImage::Format_RGB32);
    const QImage coloured = picture.convertToFormat(QImage::Format_ARGB32);
    std::array<std::int64_t, 2> opaque{};
    for (int y = 0; y < coloured.height(); ++y) {
        for (const QRgb pixel : pixelsOf(coloured, y))
            opaque[qGray(pixel) > 200] += qAlpha(pixel) > 127;
    }
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(opaque[1] > 4 * opaque[0] ? Qt::black : Qt::white);
    QPainter(&flat).drawImage(flat.rect(), coloured);
    return flat;
}

/// The commonest colour, and that of what is drawn on it.
std::pair<QVector3D, QVector3D> mainColours(const QImage& picture)
{
    struct Bin
    {
        std::int64_t count = 0;
        QRgb example = 0;
        int left = std::numeric_limits<int>::max();
        int right = 0;
    };
    std::vector<Bin> bins(1 << 12);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; const QRgb pixel : pixelsOf(picture, y)) {
            Bin& bin = bins[(pixel >> 12 & 0xf00) | (pixel >> 8 & 0xf0) | (pixel >> 4 & 0xf)];
            bin = {bin.count + 1, pixel, std::min(bin.left, x), std::max(bin.right, x)};
            ++x;
        }
    }
    const QVector3D ground = vectorOf(std::ranges::max(bins, {}, &Bin::count).example);
    const auto offset = [&](const Bin& bin) { return vectorOf(bin.example) - ground; };
    const auto boldness = [&](const Bin& bin) { return std::sqrt(double(bin.count)) * offset(bin).lengthSquared(); };
    const auto isShadeOf = [&](const Bin& bin, const Bin& other) {
        return QVector3D::dotProduct(offset(bin).normalized(), offset(other).normalized()) > 0.9F;
    };
    const auto inkOf = [&](const Bin& colour) {
        double ink = 0;
        for (const Bin& bin : bins)
            ink += isShadeOf(bin, colour) ? double(bin.count) * offset(bin).length() / offset(colour).length() : 0;
        return ink;
    };

    // A solution may be bolder than the walls, but it lies between them.
    const Bin boldest = std::ranges::max(bins, {}, boldness);
    const auto around = [&](const Bin& bin) {
        constexpr int fringe = 2;
        return bin.left < boldest.left - fringe && bin.right > boldest.right + fringe && !isShadeOf(bin, boldest)
                   ? boldness(bin)
                   : 0;
    };
    const Bin outer = std::ranges::max(bins, {}, around);
    const bool isSolution = around(outer) > boldness(boldest) / 16 && inkOf(outer) > inkOf(boldest) / 2;
    return {ground, vectorOf((isSolution ? outer : boldest).example)};
}

bool isColourful(QVector3D colour)
{
    const auto [least, most] = std::minmax({colour.x(), colour.y(), colour.z()});
    return most - least > 60;
}

} // namespace

Ink::Ink(const QImage& picture, bool invert, Progress& progress)
    : m_shares(picture.size(), QImage::Format_Grayscale8), m_hues(picture.size(), QImage::Format_Grayscale8)
{
    const QImage flat = flattened(picture);
    const auto [ground, drawn] = mainColours(flat);
    const bool groundIsDark = QVector3D::dotProduct(ground - drawn, {11, 16, 5}) < 0;
    const auto [light, dark] = groundIsDark ? std::pair(drawn, ground) : std::pair(ground, drawn);
    const QVector3D axis = dark - light;
    const float contrast = std::max(axis.lengthSquared(), 1.0F);
    // JPEG smears colour far more than it does lightness.
    const float farOffAxis = isColourful(axis) ? 11000 : std::clamp(contrast / 16, 900.0F, 4000.0F);

    const bool wallsAreRed = drawn.x() > std::max(drawn.y(), drawn.z()) + 60;

    // Pixels of a third colour are floor whichever way round the other two turn out to be.
    std::vector<bool> isThird(std::size_t(flat.width()) * flat.height());
    for (int y = 0; y < flat.height(); ++y) {
        progress.report(y, flat.height());
        uchar* shares = m_shares.scanLine(y);
        uchar* hues = m_hues.scanLine(y);
        for (int x = 0; const QRgb pixel : pixelsOf(flat, y)) {
            const QVector3D offset = vectorOf(pixel) - light;
            const float along = QVector3D::dotProduct(offset, axis) / contrast;
            const QVector3D aside = offset - along * axis;
            shares[x] = uchar(std::clamp(along, 0.0F, 1.0F) * 255);
            hues[x] = Plain;
            if (aside.lengthSquared() > farOffAxis) [[unlikely]] {
                hues[x] = hueOf(pixel, wallsAreRed);
                isThird[std::size_t(y) * flat.width() + x] = true;
                shares[x] = groundIsDark ? 255 : 0;
            }
            ++x;
        }
    }

    m_wallsAreDark = isWrongWayRound() == invert;
    for (int y = 0; (groundIsDark || !m_wallsAreDark) && y < flat.height(); ++y) {
        uchar* shares = m_shares.scanLine(y);
        for (int x = 0; x < flat.width(); ++x)
            shares[x] = isThird[std::size_t(y) * flat.width() + x] ? 0 : m_wallsAreDark ? shares[x] : 255 - shares[x];
    }
    m_bounds = withoutCaptions(*this, boundsOf(true));
}

Ink::Hue Ink::hueOf(QRgb pixel, bool ignoresRed)
{
    const int red = qRed(pixel);
    const int green = qGreen(pixel);
    const int blue = qBlue(pixel);
    if (green > red + 40 && green > blue + 15)
        return Green;
    return !ignoresRed && red > green + 70 && red > blue + 50 && green < 130 ? Red : Plain;
}

QRect Ink::boundsOf(bool wall) const
{
    QRect bounds;
    const auto matches = [wall](uchar share) { return (share > 127) == wall; };
    for (int y = 0; y < m_shares.height(); ++y) {
        const std::span shares(row(y), m_shares.width());
        const auto first = std::ranges::find_if(shares, matches);
        if (first != shares.end())
            bounds |= QRect(QPoint(int(first - shares.begin()), y),
                            QPoint(int(shares.rend() - std::find_if(shares.rbegin(), shares.rend(), matches)) - 1, y));
    }
    return bounds;
}

double Ink::borderShare(const QRect& box, double neutral) const
{
    // Each side at its best within a few pixels, since a blurred edge or a stray pixel moves the box.
    const int depth = std::clamp(std::min(box.width(), box.height()) / 100, 0, 3);
    std::array<double, 4> sides{neutral, neutral, neutral, neutral};
    for (int in = 0; in <= depth; ++in) {
        const QRectF edge = QRectF(box).adjusted(in, in, -in, -in);
        const std::array strips{edge.adjusted(0, 0, 0, 1 - edge.height()), edge.adjusted(0, edge.height() - 1, 0, 0),
                                edge.adjusted(0, 0, 1 - edge.width(), 0), edge.adjusted(edge.width() - 1, 0, 0, 0)};
        for (std::size_t side = 0; side < sides.size(); ++side)
            sides[side] = std::ranges::max(sides[side], meanIn(strips[side]), {},
                                           [neutral](double share) { return std::abs(share - neutral); });
    }
    return (sides[0] + sides[1] + sides[2] + sides[3]) / 4;
}

/// Dark is wall, unless the light colour is drawn in thin lines or is the one that closes the maze in.
bool Ink::isWrongWayRound() const
{
    const QRect dark = withoutCaptions(*this, boundsOf(true));
    const QRect light = boundsOf(false);
    if (dark.isEmpty() || light.isEmpty())
        return false;
    const double lightOutline = 1 - borderShare(light);
    if (meanIn(light) > 0.62 && (meanIn(light) > 0.75 ? borderShare(light, 1) < 0.6 : lightOutline > 0.5) &&
        std::min(light.width(), light.height()) >= 24)
        return true;
    if (meanIn(dark) < 0.38)
        return false;
    // A uniform frame is either the border or a margin. It is a margin if what it holds has a border of its own.
    const double outer = borderShare(rect());
    if (outer > 0.5) {
        const auto depthFrom = [&](int x, int step) {
            int depth = 0;
            while (depth < std::min(light.width(), light.height()) && row(light.top() + depth)[x + step * depth] <= 127)
                ++depth;
            return depth;
        };
        // A border of blocks is as thick as the corridor within it.
        const int corridor = std::max(depthFrom(light.left(), 1), depthFrom(light.right(), -1));
        return light != rect() && outer > 0.99 && lightOutline > 0.95 &&
               std::min(light.width(), light.height()) >= 24 && 3 * std::abs(corridor - light.top()) > corridor + 1;
    }
    return outer < 0.1 && borderShare(dark) < 0.9 && meanIn(dark) > 0.44;
}

double Ink::meanIn(const QRectF& box) const
{
    const auto range = [](double from, double to, int size) {
        const int first = int(std::ceil(from - 0.5));
        const int last = int(std::ceil(to - 0.5)) - 1;
        const int middle = int(std::floor((from + to) / 2));
        return std::pair(std::clamp(first <= last ? first : middle, 0, size - 1),
                         std::clamp(first <= last ? last : middle, 0, size - 1));
    };
    const auto [left, right] = range(box.left(), box.right(), m_shares.width());
    const auto [top, bottom] = range(box.top(), box.bottom(), m_shares.height());
    std::int64_t sum = 0;
    for (int y = top; y <= bottom; ++y) {
        for (const uchar share : std::span(row(y) + left, right - left + 1))
            sum += share;
    }
    return double(sum) / (255.0 * (right - left + 1) * (bottom - top + 1));
}

std::vector<QPointF> Ink::spots(bool green, double least, double most) const
{
    const Hue hue = green ? Green : Red;
    QImage unseen = m_hues.copy();
    std::vector<std::pair<int, QPointF>> found;
    std::vector<QPoint> patch;
    const auto take = [&](QPoint pixel) {
        if (rect().contains(pixel) && unseen.scanLine(pixel.y())[pixel.x()] == hue) {
            unseen.scanLine(pixel.y())[pixel.x()] = Plain;
            patch.push_back(pixel);
        }
    };
    for (int y = 0; y < unseen.height(); ++y) {
        const std::span hues(unseen.constScanLine(y), unseen.width());
        for (auto at = hues.begin(); (at = std::find(at, hues.end(), hue)) != hues.end(); patch.clear()) {
            take({int(at - hues.begin()), y});
            QRect box;
            for (std::size_t next = 0; next < patch.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
                box |= QRect(patch[next], QSize(1, 1));
                for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)})
                    take(patch[next] + step);
            }
            const auto [shorter, longer] = std::minmax({box.width(), box.height()});
            if (shorter >= least && longer <= most && longer <= 2 * shorter &&
                5 * std::ssize(patch) >= 2 * shorter * longer)
                found.emplace_back(int(patch.size()), QRectF(box).center());
        }
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<int, QPointF>::first);
    std::vector<QPointF> centres;
    centres.reserve(found.size());
    for (const auto& spot : found)
        centres.push_back(spot.second);
    return centres;
}

} // namespace mazewright
