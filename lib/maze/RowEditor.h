// Changes a maze by whole rows of bytes. Any bytes may be written: the maze comes back only through finish(), which
// drops whatever breaks its rules. Work that fails or is cancelled thus leaves no unsound maze behind.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

class RowEditor
{
public:
    explicit RowEditor(Maze maze) : m_maze(std::move(maze)) {}
    explicit RowEditor(Size size) : m_maze(size) {}

    /// A run of cells within one row, to be written in place.
    std::span<std::uint8_t> edit(PlaneKind kind, Cell first, int count);
    /// Like copying to edit(), but costs neither memory nor tidying if nothing changes.
    void write(PlaneKind kind, Cell first, std::span<const std::uint8_t> bytes);

    /// Tidies what was written. The editor is then spent.
    [[nodiscard]] Maze finish();

private:
    Maze m_maze;
    Area m_written; ///< On any level.
};

} // namespace mazewright
