// One moment of a game: all that is needed to draw it. It is a value, which another thread may be handed.
#pragma once

#include "maze/Geometry.h"
#include "play/Automaton.h"

#include <memory>

namespace mazewright {

struct Place
{
    Point at;
    int level = 0;
    bool isUnder = false; ///< In a tunnel.

    bool isWithin(double reach, Place other) const
    {
        return level == other.level && isUnder == other.isUnder && distance(at, other.at) <= reach;
    }
    bool operator==(const Place&) const = default;
};

/// The point `length` away in a compass direction.
Point ahead(Point from, double heading, double length);
/// Stops at `to`.
Point towards(Point from, Point to, double length);

struct Actor
{
    Place place;
    Point before = place.at; ///< Where it was a tick ago, to draw what lies between.
    double heading = 90;
    double speed = 0;
    double reach = 0;
    Cell next = {}; ///< The cell whose centre it is walking to.
};

struct Fruit
{
    Place place;
    double weight = 1;
};

/// What a player or the autopilot asks of the runner for one tick.
struct Input
{
    std::optional<double> heading = {}; ///< In compass degrees.
    double limit = 1e9;                 ///< The farthest that it is to go.
    bool crouch = false;
    bool jump = false;
    int climb = 0; ///< Up (1) or down (-1) the stairs that it stands on.
};

enum class Ending { None, Victory, KnockOut, TimeUp, NothingLeft };
template <>
std::span<const Choice<Ending>> choices();

struct Scene
{
    std::int64_t tick = 0;
    double seconds = 0;
    Ending ending = Ending::None;

    Actor runner;
    int state = 0;
    double stateSeconds = 0;
    std::optional<Automaton::Transition> lastTransition = {};
    bool isSafe = true;

    /// Shared between scenes until one is eaten.
    std::shared_ptr<const std::vector<Fruit>> fruit;
    std::vector<Actor> rivals = {};
    std::vector<Actor> ghosts = {};

    double score = 0;
    int energy = 0;
    int eaten = 0;
    int caught = 0;
    int wallHits = 0;
    int ghostHits = 0;
};

/// From 0 on the ground to 1 at the top of the parabola.
double jumpHeight(double secondsInAir);

} // namespace mazewright
