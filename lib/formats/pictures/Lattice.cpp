#include "formats/pictures/Lattice.h"

#include <complex>
#include <numbers>
#include <numeric>

namespace mazewright {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// What the picture looks like along one axis.
struct Profile
{
    int from = 0; ///< Of the walls' bounds.
    int to = 0;
    /// How much wall begins and ends at each boundary between pixels.
    std::array<std::vector<double>, 2> edges;
    /// How often runs of floor and of wall have each length.
    std::array<std::vector<std::int64_t>, 2> runs;

    /// The usual length among the shortest runs, or 0. One in `noise` runs may be shorter still.
    double shortRun(bool wall, int noise = 8) const
    {
        const std::vector<std::int64_t>& counts = runs[wall];
        const std::int64_t total = std::accumulate(counts.begin(), counts.end(), std::int64_t(0));
        std::size_t shortest = 0;
        for (std::int64_t seen = 0; shortest < counts.size() && noise * (seen += counts[shortest]) <= total;)
            ++shortest;
        double sum = 0;
        double count = 0;
        for (std::size_t length = shortest; length < counts.size() && length <= shortest * 13 / 10 + (shortest > 1);
             ++length) {
            sum += double(length * counts[length]);
            count += double(counts[length]);
        }
        return count > 0 ? sum / count : 0;
    }
};

Profile profileOf(const Ink& ink, bool across, Progress& progress)
{
    constexpr int mostLines = 1000;
    const QRect bounds =
        across ? ink.bounds() : QRect(ink.bounds().y(), ink.bounds().x(), ink.bounds().height(), ink.bounds().width());
    const int length = across ? ink.rect().width() : ink.rect().height();
    Profile profile{bounds.left(), bounds.right() + 1, {}, {}};
    profile.edges.fill(std::vector<double>(length + 1));
    profile.runs.fill(std::vector<std::int64_t>(length + 1));
    const std::ptrdiff_t rowStride = ink.rect().height() > 1 ? ink.row(1) - ink.row(0) : 0;
    const std::ptrdiff_t stride = across ? 1 : rowStride;

    // Lines at uneven distances, so that they cannot all fall on walls.
    for (int line = 0; line < std::min(bounds.height(), mostLines); ++line) {
        progress.throwIfCancelled();
        const int offset =
            bounds.height() <= mostLines ? line : int(std::fmod(line * std::numbers::phi, 1) * bounds.height());
        const uchar* pixels = ink.row(0) + (bounds.top() + offset) * (across ? rowStride : 1);
        int began = profile.from;
        for (int at = std::max(profile.from - 1, 1); at < std::min(profile.to + 2, length); ++at) {
            const int before = pixels[(at - 1) * stride];
            const int here = pixels[at * stride];
            if (std::abs(here - before) > 24)
                profile.edges[here < before][at] += std::abs(here - before);
            if ((here > 127) != (before > 127) && at > began && at <= profile.to)
                ++profile.runs[before > 127][at - std::exchange(began, at)];
        }
    }
    return profile;
}

/// The mean direction of the edges on a dial that turns once for each pitch: its length is 1 if all are in step.
std::array<std::complex<double>, 2> phasesOf(const Profile& profile, double pitch)
{
    std::array<std::complex<double>, 2> phases;
    const std::complex<double> turn = std::polar(1.0, fullTurn / pitch);
    for (std::size_t kind = 0; kind < phases.size(); ++kind) {
        double x = 1;
        double y = 0;
        double total = 1e-9;
        for (const double weight : profile.edges[kind]) {
            phases[kind] += std::complex(weight * x, weight * y);
            total += weight;
            y = std::exchange(x, x * turn.real() - y * turn.imag()) * turn.imag() + y * turn.real();
        }
        phases[kind] /= total;
    }
    return phases;
}

/// The best ruling with a pitch near the guess, if the edges keep step with it.
std::optional<GridLines> rule(const Profile& profile, Drawing drawing, double guess, Progress& progress)
{
    const double extent = profile.to - profile.from;
    if (guess < (drawing == Drawing::Lines ? 2.9 : 1.9) || guess > extent)
        return std::nullopt;
    const auto fitOf = [&](double cycles) {
        const auto [begins, ends] = phasesOf(profile, extent / cycles);
        return drawing == Drawing::Lines ? (std::abs(begins) + std::abs(ends)) / 2 : std::abs(begins + ends) / 2;
    };
    std::pair best(0.0, extent / guess);
    const double spread = best.second * std::clamp(0.8 / guess, 0.08, 0.2);
    for (const auto& [reach, step] : {std::pair(spread, std::min(0.25, spread / 8)), std::pair(0.25, 0.01)}) {
        const double centre = best.second;
        for (int index = -int(reach / step); index <= int(reach / step); ++index) {
            progress.throwIfCancelled();
            if (const double cycles = centre + index * step; cycles > 0.7)
                best = std::max(best, std::pair(fitOf(cycles), cycles));
        }
    }
    const double pitch = extent / best.second;
    // Blur and the rounding to pixels put a small pitch out of step too.
    if (best.first < (pitch < 7 ? 0.5 : 0.72))
        return std::nullopt;

    const auto [begins, ends] = phasesOf(profile, pitch);
    const auto positionOf = [&](std::complex<double> phase) { return std::arg(phase) / fullTurn * pitch; };
    const double wall =
        drawing == Drawing::Lines ? std::fmod(positionOf(ends) - positionOf(begins) + 2 * pitch, pitch) : 0;
    const double line = drawing == Drawing::Lines ? positionOf(begins) + wall / 2 : positionOf(begins + ends);
    const double first = std::round((profile.from + wall / 2 - line) / pitch);
    const double last = std::round((profile.to - wall / 2 - line) / pitch);
    if (last <= first || wall > 0.46 * pitch)
        return std::nullopt;
    return GridLines{line + first * pitch, pitch, int(last - first), wall};
}

GridLines evenRuling(const Profile& profile, int count, double wall)
{
    return {profile.from + wall / 2, (profile.to - profile.from - wall) / count, count, wall};
}

std::optional<Lattice> search(const std::array<Profile, 2>& profiles, Drawing drawing, int noise, Progress& progress)
{
    const auto shortest = [&](bool wall) {
        const auto [low, high] = std::minmax({profiles[0].shortRun(wall, noise), profiles[1].shortRun(wall, noise)});
        return low > 0 ? low : high;
    };
    const double wall = shortest(true);
    const double floor = shortest(false);
    const bool areAlike = std::max(wall, floor) < 1.45 * std::min(wall, floor);
    const double guess = drawing == Drawing::Lines ? wall + floor
                         : areAlike                ? (wall + floor) / 2
                                                   : std::min(wall, floor);
    // In a sparse maze even the shortest runs span several cells.
    for (int cells = 1; cells <= (drawing == Drawing::Lines ? 4 : 2); ++cells) {
        const std::optional<GridLines> across = rule(profiles[0], drawing, guess / cells, progress);
        std::optional<GridLines> down = across ? rule(profiles[1], drawing, guess / cells, progress) : std::nullopt;
        if (across && !down && cells == 1)
            down = rule(profiles[1], drawing,
                        drawing == Drawing::Lines ? profiles[1].shortRun(true) + profiles[1].shortRun(false)
                                                  : profiles[1].shortRun(true),
                        progress);
        // The edges of blocks keep step with any fraction of their size too.
        if (across && down && std::max(across->count, down->count) > 1 &&
            (drawing != Drawing::Lines || wall < 0.7 * across->pitch))
            return Lattice{drawing, *across, *down};
    }
    return std::nullopt;
}

} // namespace

