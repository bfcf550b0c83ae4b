// One game on a fixed tick. The same maze, set-up and inputs always give the same game.
#pragma once

#include "play/GameSetup.h"
#include "play/InputReader.h"
#include "play/strategies/Opponents.h"

namespace mazewright {

/// The runner's route, set against the shortest one through the same stops.
struct Review
{
    std::vector<Place> walked;
    std::vector<Place> shortest;
};
double lengthOf(std::span<const Place> route);

class Game
{
public:
    static constexpr int maxCells = 1 << 21;
    static constexpr int maxPieces = 20'000;

    static Status checkLimits(double cells, std::int64_t pieces);
    static Result<Game> create(const Maze& maze, const GameSetup& setup, Progress& progress);

    const Scene& scene() const { return m_scene; }
    const Arena& arena() const { return m_arena; }
    const GameSetup& setup() const { return m_setup; }
    const Automaton& automaton() const { return m_automaton; }
    bool isOver() const { return m_scene.ending != Ending::None; }

    void tick(const Input& input, Progress& progress);
    void end(Ending ending) { m_scene.ending = ending; }
    Review review(Progress& progress) const;

private:
    Game(const Maze& maze, Cell start, const GameSetup& setup, Automaton automaton, Progress& progress);

    const Automaton::State& state() const { return m_automaton.states()[m_scene.state]; }
    void send(Event event);
    void moveRunner(const Input& input);
    void climb(int direction);
    void eat();
    void meetGhosts();
    bool isWon() const;
    void judge();

    GameSetup m_setup;
    Automaton m_automaton;
    Arena m_arena;
    InputReader m_inputReader;
    Opponents m_opponents;
    Scene m_scene;
    double m_safeUntil;
    bool m_isAtWall = false;
    std::vector<Place> m_walked;
    std::vector<Place> m_stops; ///< Where it ate, caught or climbed.
};

} // namespace mazewright
