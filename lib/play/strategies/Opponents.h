// How rivals make for fruit, and ghosts for the runner.
#pragma once

#include "play/Arena.h"

namespace mazewright {

class Opponents
{
public:
    explicit Opponents(bool passThroughWalls) : m_passThroughWalls(passThroughWalls) {}

    void move(Scene& scene, const Arena& arena, double seconds, Progress& progress);

private:
    /// The way to some cells, which is kept for as long as they stay the same.
    struct DistanceField
    {
        std::vector<CellIndex> origins;
        std::optional<Distances> distances;
    };

    void move(std::span<Actor> actors, std::span<const Place> targets, DistanceField& scent, const Arena& arena,
              double seconds, Progress& progress) const;

    bool m_passThroughWalls;
    DistanceField m_ofFruit;
    DistanceField m_ofRunner;
};

} // namespace mazewright
