#include "formats/pictures/Captions.h"

#include <numeric>

namespace mazewright {
namespace {

/// Neighbouring rows, or columns, that all have ink.
struct Band
{
    QRect box;
    std::int64_t ink = 0;
};

/// How many pixels of each row, or of each column, are more than half ink.
std::vector<int> inkCounts(const Ink& ink, const QRect& within, bool ofRows)
{
    std::vector<int> counts(ofRows ? within.height() : within.width());
    const auto addInk = [](int count, uchar share) { return count + share / 128; };
    for (int y = 0; y < within.height(); ++y) {
        const uchar* shares = ink.row(within.top() + y) + within.left();
        if (ofRows)
            counts[y] = std::accumulate(shares, shares + within.width(), 0, addInk);
        else
            std::transform(counts.begin(), counts.end(), shares, counts.begin(), addInk);
    }
    return counts;
}

std::vector<Band> bandsOf(const Ink& ink, const QRect& within, bool ofRows)
{
    const std::vector<int> counts = inkCounts(ink, within, ofRows);
    std::vector<Band> bands;
    for (int at = 0; at < std::ssize(counts); ++at) {
        if (counts[at] == 0)
            continue;
        if (at == 0 || counts[at - 1] == 0)
            bands.emplace_back();
        bands.back().box |= ofRows ? QRect(within.left(), within.top() + at, within.width(), 1)
                                   : QRect(within.left() + at, within.top(), 1, within.height());
        bands.back().ink += counts[at];
    }
    return bands;
}

/// The band with the most ink. A corridor from door to door splits a maze too, but into parts that are flush at both
/// ends, and those stay together.
Band mainBand(const Ink& ink, const QRect& within, bool ofRows)
{
    std::vector<Band> bands = bandsOf(ink, within, ofRows);
    if (bands.size() == 1)
        return bands.front();
    for (Band& band : bands) {
        const std::vector<Band> parts = bandsOf(ink, band.box, !ofRows);
        band.box = parts.front().box | parts.back().box;
    }
    const QRect largest = std::ranges::max(bands, {}, &Band::ink).box;
    Band joined;
    for (const Band& band : bands) {
        const QPoint ends = ofRows ? QPoint(band.box.left() - largest.left(), band.box.right() - largest.right())
                                   : QPoint(band.box.top() - largest.top(), band.box.bottom() - largest.bottom());
        if (ends.manhattanLength() <= 2)
            joined = {joined.box | band.box, joined.ink + band.ink};
    }
    return joined;
}

} // namespace

QRect withoutCaptions(const Ink& ink, const QRect& bounds)
{
    constexpr int leastSide = 48;
    if (bounds.isEmpty())
        return bounds;
    // Once more at the end, for a label at the side that reached past the maze.
    Band maze{bounds};
    for (const bool ofRows : {true, false, true}) {
        maze = mainBand(ink, maze.box, ofRows);
        if (!ofRows && maze.box == bounds)
            return bounds;
    }
    std::int64_t all = 0;
    for (const Band& band : bandsOf(ink, bounds, true))
        all += band.ink;
    const bool isMaze = std::min(maze.box.width(), maze.box.height()) >= leastSide && 5 * maze.ink > 3 * all &&
                        ink.borderShare(maze.box, 0) > 0.7 && ink.meanIn(maze.box) < 0.75;
    return isMaze ? maze.box : bounds;
}

} // namespace mazewright
