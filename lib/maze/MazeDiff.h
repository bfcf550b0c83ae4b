// The difference between two states of a maze, as small as the change: what undo keeps and what views repaint.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

class PlaneDiff
{
public:
    PlaneDiff() = default;
    PlaneDiff(const Plane& other, const Plane& current);

    /// Bounds of the cells that differ, with the rows of all levels folded onto one of `height` rows.
    static Area changedArea(const Plane& a, const Plane& b, int height);

    void exchange(Plane& plane);
    std::size_t memory() const;

private:
    struct ChangedByte
    {
        std::int32_t band;
        std::uint16_t offset;
        std::uint8_t value;
    };
    struct ChangedBand
    {
        int index;
        std::shared_ptr<Plane::Band> band;
    };

    std::vector<ChangedByte> m_bytes;
    std::vector<ChangedBand> m_bands; ///< Those of which so much changed that keeping them whole is smaller.
};

class MazeDiff
{
public:
    MazeDiff() = default;
    /// What it takes to turn `current` into `other`.
    MazeDiff(const Maze& other, const Maze& current);

    /// Bounds of the cells whose bytes differ, on any level.
    static Area changedArea(const Maze& a, const Maze& b);
    /// The levels on which two mazes of one size look different.
    static std::vector<int> changedLevels(const Maze& a, const Maze& b);

    /// Turns the maze into the other state, and this into the way back.
    void exchange(Maze& maze);
    std::size_t memory() const;

private:
    std::optional<Maze> m_whole; ///< When the sizes differ.
    std::optional<Fixtures> m_fixtures;
    bool m_hadCrossing = false;
    PlaneDiff m_flags;
    PlaneDiff m_terrain;
    PlaneDiff m_origins;
};

} // namespace mazewright
