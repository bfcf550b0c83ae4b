#include "shapes/Lettering.h"

#include "maze/tilings/CellRuns.h"

#include <QFont>
#include <QPainterPath>
#include <QPen>

namespace mazewright {

namespace {

QStringList linesOf(const QString& text)
{
    QStringList lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.simplified().isEmpty())
            lines << line.simplified();
    }
    return lines;
}

} // namespace

QImage Lettering::stencil() const
{
    constexpr int size = 200;
    QFont face = font.isEmpty() ? QFont() : QFont(font);
    face.setPixelSize(size);
    face.setWeight(QFont::Black);
    QPainterPath letters;
    for (const QString& words : linesOf(text)) {
        QPainterPath line;
        line.addText({}, face, words);
        const QRectF above = letters.boundingRect();
        if (!letters.isEmpty())
            line.translate(above.center().x() - line.boundingRect().center().x(),
                           above.bottom() + size * 0.16 - line.boundingRect().top());
        letters.addPath(line);
    }
    // Even the boldest letters leave too little room for corridors.
    const QPainterPath swollen =
        QPainterPathStroker(QPen(Qt::black, size * 0.05, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin))
            .createStroke(letters);
    letters.setFillRule(Qt::WindingFill);
    return stencilOfPath(letters.united(swollen));
}

Result<Size> Lettering::sizeFor(TilingId tiling, int levels, int lineHeight) const
{
    const QImage figure = stencil();
    if (figure.isNull())
        return Error{Phrase("Shapes", "Type the letters that are to become the maze.")};
    const double height = lineHeight * (1.15 * double(linesOf(text).size()) - 0.15);
    const double width = height * figure.width() / figure.height();
    if (tiling == TilingId::Round)
        return Size::ofRings(std::llround(std::hypot(width, height) / 2), levels);
    const double pitch = Size{3, 2, 1, tiling}.extent().x - Size{2, 2, 1, tiling}.extent().x;
    const Result<Size> size = Size::checked(std::max(2LL, std::llround(width / pitch)), 1, levels, tiling);
    return size ? mazewright::sizeFor(figure, *size) : size;
}

void Lettering::markEnds(Maze& maze) const
{
    const Size size = maze.size();
    std::vector<Cell> cells;
    forEachTile(size, size.area(), 0, [&](Cell cell) {
        if (maze.isFloor(cell))
            cells.push_back(cell);
    });
    const auto depthOf = [size](Cell cell) { return size.centreOf(cell).y; };
    const auto [highest, lowest] = std::ranges::minmax(cells, {}, depthOf);
    const double lineHeight = (depthOf(lowest) - depthOf(highest) + 1) / double(linesOf(text).size());
    const bool isRightToLeft = text.isRightToLeft();
    const auto placeInReading = [&](Cell cell) {
        const Point at = size.centreOf(cell);
        return std::pair(int((at.y - depthOf(highest)) / lineHeight), (isRightToLeft ? -at.x : at.x) + at.y / 4);
    };
    auto [first, last] = std::ranges::minmax(cells, {}, placeInReading);
    last.z = size.levels - 1;
    Fixtures fixtures = maze.fixtures();
    fixtures.start = first;
    fixtures.goals = {last};
    maze.setFixtures(std::move(fixtures));
}

} // namespace mazewright
