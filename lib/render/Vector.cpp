#include "render/Vector.h"

#include "render/CellColours.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace mazewright {
namespace {

void fillCells(QPainter& painter, const Sheet& sheet, const Projection& projection, Progress& progress)
{
    const Size size = sheet.maze.size();
    const CellColours cellColours(sheet);
    std::map<QRgb, QPainterPath> paths;
    std::vector<QRgb> colours(size.width);
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, 2 * size.height);
        cellColours.fill({0, y, sheet.level}, colours);
        for (int x = 0, end = 0; x < size.width; x = end) {
            for (end = x; end < size.width && colours[end] == colours[x];)
                ++end;
            if (colours[x] != qPremultiply(sheet.style.colours.backdrop))
                paths[colours[x]].addRect(projection.boxOf({x, y, end, y + 1}));
        }
    }
    for (const auto& [colour, path] : paths)
        painter.fillPath(path, QColor::fromRgba(qUnpremultiply(colour)));
}

void strokeWalls(QPainter& painter, const Sheet& sheet, const Projection& projection, Progress& progress)
{
    const Size size = sheet.maze.size();
    QPainterPath path;
    // Where the run of wall that has come this far began, or -1.
    const auto follow = [&](int& began, bool goesOn, int at, auto pointAt) {
        if (began >= 0 && !goesOn) {
            path.moveTo(projection.map(pointAt(began)));
            path.lineTo(projection.map(pointAt(at)));
        }
        began = !goesOn ? -1 : began < 0 ? at : began;
    };
    std::vector<std::uint8_t> walls(size.width + 1);
    std::vector<int> columns(walls.size(), -1);
    for (int y = 0; y <= size.height; ++y) {
        progress.report(size.height + y, 2 * size.height);
        sheet.maze.wallsOfRow({0, y, sheet.level}, walls);
        for (int x = 0, row = -1; x <= size.width; ++x) {
            follow(row, walls[x] & WallNorth, x, [y](double along) { return Point{along, double(y)}; });
            follow(columns[x], walls[x] & WallWest, y, [x](double along) { return Point{double(x), along}; });
        }
    }
    painter.strokePath(path, QPen(QColor(sheet.style.colours.wall), sheet.style.wallWidth * projection.scale,
                                  Qt::SolidLine, Qt::SquareCap));
}

} // namespace

void paintGroundAsShapes(QPainter& painter, const Sheet& sheet, const Projection& projection, Progress& progress)
{
    fillCells(painter, sheet, projection, progress);
    strokeWalls(painter, sheet, projection, progress);
}

} // namespace mazewright
