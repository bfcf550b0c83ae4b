#include "render/GameMarks.h"

#include "render/Characters.h"

namespace mazewright {
namespace {

void strokeWalk(QPainter& painter, const Projection& projection, std::span<const Place> route, int level)
{
    const QRectF view = QRectF(painter.viewport()).adjusted(-20, -20, 20, 20);
    QList<QLineF> lines;
    for (std::size_t from = 0, to = 1; to < route.size(); ++to) {
        const QLineF line(projection.map(route[from].at), projection.map(route[to].at));
        const bool isShown = route[from].level == level && route[to].level == level;
        if (isShown && line.length() < 2 && to + 1 < route.size())
            continue;
        if (isShown && view.intersects(QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1)))
            lines << line;
        from = to;
    }
    painter.drawLines(lines);
}

} // namespace

Point shownPoint(const Actor& actor, double lag)
{
    return {std::lerp(actor.place.at.x, actor.before.x, lag), std::lerp(actor.place.at.y, actor.before.y, lag)};
}

void paintScene(QPainter& painter, const Projection& projection, const Scene& scene, const Automaton::State& state,
                double lag, double clock)
{
    constexpr double underBridge = 0.3;
    const double radius = std::max(projection.scale * 0.36, 10.0);
    const QRectF view = QRectF(painter.viewport()).adjusted(-radius, -radius, radius, radius);
    const auto paint = [&](PieceKind kind, int level, const Pose& pose) {
        if (level == scene.runner.place.level && view.contains(pose.centre))
            paintPiece(painter, kind, pose);
    };
    for (const Fruit& fruit : *scene.fruit)
        paint(PieceKind::Fruit, fruit.place.level, {projection.map(fruit.place.at), radius});
    for (const auto& [kind, actors] :
         {std::pair(PieceKind::Rival, &scene.rivals), std::pair(PieceKind::Ghost, &scene.ghosts)}) {
        for (const Actor& actor : *actors) {
            painter.setOpacity(actor.place.isUnder ? underBridge : 1);
            paint(kind, actor.place.level, {projection.map(shownPoint(actor, lag)), radius, actor.heading, clock});
        }
    }

    const double seconds = std::max(0.0, scene.stateSeconds + clock - scene.seconds);
    const bool isRecovering = scene.isSafe && scene.ghostHits > 0 && scene.ending == Ending::None;
    painter.setOpacity(scene.runner.place.isUnder ? underBridge : isRecovering ? 0.6 : 1);
    paintRunner(painter, state.animation,
                {projection.map(shownPoint(scene.runner, lag)), radius, scene.runner.heading, seconds},
                state.movement == Movement::Jump ? jumpHeight(seconds) : 0);
    painter.setOpacity(1);
}

void paintPlan(QPainter& painter, const Projection& projection, const Colours& colours, const Plan& plan)
{
    constexpr std::size_t mostShown = 3000; // More would cost frames, and show nothing more.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(QColor(mix(colours.floor, colours.path, 80)), 0));
    const std::vector<SightLog::Node>& nodes = plan.sights.nodes;
    for (const auto [from, to] : std::span(plan.sights.lines).first(std::min(plan.sights.lines.size(), mostShown)))
        painter.drawLine(projection.map(nodes[from].point()), projection.map(nodes[to].point()));
    for (const SightLog::Node& node : std::span(nodes).first(std::min(nodes.size(), mostShown)))
        painter.fillRect(QRectF(projection.map(node.point()) - QPointF(2, 2), QSizeF(4, 4)), QColor(colours.path));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(colours.goal), 1.5, Qt::DashLine));
    painter.setBrush(QColor::fromRgba((colours.goal & RGB_MASK) | 0x22000000));
    for (const FreeSpace::Box& square : plan.ghostSquares)
        painter.drawRect(QRectF(projection.map(square.low), projection.map(square.high)));

    std::vector<Place> route(plan.route.size());
    std::ranges::transform(plan.route, route.begin(), [](Point point) { return Place{point}; });
    painter.setPen(QPen(QColor(colours.path), 3, Qt::SolidLine, Qt::RoundCap));
    strokeWalk(painter, projection, route, 0);
}

void paintReview(QPainter& painter, const Projection& projection, const Colours& colours, const Review& review,
                 int level)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(colours.secondPath), 6, Qt::SolidLine, Qt::RoundCap));
    strokeWalk(painter, projection, review.walked, level);
    painter.setPen(QPen(QColor(colours.path), 2.5, Qt::SolidLine, Qt::RoundCap));
    strokeWalk(painter, projection, review.shortest, level);
}

} // namespace mazewright
