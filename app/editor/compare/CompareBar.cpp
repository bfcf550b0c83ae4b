#include "editor/compare/CompareBar.h"

#include "editor/compare/PaneBadge.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/HintLine.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace mazewright {

CompareBar::CompareBar(const CompareController& comparison, const StatusReporter& status, QAction* resultsShown)
    : m_showsDifference(withText(new QCheckBox, Phrase("Compare", "Difference"))), m_sides{new QComboBox, new QComboBox}
{
    auto* hint = new HintLine(status);
    hint->setHint(Phrase(
        "Compare",
        "Each step examines one cell in every pane. Click a cell to jump to its step, or drag the start or a goal."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->addWidget(hint, 1);
    layout->addWidget(m_showsDifference);
    m_showsDifference->setObjectName(QStringLiteral("difference"));
    connect(m_showsDifference, &QCheckBox::toggled, this, &CompareBar::differenceChanged);
    for (QComboBox* side : m_sides) {
        layout->addWidget(side);
        side->hide();
        keepTranslated(side, [side] { side->setAccessibleName(translated(Phrase("Compare", "Pane"))); });
        connect(m_showsDifference, &QCheckBox::toggled, side, &QWidget::setVisible);
        connect(side, &QComboBox::currentIndexChanged, this, &CompareBar::differenceChanged);
    }
    layout->addWidget(toolButton(resultsShown));

    offerPanes(comparison.paneCount());
    m_sides[1]->setCurrentIndex(1);
    connect(&comparison, &CompareController::entriesChanged, this,
            [this, &comparison] { offerPanes(comparison.paneCount()); });
}

void CompareBar::offerPanes(int count)
{
    for (QComboBox* side : m_sides) {
        while (side->count() > count)
            side->removeItem(side->count() - 1);
        while (side->count() < count)
            side->addItem(paneLetter(side->count()));
    }
}

std::optional<std::pair<int, int>> CompareBar::difference() const
{
    return m_showsDifference->isChecked()
               ? std::optional(std::pair(m_sides[0]->currentIndex(), m_sides[1]->currentIndex()))
               : std::nullopt;
}

} // namespace mazewright
