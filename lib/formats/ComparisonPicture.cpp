#include "formats/ComparisonPicture.h"

#include "formats/Files.h"
#include "formats/Gif.h"
#include "formats/Images.h"
#include "language/Language.h"
#include "render/Picture.h"

#include <QFileInfo>
#include <QLocale>
#include <QPainter>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr int lineHeight = 22;
constexpr int captionHeight = 3 * lineHeight + 10;
constexpr int titleHeight = 2 * lineHeight;
constexpr int gutter = 20;

QImage paneOf(const Maze& maze, const RunFrame& frame, const ComparisonLook& look, Progress& progress)
{
    const int cellSize = std::clamp(look.paneSide / std::max(maze.size().width, maze.size().height), 1, 60);
    return renderThumbnail(maze, {cellSize, look.style, frame, false}, look.paneSide * 5 / 4, progress);
}

void drawLine(QPainter& painter, const QRect& box, const QString& text, int pixelSize,
              QFont::Weight weight = QFont::Normal)
{
    QFont font;
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

QString figuresOf(const Contestant& contestant, const RunFrame& frame)
{
    if (!contestant.run)
        return translated(contestant.refusal);
    const Solution& solution = contestant.run->solution;
    const Phrase examined = Plural("Compare", "%1 examined").of(frame.trace() ? frame.tick : solution.examined);
    if (!frame.showsWholePath())
        return translated(examined);
    return translated(
        Plural("Compare", "%1 move(s) · cost %2 · %3").of(solution.moves).arg(solution.cost).arg(examined));
}

QImage renderOne(const Comparison& comparison, const ComparisonLook& look, Progress& progress)
{
    const int count = int(comparison.contestants.size());
    const int columns = count == 4 ? 2 : std::min(count, 3);
    const QSize picture = paneOf(comparison.maze, {}, look, progress).size();
    const QSize pane(std::max(picture.width(), 380) + gutter, picture.height() + captionHeight);
    QImage image(columns * pane.width() + gutter,
                 (count + columns - 1) / columns * pane.height() + titleHeight + gutter / 2, QImage::Format_RGB32);
    image.fill(look.style.colours.backdrop);
    QPainter painter(&image);
    painter.setLayoutDirection(QLocale().textDirection());
    painter.setPen(QColor(look.style.colours.text));
    drawLine(painter, {0, 8, image.width(), titleHeight - 8}, isolated(QFileInfo(comparison.name).fileName()), 20,
             QFont::DemiBold);

    for (int index = 0; index < count; ++index) {
        const Contestant& contestant = comparison.contestants[index];
        const RunFrame frame =
            contestant.run ? RunFrame::atTick(contestant.run, look.tick.value_or(contestant.run->solution.examined))
                           : RunFrame();
        const int column = isRightToLeft() ? columns - 1 - index % columns : index % columns;
        const QRect line(gutter + column * pane.width(), titleHeight + index / columns * pane.height() + 6,
                         pane.width() - gutter, lineHeight);
        const bool isOver = !frame.trace() || frame.tick == frame.trace()->ticks();
        painter.drawImage(line.center().x() - picture.width() / 2, line.bottom() + 1,
                          paneOf(comparison.maze, frame, look, progress));
        drawLine(painter, line, captionOf(contestant.setup, comparison.contestants), 17, QFont::DemiBold);
        drawLine(painter, line.translated(0, lineHeight + picture.height() - 4), figuresOf(contestant, frame), 14);
        drawLine(painter, line.translated(0, 2 * lineHeight + picture.height() - 6),
                 isOver ? verdictOf(contestant) : QString(), 14, QFont::DemiBold);
    }
    painter.end();
    return image;
}

Result<QByteArray> animate(std::span<const Comparison> comparisons, ComparisonLook look, Progress& progress)
{
    if (comparisons.size() > 1)
        return Error{Phrase("Compare", "An animation shows one maze only.")};
    std::int64_t ticks = 0;
    for (const Contestant& contestant : comparisons.front().contestants)
        ticks = std::max(ticks, contestant.run ? contestant.run->solution.examined : 0);
    look.paneSide = 400;
    return encodeGif(
        ticks,
        [&](std::int64_t tick, Progress& ofFrame) {
            look.tick = tick;
            return renderOne(comparisons.front(), look, ofFrame);
        },
        progress);
}

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

Result<QImage> renderComparison(std::span<const Comparison> comparisons, const ComparisonLook& look, Progress& progress)
{
    std::vector<QImage> parts;
    QSize size(0, 0);
    for (const Comparison& comparison : comparisons) {
        parts.push_back(renderOne(comparison, look, progress));
        size = {std::max(size.width(), parts.back().width()), size.height() + parts.back().height()};
        if (size.height() > PictureLimits().side)
            return Error{Phrase("Compare", "So many mazes do not fit one picture. The most that do is %1.")
                             .arg(std::ssize(parts) - 1)};
    }
    if (parts.size() == 1)
        return parts.front();

    QImage image(size, QImage::Format_RGB32);
    image.fill(look.style.colours.backdrop);
    QPainter painter(&image);
    for (int top = 0; const QImage& part : parts) {
        painter.drawImage((size.width() - part.width()) / 2, top, part);
        top += part.height();
    }
    painter.end();
    return image;
}

Status checkComparisonEnding(const QString& path)
{
    static const QStringList endings{u"png"_s, u"jpg"_s, u"jpeg"_s, u"gif"_s, u"csv"_s};
    if (endings.contains(endingOf(path)))
        return {};
    return inFile({Phrase("Formats", "No format is written with the ending “%1”. There are: %2.")
                       .arg(endingOf(path).toStdString())
                       .arg(endings.join(u", ").toStdString())},
                  path);
}

Status exportComparison(const QString& path, std::span<const Comparison> comparisons, const ComparisonLook& look,
                        Progress& progress)
{
    if (endingOf(path) == u"csv")
        return writeFile(path, comparisonCsv(comparisons));
    if (endingOf(path) == u"gif") {
        const Result<QByteArray> bytes = animate(comparisons, look, progress);
        return bytes ? writeFile(path, *bytes) : inFile(bytes.error(), path);
    }
    const Result<QImage> image = renderComparison(comparisons, look, progress);
    const Result<QByteArray> bytes = image ? encodeImage(*image, qPrintable(endingOf(path))) : image.error();
    return bytes ? writeFile(path, *bytes) : inFile(bytes.error(), path);
}

} // namespace mazewright
