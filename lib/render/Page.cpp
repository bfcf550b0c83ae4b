#include "render/Page.h"

#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"
#include "render/Paper.h"
#include "render/Text.h"

#include <QPainter>
#include <QScopeGuard>

namespace mazewright {

namespace {

constexpr double sheetMargin = 40;
constexpr double nameLineHeight = 40;
constexpr double titleHeight = 62;

/// In cells, without what is cut away.
QRectF boundsOfShape(const Maze& maze)
{
    const Size size = maze.size();
    if (!(maze.usedFlags() & Masked))
        return {0, 0, size.extent().x, size.extent().y};
    QRectF bounds;
    forEachTile(size, size.area(), 0, [&](Cell cell) {
        for (const Direction side : size.sidesOf(cell)) {
            if (maze.has(cell, Masked) || !maze.has(size.neighbour(cell, side), Masked))
                continue;
            const Curve edge = curveOf(size, HalfEdge{cell, side});
            for (const Point point : {edge.from, edge.middle(), edge.to})
                bounds |= QRectF(point.x, point.y, 1e-6, 1e-6);
        }
    });
    return bounds;
}

QRectF boundsOfPicture(const Maze& maze, const PictureOptions& options)
{
    const PictureLayout layout(maze.size(), options);
    const bool hasBackdrop = qAlpha(options.style.colours.backdrop) > 0 && qGray(options.style.colours.backdrop) < 255;
    if (maze.size().levels > 1)
        return {{}, layout.pixels()};
    const Projection projection{double(options.cellSize), layout.originOf(0), maze.size()};
    const QRectF shape = boundsOfShape(maze);
    const double rim =
        projection.scale * (options.style.lines == Lines::Passages ? 0.4 : 0.07 + options.style.wallWidth / 2);
    const QRectF bounds =
        QRectF(projection.origin + projection.scale * shape.topLeft(), projection.scale * shape.size())
            .adjusted(-rim, -rim, rim, rim) |
        boundsOfEnds({maze, 0, options.style, options.frame}, projection, options.ends, layout.margin());
    const double frame = hasBackdrop ? std::max(bounds.width(), bounds.height()) / 36 : 0;
    return bounds.adjusted(-frame, -frame, frame, frame);
}

/// In cells. On a page, arrows should not shrink with the cells.
double arrowRoomOf(Size size)
{
    return std::max({1.0, size.extent().x / 22, size.extent().y / 22});
}

double zoomToFit(QSizeF size, QSizeF room)
{
    return std::min(room.width() / size.width(), room.height() / size.height());
}

} // namespace

Placement::Pose Placement::poseFor(const Maze& maze, QSizeF room, bool mayTurn)
{
    const QSizeF size = boundsOfShape(maze).size();
    const bool turns = mayTurn && maze.size().levels == 1 && size.width() > size.height() &&
                       zoomToFit(size.transposed(), room) > 1.15 * zoomToFit(size, room);
    const QSizeF own = turns ? room.transposed() : room;
    const double arrows = 2 * arrowRoomOf(maze.size());
    return {turns, zoomToFit(size + QSizeF(0, arrows), own) > 0.97 * zoomToFit(size + QSizeF(arrows, 0), own)};
}

Placement::Placement(const Maze& maze, PictureOptions options, QSizeF room, Pose pose)
    : m_maze(options.openEnds ? withOpenEnds(maze, pose.opensAtTop) : maze),
      m_options(std::move(options)),
      m_isTurned(pose.isTurned)
{
    m_options.openEnds = false;
    m_options.ends.mazeAngle = m_isTurned ? 90 : 0;
    m_options.cellSize = PictureOptions().cellSize;
    m_options.margin = std::max(m_options.margin, arrowRoomOf(maze.size()));

    PictureOptions tried = m_options;
    for (tried.columns = 1; tried.columns <= maze.size().levels; ++tried.columns) {
        const QRectF bounds = boundsOfPicture(m_maze, tried);
        if (const double zoom = zoomToFit(bounds.size(), m_isTurned ? room.transposed() : room); zoom > m_zoom) {
            m_options.columns = tried.columns;
            m_bounds = bounds;
            m_zoom = zoom;
        }
    }
}

void Placement::paint(QPainter& painter, QPointF centre, Progress& progress) const
{
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); });
    painter.translate(centre);
    painter.rotate(m_options.ends.mazeAngle);
    painter.scale(m_zoom, m_zoom);
    painter.translate(-m_bounds.center());
    // The backdrop is a card behind the maze, unless it is the white of the paper.
    PictureOptions options = m_options;
    const QRgb backdrop = std::exchange(options.style.colours.backdrop, m_options.style.colours.backdrop & RGB_MASK);
    if (qAlpha(backdrop) > 0 && qGray(backdrop) < 255) {
        const double radius = std::max(m_bounds.width(), m_bounds.height()) / 60;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(backdrop));
        painter.drawRoundedRect(m_bounds, radius, radius);
    }
    paintPicture(painter, QRectF({}, PictureLayout(m_maze.size(), options).pixels()), m_maze, options, progress);
}

