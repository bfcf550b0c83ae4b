#include "play/strategies/Opponents.h"

#include "search/Solution.h"

namespace mazewright {
namespace {

void fly(Actor& actor, std::span<const Place> targets, double length)
{
    const Place nearest =
        std::ranges::min(targets, {}, [&](Place target) { return distance(actor.place.at, target.at); });
    actor.place = {towards(actor.place.at, nearest.at, length), nearest.level};
}

void walk(Actor& actor, const Distances& distances, const Arena& arena, double length)
{
    while (length > 0) {
        const Point centre = arena.placeOf(actor.next).at;
        const double toCentre = distance(actor.place.at, centre);
        actor.place = {towards(actor.place.at, centre, length), actor.next.z};
        if (const Cell cell = arena.cellOf(actor.place); cell != actor.next && arena.maze().has(cell, Crossing))
            actor.place.isUnder = arena.maze().hasWall(Edge::betweenCells(cell, actor.next));
        length -= toCentre;
        if (length <= 0 || distances[arena.indexOf(actor.next)] <= 0)
            return;
        actor.next = arena.maze().size().cellAt(distances.nearer(arena.grid(), arena.indexOf(actor.next)));
    }
}

} // namespace

void Opponents::move(Scene& scene, const Arena& arena, double seconds, Progress& progress)
{
    if (!scene.rivals.empty()) {
        std::vector<Place> fruit(scene.fruit->size());
        std::ranges::transform(*scene.fruit, fruit.begin(), &Fruit::place);
        move(scene.rivals, fruit, m_ofFruit, arena, seconds, progress);
    }
    if (!scene.ghosts.empty())
        move(scene.ghosts, {&scene.runner.place, 1}, m_ofRunner, arena, seconds, progress);
}

void Opponents::move(std::span<Actor> actors, std::span<const Place> targets, DistanceField& scent, const Arena& arena,
                     double seconds, Progress& progress) const
{
    std::vector<CellIndex> origins(targets.size());
    std::ranges::transform(targets, origins.begin(), [&](Place target) { return arena.indexOf(arena.cellOf(target)); });
    if (!m_passThroughWalls && origins != scent.origins)
        scent = {origins, Distances(arena.grid(), origins, progress)};
    for (Actor& actor : actors) {
        actor.before = actor.place.at;
        if (targets.empty())
            continue;
        if (scent.distances)
            walk(actor, *scent.distances, arena, actor.speed * seconds);
        else
            fly(actor, targets, actor.speed * seconds);
        if (actor.before != actor.place.at)
            actor.heading = headingOf(actor.before, actor.place.at);
    }
}

} // namespace mazewright
