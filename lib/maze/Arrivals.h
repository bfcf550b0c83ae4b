// How a search first reached each cell, if it did.
#pragma once

#include "base/ZeroedArray.h"
#include "maze/Geometry.h"

namespace mazewright {

class Arrivals
{
public:
    explicit Arrivals(Size size) : m_codes(size.cellCount(), size.width) {}

    bool has(CellIndex cell) const { return m_codes[cell] != Code{}; }
    void set(CellIndex cell, Direction arrival) { m_codes[cell] = Code(arrival + 1); }
    /// Sets the arrival of a side neighbour if the move is allowed and the cell has none, and says whether it did.
    bool claim(CellIndex cell, Direction arrival, bool isAllowed)
    {
        const bool isFirst = isAllowed & !has(cell);
        m_codes[cell] = Code(int(m_codes[cell]) + isFirst * (arrival + 1));
        return isFirst;
    }
    Direction operator()(CellIndex cell) const { return Direction(int(m_codes[cell]) - 1); }

private:
    enum class Code : std::uint8_t {};
    ZeroedArray<Code> m_codes;
};

} // namespace mazewright
