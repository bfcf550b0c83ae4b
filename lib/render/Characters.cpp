// Each is drawn around the origin, with a radius of 1.
#include "render/Characters.h"

#include "play/Scene.h"

#include <QPainterPath>

#include <numbers>

namespace mazewright {
namespace {

constexpr QColor pupilInk(0x1f, 0x26, 0x37);
constexpr QColor runnerYellow(0xff, 0xc5, 0x31);
constexpr QColor runnerBrown(0x8a, 0x55, 0x00);

enum class Eyes { Open, Happy, Crossed };

QPen strokeOf(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

double swing(double seconds, double perSecond)
{
    return std::sin(2 * std::numbers::pi * seconds * perSecond);
}

QPointF gazeOf(double heading)
{
    const Point gaze = ahead({}, heading, 1);
    return {gaze.x, gaze.y};
}

void takePose(QPainter& painter, const Pose& pose)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(pose.centre);
    painter.scale(pose.radius, pose.radius);
    painter.setPen(Qt::NoPen);
}

void paintEyes(QPainter& painter, QPointF gaze, Eyes eyes = Eyes::Open)
{
    for (const double side : {-0.34, 0.34}) {
        const QPointF eye = QPointF(side, -0.2) + 0.16 * gaze;
        painter.setPen(eyes == Eyes::Open ? QPen(Qt::NoPen) : strokeOf(pupilInk, 0.12));
        if (eyes == Eyes::Happy) {
            painter.drawArc(QRectF(eye - QPointF(0.17, 0.1), QSizeF(0.34, 0.34)), 0, 180 * 16);
        } else if (eyes == Eyes::Crossed) {
            painter.drawLine(eye - QPointF(0.14, 0.14), eye + QPointF(0.14, 0.14));
            painter.drawLine(eye - QPointF(0.14, -0.14), eye + QPointF(0.14, -0.14));
        } else {
            painter.setBrush(Qt::white);
            painter.drawEllipse(eye, 0.25, 0.3);
            painter.setBrush(pupilInk);
            painter.drawEllipse(eye + 0.11 * gaze, 0.13, 0.15);
        }
    }
}

void paintFruit(QPainter& painter)
{
    painter.setBrush(QColor(0xf0, 0x6a, 0x1d));
    painter.drawEllipse(QPointF(-0.16, 0.12), 0.46, 0.54);
    painter.drawEllipse(QPointF(0.16, 0.12), 0.46, 0.54);
    painter.setBrush(QColor(255, 255, 255, 120));
    painter.drawEllipse(QPointF(-0.3, -0.06), 0.1, 0.16);
    QPainterPath leaf({0, -0.36});
    leaf.quadTo({0, -0.86}, {0.5, -0.8});
    leaf.quadTo({0.46, -0.36}, {0, -0.36});
    painter.fillPath(leaf, QColor(0x2e, 0x9e, 0x4f));
}

void paintRival(QPainter& painter, const Pose& pose)
{
    const double hop = std::abs(swing(pose.seconds, 1.5));
    painter.translate(0, -0.12 * hop);
    painter.setBrush(QColor(0x14, 0x9c, 0xb0));
    for (const double side : {-1.0, 1.0})
        painter.drawEllipse(QPointF(0.58 * side, -0.62), 0.34, 0.34);
    painter.drawEllipse(QPointF(0, 0.05), 0.84, 0.74 + 0.06 * hop);
    paintEyes(painter, gazeOf(pose.heading));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(-0.16, 0.32, 0.32, 0.28), 0.06, 0.06);
}

void paintGhost(QPainter& painter, const Pose& pose)
{
    painter.translate(0, 0.07 * swing(pose.seconds, 0.8));
    const double tail = 0.25 * swing(pose.seconds, 1.2);
    QPainterPath body({-0.82, -0.1});
    body.arcTo(-0.82, -0.95, 1.64, 1.7, 180, -180);
    body.cubicTo({0.82, 0.6}, {0.3, 0.95}, {-0.75 + tail, 1});
    body.cubicTo({-0.3, 0.6}, {-0.82, 0.5}, {-0.82, -0.1});
    painter.fillPath(body, QColor(0xa2, 0x5c, 0xe0));
    paintEyes(painter, gazeOf(pose.heading));
    painter.setBrush(pupilInk);
    painter.drawEllipse(QPointF(0.04, 0.36), 0.12, 0.16);
}

/// Where an animation has the runner's parts at one moment.
struct Limbs
{
    double lift = 0;
    double squash = 0; ///< Wider and lower; below 0 taller.
    double tilt = 0;   ///< In degrees.
    double stride = 0;
    QPointF leftHand{-0.95, 0.3};
    QPointF rightHand{0.95, 0.3};
    Eyes eyes = Eyes::Open;
};

Limbs limbsOf(Animation animation, double seconds, QPointF gaze)
{
    const double share = std::min(seconds / durationOf(animation), 1.0);
    const double step = swing(seconds, 2.5);
    const QPointF raised(0.95, -0.75);
    switch (animation) {
    case Animation::Wave:
        return {.tilt = -6, .rightHand = raised + QPointF(0.2 * step, 0), .eyes = Eyes::Happy};
    case Animation::Drop:
        return {.lift = 3 * (1 - share) * (1 - share) * std::abs(std::cos(share * 7.85)),
                .squash = 0.15 * swing(share, 2) * (1 - share)};
    case Animation::Guard:
        return {.squash = 0.04 * swing(seconds, 0.8), .leftHand = {-0.6, 0.45}, .rightHand = {0.6, 0.45}};
    case Animation::Walk:
        return {.lift = 0.1 * std::abs(step),
                .tilt = 8 * gaze.x(),
                .stride = 0.22 * step,
                .leftHand = {-0.95, 0.25 - 0.25 * step},
                .rightHand = {0.95, 0.25 + 0.25 * step}};
    case Animation::Crouch:
        return {.squash = 0.32 * std::min(1.0, seconds * 12), .leftHand = {-0.5, -0.8}, .rightHand = {0.5, -0.8}};
    case Animation::Jump:
        return {.squash = -0.15, .stride = 0.2, .leftHand = {-1.1, -0.3}, .rightHand = {1.1, -0.3}};
    case Animation::Spin:
        return {.tilt = std::copysign(1440 * seconds, gaze.x() + 0.1),
                .leftHand = {-1.15, 0},
                .rightHand = {1.15, 0},
                .eyes = Eyes::Happy};
    case Animation::Hit:
        return {.squash = 0.12, .tilt = 22 * swing(seconds, 8) * (1 - share), .eyes = Eyes::Crossed};
    case Animation::KnockOut:
        return {.tilt = 90 * std::min(1.0, 3 * share), .eyes = Eyes::Crossed};
    case Animation::Cheer:
        return {.lift = 0.45 * std::abs(swing(seconds, 1.25)),
                .leftHand = {-raised.x(), raised.y()},
                .rightHand = raised,
                .eyes = Eyes::Happy};
    }
    return {};
}

} // namespace

