#include "editor/panels/Legend.h"

#include "editor/support/Translating.h"
#include "render/CellColours.h"

#include <QPainter>
#include <QStyle>

namespace mazewright {
namespace {

constexpr int swatch = 12;
constexpr int textOffset = swatch + 5;
constexpr int gap = 12;

} // namespace

Legend::Legend()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    keepTranslated(this, [this] { setEntries(m_entries); });
}

void Legend::setEntries(std::vector<Entry> entries)
{
    std::erase_if(entries, [](const Entry& entry) { return entry.name.isEmpty(); });
    m_entries = std::move(entries);
    updateGeometry();
    update();
}

void Legend::showSolver(const SolverInfo& solver, const Colours& colours)
{
    std::vector<Entry> entries;
    entries.reserve(solver.legend.size() + 1);
    for (int state = 0; state < std::ssize(solver.legend); ++state)
        entries.push_back({mix(colours.floor, searchColour(colours, solver, state), 200), solver.legend[state]});
    entries.push_back({colours.path, Phrase("Result", "Path")});
    setEntries(std::move(entries));
}

std::vector<QRect> Legend::arrange(int width) const
{
    const int lineHeight = fontMetrics().height() + 4;
    std::vector<QRect> boxes;
    QPoint next;
    for (const Entry& entry : m_entries) {
        const int needed = textOffset + fontMetrics().horizontalAdvance(translated(entry.name)) + 2;
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + lineHeight};
        boxes.emplace_back(next, QSize(needed, lineHeight));
        next.rx() += needed + gap;
    }
    return boxes;
}

int Legend::heightForWidth(int width) const
{
    return m_entries.empty() ? 0 : arrange(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto mirrored = [this](const QRect& box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    const std::vector<QRect> boxes = arrange(width());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QRect& box = boxes[index];
        const bool isRing = m_entries[index].colour == 0;
        const double rounding = isRing ? swatch : 3;
        painter.setPen(QPen(palette().color(isRing ? QPalette::Text : QPalette::Mid), isRing ? 1.5 : 1));
        painter.setBrush(QColor::fromRgba(m_entries[index].colour));
        const QRectF square = mirrored({box.left(), box.center().y() - swatch / 2 + 1, swatch, swatch});
        painter.drawRoundedRect(square.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(mirrored(box.adjusted(textOffset, 0, 0, 0)), Qt::AlignCenter,
                         translated(m_entries[index].name));
    }
}

} // namespace mazewright
