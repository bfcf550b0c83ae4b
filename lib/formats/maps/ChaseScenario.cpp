// Chase scenarios: pieces and boxes by latitude and longitude, laid out at one cell a metre.
#include "formats/Formats.h"
#include "formats/text/LeftOut.h"
#include "maze/RowEditor.h"
#include "play/Game.h"

#include <QRectF>

#include <map>
#include <numbers>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

struct ScenarioRow
{
    QChar type;
    QRectF place; ///< Longitude across and latitude down; a point unless it is a box.
    std::vector<double> rest;
};

constexpr QRectF courseBoard(QPointF(35.202369, 32.101898), QPointF(35.212416, 32.105728));
constexpr double metresPerDegree = 6'371'000 * std::numbers::pi / 180;

/// Commas separate only where nothing else does, as they may be decimal commas.
QStringList scenarioFields(QStringView line)
{
    const QString text = line.left(2000).toString().remove(u'"');
    QStringList fields;
    for (const QStringView field : splitFields(text, u";\t|,"))
        fields << field.trimmed().toString().replace(u',', u'.');
    if (fields.empty())
        fields << text.trimmed();
    while (!fields.empty() && fields.back().isEmpty())
        fields.removeLast();
    return fields;
}

std::span<const TextLine> scenarioLines(const Source& source)
{
    const std::span lines(source.lines());
    for (std::size_t at = 0; at < std::min<std::size_t>(lines.size(), 20); ++at) {
        const QStringList names = scenarioFields(lines[at].text);
        if (names.size() >= 6 && names.contains(u"lat", Qt::CaseInsensitive) &&
            names.contains(u"lon", Qt::CaseInsensitive))
            return lines.subspan(at);
    }
    return {};
}

Result<ScenarioRow> readScenarioRow(const QStringList& fields)
{
    const QString type = fields.front().toUpper();
    if (type.size() != 1 || !u"PGMFB"_s.contains(type))
        return Error{Phrase("Automaton", "“%1” is unknown. Expected one of: %2.")
                         .arg(excerpt(fields.front()))
                         .arg("P, G, M, F, B")};
    const qsizetype needed = type == u'B' ? 7 : 6;
    if (fields.size() < needed)
        return Error{Plural("Import", "This row has %1 field(s), but needs %2.").of(fields.size()).arg(needed)};
    std::vector<double> numbers;
    for (const QString& field : fields.mid(2, type == u'F' ? 4 : 5)) {
        bool isNumber = false;
        numbers.push_back(field.toDouble(&isNumber));
        if (!isNumber || !(std::abs(numbers.back()) <= Piece::maxValue))
            return Error{Phrase("Import", "“%1” is not a number, or is out of range.").arg(excerpt(field))};
    }
    const QPointF corner(numbers[1], numbers[0]);
    const QRectF place = QRectF(corner, type == u'B' ? QPointF(numbers[4], numbers[3]) : corner).normalized();
    const std::vector rest(numbers.begin() + 3, numbers.end());
    const bool isOnEarth = place.top() >= -90 && place.bottom() <= 90 && place.left() >= -180 && place.right() <= 180;
    if (!isOnEarth || (type != u'B' && std::ranges::min(rest) < 0))
        return Error{
            Phrase("Import", "“%1” is not a number, or is out of range.").arg(excerpt(fields.mid(2).join(u' ')))};
    return ScenarioRow{type.front(), place, rest};
}

QRectF boardOf(std::span<const ScenarioRow> rows)
{
    if (std::ranges::all_of(
            rows, [](const ScenarioRow& row) { return row.type == u'B' || courseBoard.contains(row.place.topLeft()); }))
        return courseBoard;
    constexpr double margin = 20 / metresPerDegree;
    QRectF board;
    for (const ScenarioRow& row : rows)
        board |= row.place.adjusted(-margin, -margin, margin, margin);
    return board;
}

std::optional<Cell> freeCellNearest(const Maze& maze, Point point)
{
    std::optional<Cell> nearest;
    forEachCell(maze.size(), [&](Cell cell) {
        if (maze.isFloor(cell) && (!nearest || distance(centreOf(cell), point) < distance(centreOf(*nearest), point)))
            nearest = cell;
    });
    return nearest;
}