void paintPiece(QPainter& painter, PieceKind kind, const Pose& pose)
{
    takePose(painter, pose);
    if (kind == PieceKind::Fruit)
        paintFruit(painter);
    else if (kind == PieceKind::Rival)
        paintRival(painter, pose);
    else
        paintGhost(painter, pose);
    painter.restore();
}

void paintRunner(QPainter& painter, Animation animation, const Pose& pose, double height)
{
    const QPointF gaze = gazeOf(pose.heading);
    const Limbs limbs = limbsOf(animation, pose.seconds, gaze);
    const double lift = limbs.lift + 1.8 * height;
    takePose(painter, pose);
    painter.setBrush(QColor(0, 0, 0, 50));
    painter.drawEllipse(QPointF(0, 0.92), 0.8 / (1 + lift / 3), 0.2);

    painter.translate(0, 0.85 * limbs.squash - lift);
    painter.scale((1 + limbs.squash / 2) * (1 + height / 4), (1 - limbs.squash) * (1 + height / 4));
    painter.rotate(limbs.tilt);
    painter.setBrush(runnerBrown);
    painter.drawEllipse(QPointF(-0.38, 0.82 + limbs.stride / 2), 0.3, 0.17);
    painter.drawEllipse(QPointF(0.38, 0.82 - limbs.stride / 2), 0.3, 0.17);
    painter.setPen(strokeOf(runnerBrown, 0.09));
    painter.drawLine(QPointF(0, -0.8), QPointF(-0.25 * gaze.x(), -1.12));
    painter.setBrush(runnerYellow);
    painter.drawEllipse(QPointF(-0.25 * gaze.x(), -1.16), 0.12, 0.12);
    painter.drawRoundedRect(QRectF(-0.8, -0.8, 1.6, 1.55), 0.66, 0.66);
    painter.drawEllipse(limbs.leftHand, 0.18, 0.18);
    painter.drawEllipse(limbs.rightHand, 0.18, 0.18);
    const bool isHurt = limbs.eyes == Eyes::Crossed;
    painter.drawArc(QRectF(QPointF(-0.2, isHurt ? 0.3 : 0.08) + 0.14 * gaze, QSizeF(0.4, 0.28)), 0,
                    (isHurt ? 180 : -180) * 16);
    paintEyes(painter, gaze, limbs.eyes);
    painter.restore();
}

} // namespace mazewright
