// The graph is never built. A shortest path bends only round corners that it grazes, and only towards the obstacle, so
// on reaching a corner the search looks into that one narrow cone, and sweeps it slab by slab for the next corners.
#include "search/any-angle/AnyAngle.h"

#include "base/ZeroedArray.h"

#include <queue>

namespace mazewright {
namespace {

using FixedPoint = FreeSpace::FixedPoint;

/// Sideways over forwards, both counted away from the eye.
struct Slope
{
    std::int64_t across;
    std::int64_t ahead;

    bool operator<(Slope other) const { return across * other.ahead < other.across * ahead; }
    bool operator<=(Slope other) const { return !(other < *this); }
};

constexpr Slope vertical{0, 1};
constexpr Slope horizontal{1, 0};

/// The part of one quadrant that is worth looking into.
struct Cone
{
    int sx;
    int sy;
    int slab; ///< The first one.
    Slope low = vertical;
    Slope high = horizontal;
};

class RouteFinder
{
public:
    RouteFinder(const FreeSpace& space, std::span<const Point> goals, SightLog* log)
        : m_space(space),
          m_log(log),
          m_firstGoalSlot(4 * std::int64_t(space.intervalCount())),
          m_nodeInSlot(m_firstGoalSlot + goals.size()),
          m_firstGoalOfSlab(space.slabCount() + 1)
    {
        for (int index = 0; index < std::ssize(goals); ++index) {
            const FixedPoint spot = FixedPoint::of(goals[index]);
            for (int slab = std::max(space.slabFrom(spot.y, -1), 0);
                 slab <= std::min(space.slabFrom(spot.y, 1), space.slabCount() - 1); ++slab)
                m_goals.push_back({slab, spot, index});
        }
        std::ranges::sort(m_goals, {}, [](const Goal& goal) { return std::tuple(goal.slab, goal.spot.x, goal.index); });
        for (int slab = 0; slab <= space.slabCount(); ++slab)
            m_firstGoalOfSlab[slab] = int(std::ranges::lower_bound(m_goals, slab, {}, &Goal::slab) - m_goals.begin());
    }

    Route run(Point start, Progress& progress)
    {
        add({FixedPoint::of(start)});
        m_queue.emplace(0, 0);
        Route route;
        while (!m_queue.empty()) {
            m_current = m_queue.top().second;
            m_queue.pop();
            if (std::exchange(m_nodes[m_current].isExamined, true))
                continue;
            progress.report(++route.examined, m_space.intervalCount());
            if (m_log)
                m_log->nodes[m_current].examinedAt = std::uint32_t(route.examined);
            m_eye = m_nodes[m_current];
            if (m_eye.goal >= 0)
                return traceBack(std::move(route));
            if (m_current > 0) {
                look(m_eye.cone);
                continue;
            }
            for (const int sy : {1, -1}) {
                for (const int sx : {1, -1})
                    look({sx, sy, m_space.slabFrom(m_eye.spot.y, sy)});
            }
        }
        return route;
    }

private:
    struct Node
    {
        FixedPoint spot;
        Cone cone = {};
        int goal = -1;
        int parent = -1;
        double length = 0;
        bool isExamined = false;
    };
    struct Goal
    {
        int slab;
        FixedPoint spot;
        int index;
    };
    /// A cone where it enters one interval.
    struct Beam
    {
        int slab;
        int interval;
        Slope low;
        Slope high;
    };
    /// An interval's ends, counted away from the eye.
    struct Ends
    {
        std::int64_t near;
        std::int64_t far;
    };

    void add(const Node& node)
    {
        m_nodes.push_back(node);
        if (m_log)
            m_log->nodes.push_back({float(node.spot.point().x), float(node.spot.point().y)});
    }

