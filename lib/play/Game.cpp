#include "play/Game.h"

#include "play/AutomatonText.h"
#include "play/strategies/CellRoute.h"
#include "search/any-angle/AnyAngle.h"

namespace mazewright {
namespace {

constexpr int chaseSeconds = 100;
constexpr double dashBoost = 2.2;
constexpr double instant = 1e-9; // Absorbs the rounding of summed ticks.

} // namespace

double lengthOf(std::span<const Place> route)
{
    double length = 0;
    for (std::size_t at = 1; at < route.size(); ++at)
        length += distance(route[at - 1].at, route[at].at);
    return length;
}

Status Game::checkLimits(double cells, std::int64_t pieces)
{
    if (cells > maxCells || pieces > maxPieces)
        return Error{Phrase("Play", "A game takes up to %1 cells and %2 pieces.").arg(maxCells).arg(maxPieces)};
    return {};
}

Result<Game> Game::create(const Maze& maze, const GameSetup& setup, Progress& progress)
{
    if (const Status fits = checkLimits(double(totalTileCount(maze.size())), std::ssize(maze.fixtures().pieces)); !fits)
        return fits.error();
    const std::optional<Cell>& start = maze.start();
    if (!start || !maze.isFloor(*start))
        return Error{Phrase("Play", "The runner needs a start on a free cell.")};
    Result<Automaton> automaton = parseAutomaton(setup.automatonText());
    if (!automaton)
        return automaton.error();
    return Game(maze, *start, setup, std::move(*automaton), progress);
}

Game::Game(const Maze& maze, Cell start, const GameSetup& setup, Automaton automaton, Progress& progress)
    : m_setup(setup),
      m_automaton(std::move(automaton)),
      m_arena(maze, start, setup.rules().runnerSize, progress),
      m_opponents(setup.isChase()),
      m_safeUntil(setup.rules().safeSeconds),
      m_walked{m_arena.placeOf(start)},
      m_stops(m_walked)
{
    const Rulebook& rules = setup.rules();
    Random random(setup.seed);
    m_scene.state = m_automaton.pickInitial(random);
    m_scene.energy = setup.energy;
    m_scene.runner = {.place = m_arena.placeOf(start), .speed = rules.runnerSpeed, .reach = rules.runnerReach};

    std::vector<Fruit> fruit;
    for (const Piece& piece : maze.fixtures().pieces) {
        const Place place = m_arena.placeOf(piece.cell);
        if (piece.kind == PieceKind::Fruit)
            fruit.push_back({place, piece.weight});
        else if (piece.kind == PieceKind::Rival)
            m_scene.rivals.push_back({.place = place,
                                      .speed = piece.speed.value_or(rules.rivalSpeed),
                                      .reach = piece.reach.value_or(rules.rivalReach),
                                      .next = piece.cell});
        else
            m_scene.ghosts.push_back({.place = place,
                                      .speed = piece.speed.value_or(rules.ghostSpeed),
                                      .reach = rules.ghostReach,
                                      .next = piece.cell});
    }
    m_scene.fruit = std::make_shared<const std::vector<Fruit>>(std::move(fruit));
}

void Game::tick(const Input& input, Progress& progress)
{
    if (isOver())
        return;
    const double tick = m_setup.rules().tick;
    if (state().movement == Movement::Jump && m_scene.stateSeconds + instant >= durationOf(Animation::Jump))
        send(Event::Landed);
    if (m_scene.stateSeconds + instant >= durationOf(state().animation))
        send(Event::Done);
    for (const Event event : m_inputReader.read(input, m_scene.seconds, m_automaton.sequence()))
        send(event);

    m_scene.seconds = double(++m_scene.tick) * tick;
    m_scene.stateSeconds += tick;
    climb(input.climb);
    moveRunner(input);
    m_opponents.move(m_scene, m_arena, tick, progress);
    eat();
    meetGhosts();
    judge();
}

void Game::send(Event event)
{
    if (const std::optional<int> target = m_automaton.target(m_scene.state, event)) {
        m_scene.lastTransition = {m_scene.state, event, *target};
        m_scene.state = *target;
        m_scene.stateSeconds = 0;
    }
}

void Game::climb(int direction)
{
    Place& place = m_scene.runner.place;
    if (direction == 0 || place.isUnder || state().movement == Movement::Dash ||
        !m_arena.maze().isPassage(m_arena.cellOf(place), direction > 0 ? Up : Down))
        return;
    m_stops.push_back(place);
    place = m_arena.placeOf(neighbour(m_arena.cellOf(place), direction > 0 ? Up : Down));
    m_stops.push_back(place);
    m_walked.push_back(place);
}

void Game::moveRunner(const Input& input)
{
    Actor& runner = m_scene.runner;
    runner.before = runner.place.at;
    runner.heading = input.heading.value_or(runner.heading);
    const Movement movement = state().movement;
    if (movement == Movement::Still || (movement != Movement::Dash && !input.heading))
        return;

    const double usual = runner.speed * m_setup.rules().tick;
    const double length = movement == Movement::Dash ? dashBoost * usual : std::min(usual, input.limit);
    const Arena::Stride stride = m_setup.isChase() ? m_arena.advance(runner.place, runner.heading, length)
                                                   : m_arena.steer(runner.place, runner.heading, length);
    const bool wasAtWall = std::exchange(m_isAtWall, stride.touchedWall);
    m_scene.wallHits += stride.touchedWall && (m_setup.isChase() || !wasAtWall);
    if (stride.touchedWall && m_setup.isChase()) {
        m_scene.score -= 1;
    } else if (stride.to != runner.place.at) {
        runner.place.at = stride.to;
        runner.place.isUnder = stride.isUnder;
        m_walked.push_back(runner.place);
    }
}

void Game::eat()
{
    const Actor& runner = m_scene.runner;
    const auto isInReach = [&](const auto& thing) { return runner.place.isWithin(runner.reach, thing.place); };
    const auto isEaten = [&](const Fruit& fruit) {
        return isInReach(fruit) || std::ranges::any_of(m_scene.rivals, [&](const Actor& rival) {
                   return rival.place.isWithin(rival.reach, fruit.place);
               });
    };
    const int takenBefore = m_scene.eaten + m_scene.caught;
    const auto caught = int(std::erase_if(m_scene.rivals, isInReach));
    m_scene.caught += caught;
    m_scene.score += caught;
    if (std::ranges::any_of(*m_scene.fruit, isEaten)) {
        std::vector<Fruit> left = *m_scene.fruit;
        for (const Fruit& fruit : left) {
            m_scene.eaten += isInReach(fruit);
            m_scene.score += isInReach(fruit) ? fruit.weight : 0;
        }
        std::erase_if(left, isEaten);
        m_scene.fruit = std::make_shared<const std::vector<Fruit>>(std::move(left));
    }
    if (m_scene.eaten + m_scene.caught > takenBefore)
        m_stops.push_back(runner.place);
}

void Game::meetGhosts()
{
    m_scene.isSafe = m_scene.seconds <= m_safeUntil + instant;
    const bool isAbove = state().movement == Movement::Jump && !m_setup.isChase();
    const auto touches = [&](const Actor& ghost) { return ghost.place.isWithin(ghost.reach, m_scene.runner.place); };
    if (m_scene.isSafe || isAbove || std::ranges::none_of(m_scene.ghosts, touches))
        return;
    ++m_scene.ghostHits;
    m_scene.score -= m_setup.rules().hitCost;
    m_scene.energy -= m_setup.isChase() ? 0 : 1;
    m_scene.isSafe = true;
    m_safeUntil = m_scene.seconds + m_setup.rules().safeSeconds;
    send(Event::Hit);
}

bool Game::isWon() const
{
    if (m_setup.isChase())
        return m_scene.fruit->empty();
    const Maze& maze = m_arena.maze();
    const auto isReachable = [&](Cell cell) { return m_arena.isReachable(cell); };
    if (std::ranges::any_of(*m_scene.fruit,
                            [&](const Fruit& fruit) { return isReachable(m_arena.cellOf(fruit.place)); }))
        return false;
    const Actor& runner = m_scene.runner;
    if (maze.goals().empty())
        return m_scene.eaten > 0;
    return maze.isGoal(m_arena.cellOf(runner.place)) &&
           runner.place.isWithin(runner.reach, m_arena.placeOf(m_arena.cellOf(runner.place)));
}

void Game::judge()
{
    const int limit = m_setup.isChase() ? chaseSeconds : m_setup.timeLimit;
    if (m_scene.energy <= 0) {
        send(Event::NoEnergy);
        end(Ending::KnockOut);
    } else if (isWon()) {
        send(Event::Won);
        end(Ending::Victory);
        m_scene.score += limit > 0 ? std::round((limit - m_scene.seconds) * 10) / 10 : 0;
    } else if (limit > 0 && m_scene.seconds + instant >= limit) {
        end(Ending::TimeUp);
    } else if (state().isFinal) {
        end(state().animation == Animation::Cheer ? Ending::Victory : Ending::KnockOut);
    }
}

Review Game::review(Progress& progress) const
{
    std::vector<Place> stops = m_stops;
    stops.push_back(m_scene.runner.place);
    Review review{m_walked, {stops.front()}};
    for (const Place stop : stops) {
        const Place from = review.shortest.back();
        if (!m_arena.grid().isPlain()) {
            const std::vector<Place> route = routeByCells(m_arena, from, {&stop, 1}, progress);
            // Its first and last centres may lie behind the stops.
            if (route.size() > 3)
                review.shortest.insert(review.shortest.end(), route.begin() + 2, route.end() - 1);
        } else if (from.level == stop.level) {
            for (const Point point :
                 shortestRoute(m_arena.space(stop.level), from.at, {&stop.at, 1}, nullptr, progress).points)
                review.shortest.push_back({point, stop.level});
        }
        review.shortest.push_back(stop);
    }
    return review;
}

} // namespace mazewright
