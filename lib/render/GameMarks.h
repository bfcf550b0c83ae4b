// A game in progress, drawn over its maze.
#pragma once

#include "play/Autopilot.h"
#include "render/RenderRequest.h"

class QPainter;

namespace mazewright {

/// `lag` is how far the picture is behind the scene, from 0 to 1 tick.
Point shownPoint(const Actor& actor, double lag);

/// `clock` is the game's time, and runs on after its end to keep the last animation alive.
void paintScene(QPainter& painter, const Projection& projection, const Scene& scene, const Automaton::State& state,
                double lag, double clock);
void paintPlan(QPainter& painter, const Projection& projection, const Colours& colours, const Plan& plan);
void paintReview(QPainter& painter, const Projection& projection, const Colours& colours, const Review& review,
                 int level);

} // namespace mazewright
