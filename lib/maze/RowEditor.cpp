#include "maze/RowEditor.h"

#include <cassert>

namespace mazewright {

std::span<std::uint8_t> RowEditor::edit(PlaneKind kind, Cell first, int count)
{
    assert(m_maze.size().contains(first) && count >= 0 && first.x + count <= m_maze.size().width);
    m_written = m_written.united({first.x, first.y, first.x + count, first.y + 1});
    Plane& plane = m_maze.*Maze::memberFor(kind);
    return {plane.editRow(m_maze.size().rowOf(first)) + first.x, std::size_t(count)};
}

void RowEditor::write(PlaneKind kind, Cell first, std::span<const std::uint8_t> bytes)
{
    if (!std::equal(bytes.begin(), bytes.end(), m_maze.plane(kind).row(m_maze.size().rowOf(first)) + first.x))
        std::ranges::copy(bytes, edit(kind, first, int(bytes.size())).data());
}

Maze RowEditor::finish()
{
    if (!m_written.isEmpty())
        m_maze.tidy(m_written);
    return std::move(m_maze);
}

} // namespace mazewright
