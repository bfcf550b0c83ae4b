// The two algorithms that make every perfect maze equally likely, at the price of a walk with no aim.
#include "generate/Generators.h"

namespace mazewright {

namespace {

class RandomWalk
{
public:
    explicit RandomWalk(Plot& plot) : m_plot(plot) {}

    /// A side of the cell that has floor, of which there must be one.
    Direction nextSide(int cell, std::int64_t done, std::int64_t total)
    {
        for (;;) {
            if (m_steps++ % 32 == 0) {
                m_dice = m_plot.random.next();
                if (m_steps % (1 << 16) == 1)
                    m_plot.progress.report(done, total);
            }
            const auto side = Direction(std::exchange(m_dice, m_dice >> 2) & 3);
            if (!m_plot.has(m_plot.step(cell, side), Plot::Solid)) [[likely]]
                return side;
        }
    }

private:
    Plot& m_plot;
    std::uint64_t m_dice = 0;
    std::uint64_t m_steps = 0;
};

} // namespace

void carveAldousBroder(Plot& plot)
{
    RandomWalk walk(plot);
    for (const Plot::Piece& piece : plot.pieces()) {
        int cell = piece.anyCell;
        plot.set(cell, Plot::Visited);
        for (int visited = 1; visited < piece.cellCount;) {
            const Direction side = walk.nextSide(cell, visited, piece.cellCount);
            if (!plot.has(plot.step(cell, side), Plot::Visited)) {
                plot.carve(cell, side);
                ++visited;
            }
            cell = plot.step(cell, side);
        }
    }
}

void carveWilson(Plot& plot)
{
    for (const Plot::Piece& piece : plot.pieces())
        plot.set(piece.anyCell, Plot::Visited);
    RandomWalk walk(plot);
    ZeroedArray<Direction> exits(plot.cellLimit());
    for (int first = 0; first < plot.cellLimit(); ++first) {
        // Remembering only the last exit from each cell erases the walk's loops.
        for (int cell = first; !plot.has(cell, Plot::Visited);)
            cell = plot.step(cell, exits[cell] = walk.nextSide(cell, first, plot.cellLimit()));
        for (int cell = first; !plot.has(cell, Plot::Visited); cell = plot.toggle(cell, exits[cell]))
            plot.set(cell, Plot::Visited);
    }
}

} // namespace mazewright
