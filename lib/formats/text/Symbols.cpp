#include "formats/text/Symbols.h"

#include "maze/editing/Blocks.h"

namespace mazewright {

Result<Maze> asBlocks(const Maze& maze, Progress& progress)
{
    return maze.flagPlane().usedBits() & wallFlags ? wallsToBlocks(maze, progress) : maze;
}

QByteArray writeSymbols(const Maze& maze, const Symbols& symbols, Progress& progress)
{
    const Size size = maze.size();
    const qsizetype stride = symbols.separator ? 2 : 1;
    const qsizetype lineLength = size.width * stride + (symbols.separator ? 0 : 1);
    QByteArray text(lineLength * size.height, symbols.separator);
    const auto at = [&, first = text.data()](Cell cell) -> char& {
        return first[cell.y * lineLength + cell.x * stride];
    };
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, size.height);
        const std::uint8_t* cells = maze.flagPlane().row(y);
        for (int x = 0; x < size.width; ++x)
            at({x, y}) = cells[x] & solidFlags ? symbols.wall : symbols.floor;
        text[(y + 1) * lineLength - 1] = '\n';
    }
    for (const Cell goal : maze.goals()) {
        if (goal.z == 0 && maze.isFloor(goal))
            at(goal) = symbols.goal;
    }
    if (maze.start() && maze.start()->z == 0 && maze.isFloor(*maze.start()))
        at(*maze.start()) = symbols.start;
    return text;
}

std::span<const TextLine> findRows(const Source& source, const std::function<bool(QStringView)>& isRow,
                                   const std::function<bool(QStringView)>& isNearlyRow)
{
    const std::vector<TextLine>& lines = source.lines();
    auto first = std::ranges::find_if(lines, isRow, &TextLine::text);
    if (first == lines.end())
        return {};
    auto end =
        std::find_if(lines.rbegin(), lines.rend(), [&](const TextLine& line) { return isRow(line.text); }).base();
    while (first != lines.begin() && isNearlyRow(std::prev(first)->text))
        --first;
    while (end != lines.end() && isNearlyRow(end->text))
        ++end;
    return {first, end};
}

Error secondStart(std::int64_t line)
{
    return {Phrase("Import", "There is a second start here, and a maze has only one."), line};
}

Error strangeSymbol(QStringView symbol, std::int64_t line, const char* known)
{
    return {Phrase("Import", "“%1” means nothing in this kind of maze, which is made of: %2")
                .arg(excerpt(symbol))
                .arg(known),
            line};
}

} // namespace mazewright
