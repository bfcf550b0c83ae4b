#include "publish/ComparisonPicture.h"

#include "formats/pictures/Gif.h"
#include "language/Language.h"
#include "project/Project.h"
#include "render/Legends.h"
#include "render/Picture.h"
#include "render/Text.h"

#include <QFileInfo>
#include <QLocale>
#include <QPainter>

namespace mazewright {
namespace {

constexpr int lineHeight = 22;
constexpr int gutter = 20;

/// What one labelled part of the picture shows.
struct PaneContent
{
    QString caption;
    PictureOptions picture;
    std::vector<LegendEntry> legend = {};
    QString figures = {};
    QString verdict = {};
};

QFont fontOf(int pixelSize, QFont::Weight weight = QFont::Normal)
{
    QFont font;
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

void drawLine(QPainter& painter, const QRect& box, const QString& text, const QFont& font)
{
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

QString figuresOf(const ComparisonEntry& entry, const RunFrame& frame)
{
    if (!entry.run)
        return translated(entry.refusal);
    const Solution& solution = entry.run->solution;
    const Phrase examined = Plural("Compare", "%1 examined").of(frame.trace() ? frame.tick : solution.examined);
    if (!frame.showsWholePath())
        return translated(examined);
    if (!solution.hasCost)
        return translated(
            Phrase("Compare", "length %1 · %2").arg(formatDecimal(solution.length, 2).toStdString()).arg(examined));
    return translated(
        Plural("Compare", "%1 move(s) · cost %2 · %3").of(solution.moves).arg(solution.cost).arg(examined));
}

std::vector<PaneContent> panesOf(const Comparison& comparison, const ComparisonLook& look, int paneSide)
{
    const Point extent = comparison.maze.size().extent();
    const int cellSize = std::clamp(int(paneSide / std::max(extent.x, extent.y)), 1, 60);
    std::vector<PaneContent> panes;
    for (const ComparisonEntry& entry : comparison.entries) {
        const auto& run = entry.run;
        const RunFrame frame = run ? RunFrame::atTick(run, look.tick.value_or(run->solution.examined)) : RunFrame();
        const bool isOver = !frame.trace() || frame.tick == frame.trace()->ticks();
        panes.push_back({captionOf(entry.setup, comparison.entries),
                         {cellSize, look.style, frame, false},
                         run ? legendOf(*run->solver, look.style.colours) : std::vector<LegendEntry>(),
                         figuresOf(entry, frame),
                         isOver ? verdictOf(entry) : QString()});
    }
    if (!look.difference)
        return panes;

    const PaneContent& first = panes[look.difference->first];
    const PaneContent& second = panes[look.difference->second];
    const auto pathOf = [](const PaneContent& pane) {
        const auto& run = pane.picture.frame.run;
        return run ? std::span(run->solution.path) : std::span<const Cell>();
    };
    const std::string firstName = first.caption.toStdString();
    const std::string secondName = second.caption.toStdString();
    PaneContent both{translated(Phrase("Compare", "%1 against %2").arg(firstName).arg(secondName)), first.picture,
                     legendOfDifference(firstName, secondName, look.style.colours)};
    both.picture.difference =
        std::make_shared<Difference>(Difference{second.picture.frame, partings(pathOf(first), pathOf(second))});
    return {both};
}

QImage renderOne(const Comparison& comparison, const ComparisonLook& look, Progress& progress)
{
    const int paneSide = look.paneSide * (look.difference ? 2 : 1);
    const std::vector<PaneContent> panes = panesOf(comparison, look, paneSide);
    std::vector<QImage> pictures;
    pictures.reserve(panes.size());
    for (const PaneContent& pane : panes)
        pictures.push_back(renderThumbnail(comparison.maze, pane.picture,
                                           PictureLayout(comparison.maze.size(), pane.picture.cellSize)
                                               .pixels()
                                               .boundedTo(QSize(paneSide, paneSide) * 5 / 4),
                                           progress));

    const int width = std::max(pictures.front().width(), 380);
    const QFont legendFont = fontOf(13);
    const auto extentOf = [&](const PaneContent& pane) {
        QRect extent;
        for (const QRect& box : arrangeLegend(pane.legend, QFontMetrics(legendFont), width))
            extent |= box;
        return extent.size();
    };
    int legendHeight = 0;
    for (const PaneContent& pane : panes)
        legendHeight = std::max(legendHeight, extentOf(pane).height());
    const int count = int(panes.size());
    const int columns = count == 4 ? 2 : std::min(count, 3);
    const int nameHeight = look.showsName ? 2 * lineHeight : gutter / 2;
    const QString caption = comparison.caption.simplified().left(Settings::longestCaption);
    const TextStyle captionStyle{17, QFont::Normal, {}, look.style.colours.text};
    const int captionWidth = columns * (width + gutter) - gutter;
    const int titleHeight =
        nameHeight + (caption.isEmpty() ? 0 : int(sizeOfText(caption, captionStyle, captionWidth).height()) + 8);
    const QSize pitch(width + gutter, pictures.front().height() + legendHeight + 3 * lineHeight + 16);
    QImage image(columns * pitch.width() + gutter, (count + columns - 1) / columns * pitch.height() + titleHeight,
                 QImage::Format_RGB32);
    image.fill(look.style.colours.backdrop);
    QPainter painter(&image);
    painter.setLayoutDirection(QLocale().textDirection());
    painter.setPen(QColor(look.style.colours.text));
    if (look.showsName)
        drawLine(painter, {0, 8, image.width(), nameHeight - 8}, isolated(QFileInfo(comparison.name).fileName()),
                 fontOf(20, QFont::DemiBold));
    paintText(painter, QRectF(gutter, nameHeight, captionWidth, titleHeight - nameHeight), caption, captionStyle);

    for (int index = 0; index < count; ++index) {
        const PaneContent& pane = panes[index];
        const int column = isRightToLeft() ? columns - 1 - index % columns : index % columns;
        QRect line(gutter + column * pitch.width(), titleHeight + index / columns * pitch.height() + 6, width,
                   lineHeight);
        painter.drawImage(line.center().x() - pictures[index].width() / 2, line.bottom() + 1, pictures[index]);
        drawLine(painter, line, pane.caption, fontOf(17, QFont::DemiBold));
        line.translate(0, lineHeight + pictures[index].height() - 4);
        painter.setFont(legendFont);
        const QSize legend = extentOf(pane);
        paintLegend(painter, pane.legend, {QPoint(line.center().x() - legend.width() / 2, line.top()), legend});
        drawLine(painter, line.translated(0, legendHeight), pane.figures, fontOf(14));
        drawLine(painter, line.translated(0, legendHeight + lineHeight - 2), pane.verdict, fontOf(14, QFont::DemiBold));
    }
    painter.end();
    return image;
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

Result<QByteArray> animateComparison(std::span<const Comparison> comparisons, ComparisonLook look, Progress& progress)
{
    if (comparisons.size() > 1)
        return Error{Phrase("Compare", "An animation shows one maze only.")};
    std::int64_t ticks = 0;
    for (const ComparisonEntry& entry : comparisons.front().entries)
        ticks = std::max(ticks, entry.run ? entry.run->solution.examined : 0);
    look.paneSide = 400;
    return encodeGif(
        ticks,
        [&](std::int64_t tick, Progress& ofFrame) {
            look.tick = tick;
            return renderOne(comparisons.front(), look, ofFrame);
        },
        progress);
}

} // namespace mazewright
