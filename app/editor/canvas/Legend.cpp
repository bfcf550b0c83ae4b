#include "editor/canvas/Legend.h"

#include "editor/widgets/Translation.h"

#include <QPainter>

namespace mazewright {

Legend::Legend()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    keepTranslated(this, [this] { setEntries(m_entries); });
}

void Legend::setEntries(std::vector<LegendEntry> entries)
{
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.name.isEmpty(); });
    m_entries = std::move(entries);
    updateGeometry();
    update();
}

int Legend::heightForWidth(int width) const
{
    return m_entries.empty() ? 0 : arrangeLegend(m_entries, fontMetrics(), width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    paintLegend(painter, m_entries, rect());
}

} // namespace mazewright
