#include "play/Autopilot.h"

#include "play/strategies/CellRoute.h"
#include "play/strategies/Dodging.h"
#include "search/Solution.h"

namespace mazewright {
namespace {

constexpr double spareRoom = 0.03;

/// In a chase, fruit just inside a box can be eaten from outside.
std::optional<Place> approachTo(const Game& game, Place place)
{
    if (game.arena().isReachable(game.arena().cellOf(place)))
        return place;
    std::optional<Place> found;
    const double reach = game.scene().runner.reach;
    forEachCell(Area::of(game.arena().cellOf(place)).grown(int(reach)), place.level, [&](Cell cell) {
        if (!found && game.arena().isReachable(cell) && game.arena().placeOf(cell).isWithin(reach, place))
            found = game.arena().placeOf(cell);
    });
    return found;
}

std::vector<Place> fruitTargetsOf(const Game& game)
{
    std::vector<Place> targets;
    for (const Fruit& fruit : *game.scene().fruit) {
        if (const std::optional<Place> approach = approachTo(game, fruit.place))
            targets.push_back(*approach);
    }
    return targets;
}

std::vector<Place> targetsOf(const Game& game)
{
    std::vector<Place> targets = fruitTargetsOf(game);
    for (const Actor& rival : game.scene().rivals) {
        if (game.arena().isReachable(game.arena().cellOf(rival.place)))
            targets.push_back(rival.place);
    }
    if (targets.empty() && !game.setup().isChase()) {
        for (const Cell goal : game.arena().maze().goals()) {
            if (game.arena().isReachable(goal))
                targets.push_back(game.arena().placeOf(goal));
        }
    }
    return targets;
}

/// The point itself, or the nearest one towards the middle of its cell that has room.
Point withRoom(const FreeSpace& space, Point point, double room)
{
    const auto clamped = [room](double value) {
        return std::clamp(value, std::floor(value) + room, std::floor(value) + 1 - room);
    };
    if (space.contains(point))
        return point;
    const Point inner{clamped(point.x), clamped(point.y)};
    return std::ranges::min({inner, Point{inner.x, point.y}, Point{point.x, inner.y}}, {},
                            [&](Point other) { return space.contains(other) ? distance(point, other) : 1.0; });
}

} // namespace

void Autopilot::play(Game& game, Progress& progress)
{
    const std::optional<Input> input = decide(game, progress);
    game.tick(input.value_or(Input()), progress);
    if (!game.isOver() && (!input || game.scene().seconds >= GameSetup::maxSeconds))
        game.end(input ? Ending::TimeUp : Ending::NothingLeft);
}

std::optional<Input> Autopilot::decide(const Game& game, Progress& progress)
{
    const bool hasHadTheHelm = std::exchange(m_lastTick, game.scene().tick) + 1 == game.scene().tick;
    if (!game.arena().grid().isPlain())
        return decideByCells(game, hasHadTheHelm, progress);
    if (hasHadTheHelm && canKeepRoute(game))
        return follow(game);
    if (game.setup().strategy == Strategy::Tour && (!hasHadTheHelm || game.scene().fruit != m_plannedFor.fruit))
        planTour(game, progress);
    m_plannedFor = game.scene();
    if (m_nextStop && m_nextStop->level == game.scene().runner.place.level) {
        // With ghosts in the way it does better to take whatever is nearest.
        m_plan.ghostSquares = ghostSquares(game);
        if (search(game, spaceOf(game, progress).without(m_plan.ghostSquares), {&m_nextStop->at, 1}, progress).goal >=
            0)
            return follow(game);
    }
    const std::vector<Place> targets = targetsOf(game);
    return targets.empty() ? std::nullopt : replan(game, targets, progress);
}

std::optional<Input> Autopilot::decideByCells(const Game& game, bool hasHadTheHelm, Progress& progress)
{
    const Scene& scene = game.scene();
    const Arena& arena = game.arena();
    const Place runner = scene.runner.place;
    // It changes its mind only in the middle of a cell, and only if something else has moved or gone.
    const bool isAtCentre = runner.isWithin(1e-6, arena.placeOf(arena.cellOf(runner)));
    const bool isStale = scene.fruit != m_plannedFor.fruit || !scene.ghosts.empty() || !m_plannedFor.rivals.empty();
    if (hasHadTheHelm && m_plan.route.size() >= 2 && runner.level == m_plannedFor.runner.place.level &&
        distance(runner.at, m_plan.route.back()) > 1e-6 && (!isAtCentre || !isStale))
        return follow(game);

    m_plannedFor = scene;
    const std::vector<Place> targets = targetsOf(game);
    const auto isHaunted = [&](Cell cell) {
        return std::ranges::any_of(
            scene.ghosts, [&](const Actor& ghost) { return arena.cellOf(ghost.place) == cell || ghost.next == cell; });
    };
    std::vector<Place> route = routeByCells(arena, runner, targets, progress, isHaunted);
    if (route.empty() && !scene.ghosts.empty())
        route = routeByCells(arena, runner, targets, progress);
    if (route.empty())
        return std::nullopt;

    const auto stairs = std::ranges::find_if(route, [&](Place place) { return place.level != runner.level; });
    m_plan.route.resize(stairs - route.begin());
    std::transform(route.begin(), stairs, m_plan.route.begin(), [](Place place) { return place.at; });
    return stairs != route.end() && m_plan.route.size() == 2 && isAtCentre
               ? Input{.climb = stairs->level - runner.level}
               : follow(game);
}

const FreeSpace& Autopilot::spaceOf(const Game& game, Progress& progress)
{
    const int level = game.scene().runner.place.level;
    return m_spaces
        .try_emplace(level, game.arena().maze(), level, game.setup().rules().runnerSize + spareRoom, progress)
        .first->second;
}

void Autopilot::planTour(const Game& game, Progress& progress)
{
    const Place runner = game.scene().runner.place;
    std::vector<Point> stops;
    for (const Place target : fruitTargetsOf(game)) {
        if (target.level == runner.level)
            stops.push_back(target.at);
    }
    const std::optional<Point> first =
        m_tours[runner.level].firstStop(game.arena().space(runner.level), runner.at, std::move(stops), progress);
    m_nextStop = first ? std::optional(Place{*first, runner.level}) : std::nullopt;
}

/// Where nothing else moves, a new search would only find the same route. In a vast maze it waits for a cause.
bool Autopilot::canKeepRoute(const Game& game) const
{
    constexpr std::int64_t greatEffort = 20'000;
    const Scene& scene = game.scene();
    if (m_plan.route.size() < 2 || scene.runner.place.isWithin(1e-6, {m_plan.route.back(), scene.runner.place.level}) ||
        !scene.runner.place.isWithin(1e-6, {m_plan.route.front(), m_plannedFor.runner.place.level}) ||
        scene.fruit != m_plannedFor.fruit || scene.rivals.size() != m_plannedFor.rivals.size())
        return false;
    if (scene.ghosts.empty() && scene.rivals.empty())
        return !m_logsSights || m_effort > greatEffort;
    const auto isNear = [&](const Actor& actor) { return actor.place.isWithin(4, scene.runner.place); };
    return m_effort > greatEffort && std::ranges::none_of(scene.ghosts, isNear) &&
           std::ranges::none_of(scene.rivals, isNear);
}

std::optional<Input> Autopilot::replan(const Game& game, std::span<const Place> targets, Progress& progress)
{
    const FreeSpace& space = spaceOf(game, progress);
    std::vector<Point> goals;
    for (const Place target : targets) {
        if (target.level == game.scene().runner.place.level)
            goals.push_back(withRoom(space, target.at, game.setup().rules().runnerSize + spareRoom));
    }

    m_plan.ghostSquares = ghostSquares(game);
    const bool hasGhosts = !m_plan.ghostSquares.empty();
    if (hasGhosts && search(game, space.without(m_plan.ghostSquares), goals, progress).goal >= 0) {
        m_isBreakingOut = false;
        return follow(game);
    }
    if (search(game, space, goals, progress).goal < 0)
        return headForStairs(game, targets, progress);
    if (hasGhosts && !m_isBreakingOut && isThreatened(game)) {
        if (const std::optional<double> heading = headingAwayFromGhosts(game)) {
            m_plan.route.clear();
            return Input{heading};
        }
        m_isBreakingOut = true;
    }
    return follow(game);
}

std::optional<Input> Autopilot::headForStairs(const Game& game, std::span<const Place> targets, Progress& progress)
{
    const Arena& arena = game.arena();
    const Cell here = game.arena().cellOf(game.scene().runner.place);
    const Distances distances(arena.grid(), arena.indexOf(here), progress);
    const Place nearest = std::ranges::min(
        targets, {}, [&](Place target) { return distances[arena.indexOf(game.arena().cellOf(target))]; });
    Cell stairs = here;
    for (const CellIndex index : distances.pathTo(arena.grid(), arena.indexOf(game.arena().cellOf(nearest)))) {
        const Cell cell = arena.maze().size().cellAt(index);
        if (cell.z == here.z) {
            stairs = cell;
        } else if (stairs == here) {
            return Input{.climb = cell.z - here.z};
        } else {
            const Place target = game.arena().placeOf(stairs);
            return replan(game, {&target, 1}, progress);
        }
    }
    return std::nullopt;
}

Route Autopilot::search(const Game& game, const FreeSpace& space, std::span<const Point> goals, Progress& progress)
{
    const Place runner = game.scene().runner.place;
    const Point start = withRoom(spaceOf(game, progress), runner.at, game.setup().rules().runnerSize + spareRoom);
    m_plan.sights = {.level = runner.level};
    Route route =
        goals.empty() ? Route() : shortestRoute(space, start, goals, m_logsSights ? &m_plan.sights : nullptr, progress);
    m_effort = route.examined;
    m_plan.route = route.points;
    if (route.goal >= 0 && distance(start, runner.at) > 1e-3)
        m_plan.route.insert(m_plan.route.begin(), runner.at);
    return route;
}

Input Autopilot::follow(const Game& game)
{
    const Actor& runner = game.scene().runner;
    std::vector<Point>& route = m_plan.route;
    while (route.size() > 2 && distance(runner.place.at, route[1]) < 1e-6)
        route.erase(route.begin());
    const Point corner = route[std::min<std::size_t>(1, route.size() - 1)];
    route.front() = towards(runner.place.at, corner, runner.speed * game.setup().rules().tick);
    const double heading = headingOf(runner.place.at, corner);
    return {.heading = heading, .limit = distance(runner.place.at, corner), .jump = shouldJump(game, heading)};
}

} // namespace mazewright
