// Finds the rows of a maze with one character for each cell, among titles and captions.
#pragma once

#include "formats/Source.h"
#include "maze/Maze.h"

namespace mazewright {

/// Letters are listed in upper case, and read in either.
struct Alphabet
{
    QStringView walls;
    QStringView floor;
    QStringView starts;
    QStringView goals;
    QStringView fruit;
    QStringView ghosts;
    const char* summary;

    std::optional<PieceKind> pieceOf(QChar symbol) const
    {
        return fruit.contains(symbol)    ? PieceKind::Fruit
               : ghosts.contains(symbol) ? std::optional(PieceKind::Ghost)
                                         : std::nullopt;
    }
    bool knows(QChar character) const
    {
        const QChar upper = character.toUpper();
        return std::ranges::any_of(std::array{walls, floor, starts, goals, fruit, ghosts},
                                   [upper](QStringView kind) { return kind.contains(upper); });
    }
};

struct CharacterRows
{
    std::span<const TextLine> sure;     ///< Empty if the text is no such maze.
    std::span<const TextLine> possible; ///< Those, and a line beside them that may be a row or a title.

    static CharacterRows find(const Source& source, const Alphabet& alphabet);
};

/// The columns that rows take up.
struct Extent
{
    qsizetype indent;
    qsizetype end;

    static Extent of(std::span<const TextLine> rows);
};

bool isFloorBlank(std::span<const TextLine> rows);

} // namespace mazewright