Lattice findLattice(const Ink& ink, const ImportOptions& options, Progress& progress)
{
    const std::array profiles{profileOf(ink, true, progress), profileOf(ink, false, progress)};
    const auto isFine = [](const Profile& profile) {
        return profile.shortRun(true) < 1.2 && profile.shortRun(false) < 1.2;
    };
    const bool hasNoRoom =
        (isFine(profiles[0]) && isFine(profiles[1])) || std::max(ink.rect().width(), ink.rect().height()) < 16;

    std::optional<Lattice> found;
    for (const int noise : {8, 3}) {
        for (const Drawing drawing : {Drawing::Lines, Drawing::Blocks}) {
            if (!found && (options.drawing == drawing || (options.drawing == Drawing::Unknown && !hasNoRoom)))
                found = search(profiles, drawing, noise, progress);
        }
    }
    const Drawing drawing = found ? found->drawing : options.drawing;
    if (drawing == Drawing::Unknown || drawing == Drawing::Pixels) {
        // A margin of floor would be a way round the maze, so it is left out if the maze has a border.
        const QRect bounds = ink.bounds();
        const bool hasMargin = ink.rect().adjusted(1, 1, -1, -1).contains(bounds) &&
                               ink.meanIn(QRectF(bounds.topLeft(), QSizeF(bounds.width(), 1))) > 0.8;
        const QRect box = hasMargin ? bounds : ink.rect();
        return {Drawing::Pixels,
                {double(box.left()), 1, box.width()},
                {double(box.top()), 1, box.height()},
                drawing == Drawing::Unknown && !hasNoRoom};
    }

    constexpr int anyCount = 10;
    const double wall = drawing == Drawing::Lines ? profiles[0].shortRun(true) : 0;
    Lattice lattice = found.value_or(
        Lattice{drawing, evenRuling(profiles[0], anyCount, wall), evenRuling(profiles[1], anyCount, wall)});
    if (options.columns > 0 && options.columns != lattice.across.count)
        lattice.across = evenRuling(profiles[0], options.columns, lattice.across.wall);
    if (options.rows > 0 && options.rows != lattice.down.count)
        lattice.down = evenRuling(profiles[1], options.rows, lattice.down.wall);
    return lattice;
}

} // namespace mazewright