Worksheet::Worksheet(const Maze& maze, const PictureOptions& options, QSizeF paper, bool mayTurn)
    : m_options(options), m_size(paper), m_placement(maze, options, roomOn(paper).size())
{
    const double wanted = options.cellMm / mmPerInch * pointsPerInch;
    const double upright = m_placement.pointsPerCell();
    const Placement sideways(maze, options, roomOn(paper.transposed()).size());
    if (mayTurn && (wanted > 0 ? upright < wanted && sideways.pointsPerCell() > upright
                               : sideways.pointsPerCell() > 1.15 * upright)) {
        m_size.transpose();
        m_placement = sideways;
    }
    if (wanted > 0)
        m_placement.setPointsPerCell(wanted);
}

QRectF Worksheet::roomOn(QSizeF page) const
{
    const Heading& heading = m_options.heading;
    const double above = (heading.hasNameLine ? nameLineHeight : 0) + (heading.title.empty() ? 0 : titleHeight);
    return QRectF({}, page).adjusted(sheetMargin, sheetMargin + above, -sheetMargin, -sheetMargin);
}

Status Worksheet::checkFit() const
{
    const double zoom = zoomToFit(m_placement.size(), roomOn(m_size).size());
    if (zoom > 0.999)
        return {};
    const double largest = std::floor(m_options.cellMm * zoom * 10) / 10;
    return Error{Phrase("Picture", "The maze does not fit on this paper. The largest cells that do measure %1 mm.")
                     .arg(formatDecimal(largest, 1).toStdString())};
}

void Worksheet::paint(QPainter& painter, Progress& progress) const
{
    const Heading& heading = m_options.heading;
    const QRectF room = roomOn(m_size);
    painter.setRenderHint(QPainter::Antialiasing);
    if (heading.hasNameLine) {
        const auto name = Phrase("Picture", "Name:");
        const QString label = m_options.translate(name);
        const TextStyle style{13};
        const double labelWidth = sizeOfText(label, style, room.width()).width() + 8;
        const double length = std::min(room.width(), 300.0);
        const bool isMirrored = label.isRightToLeft();
        const QRectF line(isMirrored ? room.right() - length : room.left(), sheetMargin, length, 20);
        paintText(painter, line, label, style, Qt::AlignBottom | (isMirrored ? Qt::AlignRight : Qt::AlignLeft));
        const QRectF blank = line.adjusted(isMirrored ? 0 : labelWidth, 0, isMirrored ? -labelWidth : 0, -2);
        painter.setPen(QPen(Qt::black, 0.6));
        painter.drawLine(blank.bottomLeft(), blank.bottomRight());
    }
    if (!heading.title.empty()) {
        paintText(painter, {room.left(), room.top() - titleHeight, room.width(), titleHeight - 12},
                  toQString(heading.title).simplified().left(Heading::longestTitle), {28, QFont::Bold});
    }
    // What room is left over goes mostly below, so that the maze stays with its title.
    const double spare = room.height() - m_placement.size().height();
    m_placement.paint(painter, room.center() - QPointF(0, heading.title.empty() ? 0 : spare / 5), progress);
}

QImage Worksheet::render(double pixelsPerPoint, bool isTransparent, Progress& progress) const
{
    QImage image((m_size * pixelsPerPoint).toSize().expandedTo({1, 1}),
                 isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(isTransparent ? Qt::transparent : Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsPerPoint, pixelsPerPoint);
    paint(painter, progress);
    return image;
}

} // namespace mazewright
