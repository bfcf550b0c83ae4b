#include "play/strategies/Dodging.h"

namespace mazewright {
namespace {

bool isDangerous(const Game& game, const Actor& ghost)
{
    return ghost.place.level == game.scene().runner.place.level &&
           (game.setup().isChase() || game.arena().isReachable(game.arena().cellOf(ghost.place)));
}

double distanceToGhosts(const Game& game, Point point)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Actor& ghost : game.scene().ghosts) {
        if (isDangerous(game, ghost))
            least = std::min(least, distance(point, ghost.place.at));
    }
    return least;
}

} // namespace

std::vector<FreeSpace::Box> ghostSquares(const Game& game)
{
    const Point runner = game.scene().runner.place.at;
    std::vector<FreeSpace::Box> squares;
    for (const Actor& ghost : game.scene().ghosts) {
        const auto [x, y] = ghost.place.at;
        const double half =
            std::min(game.setup().rules().ghostSquare, std::max(std::abs(x - runner.x), std::abs(y - runner.y)) - 0.05);
        if (isDangerous(game, ghost) && half > ghost.reach / 2)
            squares.push_back({{x - half, y - half}, {x + half, y + half}});
    }
    return squares;
}

bool isThreatened(const Game& game)
{
    return !game.scene().isSafe &&
           distanceToGhosts(game, game.scene().runner.place.at) < 4 * game.setup().rules().ghostSquare;
}

std::optional<double> headingAwayFromGhosts(const Game& game)
{
    const Actor& runner = game.scene().runner;
    const double stride = runner.speed * game.setup().rules().tick;
    std::optional<double> best;
    double farthest = distanceToGhosts(game, runner.place.at) + stride / 4;
    for (int step = 0; step < 16; ++step) {
        const double heading = step * 22.5;
        const Arena::Stride tried = game.arena().advance(runner.place, heading, stride);
        if (!tried.touchedWall && distanceToGhosts(game, tried.to) > farthest) {
            farthest = distanceToGhosts(game, tried.to);
            best = heading;
        }
    }
    return best;
}

bool shouldJump(const Game& game, double heading)
{
    const Actor& runner = game.scene().runner;
    const bool isInAir = game.automaton().states()[game.scene().state].movement == Movement::Jump;
    return !game.setup().isChase() && !isInAir &&
           distanceToGhosts(game, ahead(runner.place.at, heading, 0.2)) < game.setup().rules().ghostReach + 0.15;
}

} // namespace mazewright