    void offer(std::int64_t slot, FixedPoint spot, const Cone& cone, int goal = -1)
    {
        const auto dx = double(spot.x - m_eye.spot.x);
        const auto dy = double(spot.y - m_eye.spot.y);
        const Node node{spot, cone, goal, m_current, m_eye.length + std::sqrt(dx * dx + dy * dy)};
        int& index = m_nodeInSlot[slot];
        if (index == 0) {
            index = int(m_nodes.size());
            add(node);
        } else if (node.length < m_nodes[index].length && !m_nodes[index].isExamined) {
            m_nodes[index] = node;
        } else {
            return;
        }
        m_queue.emplace(node.length, index);
        if (m_log)
            m_log->lines.push_back({m_current, index});
    }

    /// The corner at one end (-1 or 1) of an interval, on the top (-1) or bottom (1) of its slab.
    void offerCorner(int slab, int interval, int end, int side, const Cone& onward)
    {
        const FreeSpace::Interval& ends = m_space.interval(interval);
        offer(4 * std::int64_t(interval) + 2 * (end > 0) + (side > 0),
              {end > 0 ? ends.right : ends.left, m_space.top(slab + (side > 0))}, onward);
    }

    Ends endsOf(int interval, int sx) const
    {
        const std::int64_t left = m_space.interval(interval).left - m_eye.spot.x;
        const std::int64_t right = m_space.interval(interval).right - m_eye.spot.x;
        return sx > 0 ? Ends{left, right} : Ends{-right, -left};
    }

    void look(const Cone& cone)
    {
        if (const int interval = m_space.intervalAt(cone.slab, m_eye.spot.x); interval >= 0)
            m_beams.push_back({cone.slab, interval, cone.low, cone.high});
        if (cone.high.ahead == 0)
            lookAlongEdge(cone);
        while (!m_beams.empty()) {
            const Beam beam = m_beams.back();
            m_beams.pop_back();
            follow(beam, cone.sx, cone.sy);
        }
    }

    /// Along the line between two slabs, to where the first obstacle on either side of it ends.
    void lookAlongEdge(const Cone& cone)
    {
        const int below = cone.slab + (cone.sy < 0);
        if (below <= 0 || below >= m_space.slabCount() || m_space.top(below) != m_eye.spot.y)
            return;
        std::int64_t reach = 0;
        std::optional<std::tuple<std::int64_t, int, int>> nearest;
        for (const int slab : {below - 1, below}) {
            const auto isInSlab = [&](int interval) {
                return interval >= m_space.first(slab) && interval < m_space.first(slab + 1);
            };
            int interval = m_space.intervalFrom(slab, m_eye.spot.x);
            if (isInSlab(interval) && m_space.interval(interval).left <= m_eye.spot.x) {
                reach = std::max(reach, endsOf(interval, cone.sx).far);
                interval += cone.sx;
            } else {
                interval -= cone.sx < 0;
            }
            if (isInSlab(interval) && (!nearest || endsOf(interval, cone.sx).near < std::get<0>(*nearest)))
                nearest = {endsOf(interval, cone.sx).near, slab, interval};
        }
        if (nearest && std::get<0>(*nearest) < reach) {
            const auto [distance, slab, interval] = *nearest;
            const int sy = slab == below ? 1 : -1;
            offerCorner(slab, interval, -cone.sx, -sy, {cone.sx, sy, slab});
        }
    }

    void seeGoals(const Beam& beam, int sx, int sy)
    {
        const FreeSpace::Interval& interval = m_space.interval(beam.interval);
        const auto end = m_goals.begin() + m_firstGoalOfSlab[beam.slab + 1];
        auto goal = std::ranges::lower_bound(m_goals.begin() + m_firstGoalOfSlab[beam.slab], end, interval.left, {},
                                             [](const Goal& candidate) { return candidate.spot.x; });
        for (; goal != end && goal->spot.x <= interval.right; ++goal) {
            const Slope slope{sx * std::int64_t(goal->spot.x - m_eye.spot.x),
                              sy * std::int64_t(goal->spot.y - m_eye.spot.y)};
            if (slope.across >= 0 && slope.ahead >= 0 && beam.low <= slope && slope <= beam.high)
                offer(m_firstGoalSlot + goal->index, goal->spot, {}, goal->index);
        }
    }