Result<Maze> layOut(std::span<const ScenarioRow> rows, Progress& progress)
{
    const QRectF board = boardOf(rows);
    const double metresAcross = metresPerDegree * std::cos(board.center().y() * std::numbers::pi / 180);
    const auto pointOf = [&](QPointF degrees) {
        return Point{(degrees.x() - board.left()) * metresAcross, (board.bottom() - degrees.y()) * metresPerDegree};
    };
    const Point extent = pointOf(board.topRight());
    if (const Status fits = Game::checkLimits(extent.x * extent.y, std::ssize(rows)); !fits)
        return fits.error();
    const Result<Size> size = Size::checked(std::llround(extent.x), std::llround(extent.y));
    if (!size)
        return size.error();

    RowEditor editor(*size);
    Fixtures fixtures;
    std::map<Cell, double> fruit;
    Point start{size->width / 2.0, size->height / 2.0};
    for (const ScenarioRow& row : rows) {
        progress.throwIfCancelled();
        const Cell first = cellOf(pointOf(row.place.bottomLeft()));
        const Cell cell{std::clamp(first.x, 0, size->width - 1), std::clamp(first.y, 0, size->height - 1)};
        if (row.type == u'B') {
            const Area box = Area::spanning(first, cellOf(pointOf(row.place.topRight()))).intersected(size->area());
            for (int y = box.top; y < box.bottom && !box.isEmpty(); ++y)
                std::ranges::fill(editor.edit(PlaneKind::Flags, {box.left, y}, box.width()), Block);
        } else if (row.type == u'F') {
            fruit[cell] += row.rest[0];
        } else if (row.type == u'M') {
            start = centreOf(cell);
        } else {
            fixtures.pieces.push_back({.cell = cell,
                                       .kind = row.type == u'P' ? PieceKind::Rival : PieceKind::Ghost,
                                       .speed = row.rest[0],
                                       .reach = row.rest.size() > 1 ? std::optional(row.rest[1]) : std::nullopt});
        }
    }
    for (const auto& [cell, weight] : fruit)
        fixtures.pieces.push_back({cell, PieceKind::Fruit, std::min(weight, Piece::maxValue)});
    Maze maze = editor.finish();
    fixtures.start = freeCellNearest(maze, start);
    maze.setFixtures(std::move(fixtures));
    return maze;
}

Result<Import> readChase(const ReadRequest& request)
{
    std::vector<ScenarioRow> rows;
    const std::span<const TextLine> lines = scenarioLines(request.source);
    QStringList header = scenarioFields(lines.front().text);
    if (header[2].toLower() == u"lat")
        header[1] = u"ID"_s; // Ids may be left blank, and the column with them.
    QStringList names = header;
    names.removeAll(QString());
    if (names.value(2).toLower() != u"lat" || names.value(3).toLower() != u"lon")
        return Error{Phrase("Automaton", "Expected: %1").arg("Type, ID, Lat, Lon, Alt, Speed/Weight, Radius"),
                     lines.front().number};
    for (const TextLine& line : lines.subspan(1)) {
        QStringList fields = scenarioFields(line.text);
        for (qsizetype column = std::min(header.size(), fields.size()) - 1; column >= 0; --column) {
            if (header[column].isEmpty() && fields[column].isEmpty())
                fields.removeAt(column);
        }
        if (fields.empty() || fields.front() == u"```")
            continue;
        const Result<ScenarioRow> row = readScenarioRow(fields);
        if (!row)
            return Error{row.error().cause, line.number};
        rows.push_back(*row);
        if (std::ssize(rows) > Game::maxPieces)
            break;
    }
    const Result<Maze> maze = layOut(rows, request.progress);
    if (!maze)
        return maze.error();
    Import result{{*maze, {.game = {.kind = GameKind::Chase}}}};
    noteLeftOut(result.notes, request.source, [&](const TextLine& line) {
        return line.number >= lines.front().number && line.text.trimmed() != u"```";
    });
    return result;
}

} // namespace

Format chaseScenarioFormat()
{
    return {.id = "chase",
            .name = Phrase("Play", "Chase"),
            .kind = Format::Data,
            .endings = {"csv"},
            .recognises = [](const Source& source) { return !scenarioLines(source).empty(); },
            .read = readChase};
}

} // namespace mazewright