    /// Carries a beam through its interval and into those of the next slab.
    void follow(const Beam& beam, int sx, int sy)
    {
        seeGoals(beam, sx, sy);
        const int slab = beam.slab + sy;
        const Ends ends = endsOf(beam.interval, sx);
        const std::int64_t ahead = sy * std::int64_t(m_space.top(beam.slab + (sy > 0)) - m_eye.spot.y);
        const Slope farCorner{ends.far, ahead};
        const Slope high = std::min(beam.high, farCorner);
        if (slab < 0 || slab >= m_space.slabCount() || high < beam.low)
            return;

        const auto entry = std::int32_t(m_eye.spot.x + sx * (beam.low.across * ahead / beam.low.ahead));
        const auto isInSlab = [&](int interval) {
            return interval >= m_space.first(slab) && interval < m_space.first(slab + 1);
        };
        int interval = m_space.intervalFrom(slab, entry);
        for (interval -= sx < 0 && !isInSlab(interval); isInSlab(interval); interval += sx) {
            const Ends next = endsOf(interval, sx);
            const Slope nearCorner{next.near, ahead};
            if (high < nearCorner || next.near >= ends.far)
                return;
            if (Slope{next.far, ahead} < beam.low || next.far <= ends.near)
                continue;
            if (next.near > ends.near && beam.low <= nearCorner)
                offerCorner(slab, interval, -sx, -sy, {sx, sy, slab, vertical, nearCorner});
            if (next.far > ends.far && farCorner <= beam.high)
                offerCorner(beam.slab, beam.interval, sx, sy, {sx, sy, slab, farCorner, horizontal});
            // Straight along an obstacle on the cone's other side, which ends here.
            if (ends.near == 0 && next.near < 0 && beam.low.across == 0)
                offerCorner(beam.slab, beam.interval, -sx, sy, {-sx, sy, slab});
            m_beams.push_back({slab, interval, std::max(beam.low, nearCorner), std::min(high, {next.far, ahead})});
        }
    }

    Route traceBack(Route route) const
    {
        std::vector<FixedPoint> spots;
        for (int node = m_current; node >= 0; node = m_nodes[node].parent) {
            const FixedPoint next = m_nodes[node].spot;
            const auto isOnTheWay = [&](FixedPoint last, FixedPoint before) {
                return std::int64_t(last.x - before.x) * (next.y - last.y) ==
                       std::int64_t(last.y - before.y) * (next.x - last.x);
            };
            if (spots.size() > 1 && isOnTheWay(spots.back(), spots[spots.size() - 2]))
                spots.pop_back();
            if (spots.empty() || spots.back() != next)
                spots.push_back(next);
        }
        std::transform(spots.rbegin(), spots.rend(), std::back_inserter(route.points),
                       [](FixedPoint spot) { return spot.point(); });
        route.goal = m_eye.goal;
        route.length = m_eye.length / FreeSpace::unit;
        return route;
    }

    const FreeSpace& m_space;
    SightLog* m_log;
    std::int64_t m_firstGoalSlot; ///< Each interval has four slots for corners, and then each goal has one.
    ZeroedArray<int> m_nodeInSlot;
    std::vector<Goal> m_goals;
    std::vector<int> m_firstGoalOfSlab;
    std::vector<Node> m_nodes;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_queue;
    std::vector<Beam> m_beams;
    int m_current = 0;
    Node m_eye;
};

} // namespace

Route shortestRoute(const FreeSpace& space, Point start, std::span<const Point> goals, SightLog* log,
                    Progress& progress)
{
    return RouteFinder(space, goals, log).run(start, progress);
}

} // namespace mazewright
