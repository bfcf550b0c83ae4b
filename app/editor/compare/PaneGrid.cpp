#include "editor/compare/PaneGrid.h"

#include "editor/compare/PaneBadge.h"
#include "editor/solve/CellCard.h"
#include "editor/widgets/ElidingLabel.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"
#include "publish/ComparisonTable.h"
#include "search/Explanation.h"

#include <QGridLayout>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace mazewright {

namespace {

/// Shortens its text at the end, where a tool button would take out the middle.
class ElidingButton : public QToolButton
{
protected:
    void paintEvent(QPaintEvent*) override
    {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        option.text = fontMetrics().elidedText(text(), Qt::ElideRight, width() - iconSize().width() - 20);
        QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
    }
};

} // namespace

PaneGrid::PaneGrid(Document& document, const ViewState& view, CompareController& comparison)
    : m_document(document), m_comparison(comparison), m_layout(new QGridLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(1);
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    for (int index = 0; index < maxPanes; ++index)
        m_panes.push_back(createPane(index, new Canvas(document, view)));

    connect(&comparison, &CompareController::entriesChanged, this, [this] { setDifference(m_difference); });
    connect(&comparison, &CompareController::clockChanged, this, &PaneGrid::refreshFrames);
    connect(&comparison, &CompareController::selectionChanged, this, &PaneGrid::refreshTitles);
    keepTranslated(this, [this] { setDifference(m_difference); });
}

PaneGrid::Pane PaneGrid::createPane(int index, Canvas* canvas)
{
    const Pane pane{new QWidget(this),  new ElidingButton, plainLabel("note"),
                    plainLabel("card"), new ElidingLabel,  canvas};
    pane.frame->setBackgroundRole(QPalette::Window);
    pane.frame->setAutoFillBackground(true);
    pane.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pane.title->setIcon(paneBadge(index));
    pane.title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    pane.title->setCheckable(true);
    pane.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(pane.title, "paneTitle");
    pane.status->setContentsMargins(6, 0, 6, 0);
    pane.refusal->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pane.refusal->setWordWrap(true);
    pane.refusal->setAlignment(Qt::AlignCenter);
    pane.canvas->setObjectName(QStringLiteral("pane") + paneLetter(index));
    pane.canvas->setPansWithLeftButton(true);
    pane.canvas->setMinimumSize(40, 40);
    addCellCard(*pane.canvas);

    auto* layout = new QGridLayout(pane.frame);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(pane.title, 0, 0);
    layout->addWidget(pane.status, 0, 1);
    layout->addWidget(pane.canvas, 1, 0, 1, 2);
    layout->addWidget(pane.why, 2, 0, 1, 2);
    pane.why->setObjectName(QStringLiteral("why") + paneLetter(index));
    pane.why->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pane.why->setContentsMargins(8, 2, 8, 2);
    pane.why->hide();
    (new QVBoxLayout(pane.canvas->viewport()))->addWidget(pane.refusal);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);

    const auto shownPane = [this, index] { return m_difference ? m_difference->first : index; };
    connect(pane.title, &QToolButton::clicked, this, [this, shownPane] {
        m_comparison.select(shownPane());
        refreshTitles();
    });
    connect(pane.canvas, &Canvas::clicked, this, [this, shownPane](Cell cell) {
        m_comparison.select(shownPane());
        m_comparison.jumpToCell(shownPane(), cell);
    });
    link(*pane.canvas);
    return pane;
}

void PaneGrid::link(Canvas& canvas)
{
    connect(&canvas, &Canvas::viewpointChanged, this, [this, &canvas] {
        if (std::exchange(m_isSyncing, true))
            return;
        for (const Pane& other : m_panes)
            other.canvas->setViewpoint(canvas.viewpoint());
        m_isSyncing = false;
    });
    connect(&canvas, &Canvas::hoverChanged, this, [this, &canvas] {
        for (const Pane& other : m_panes)
            other.canvas->setHighlight(canvas.hover() ? std::optional(canvas.hover()->cell()) : std::nullopt);
    });
}

void PaneGrid::explainSteps()
{
    m_explainsSteps = true;
    for (const Pane& pane : m_panes)
        pane.why->show();
    setDifference(m_difference);
}

void PaneGrid::setDifference(std::optional<std::pair<int, int>> panes)
{
    m_difference = panes && std::max(panes->first, panes->second) < m_comparison.paneCount() ? panes : std::nullopt;
    m_partings.clear();
    if (m_difference) {
        const auto& first = m_comparison.entries()[m_difference->first].run;
        const auto& second = m_comparison.entries()[m_difference->second].run;
        if (first && second)
            m_partings = partings(first->solution.path, second->solution.path);
    }
    arrange();
    refreshTitles();
    refreshFrames();
}

void PaneGrid::arrange()
{
    const int count = m_difference ? 1 : m_comparison.paneCount();
    const Point extent = m_document.maze().size().extent();
    const int trim = m_explainsSteps ? 64 : 30;
    const auto scaleWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        const double paneWidth = double(width()) / columns;
        // A narrow pane has no room for its title.
        return std::min(paneWidth / extent.x, (double(height()) / rows - trim) / extent.y) *
               (paneWidth < (m_explainsSteps ? 420 : 280) ? 0.7 : 1);
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more)
        columns = scaleWith(more) > scaleWith(columns) ? more : columns;
    if (std::exchange(m_arrangement, {count, columns}) == std::pair(count, columns))
        return;

    for (int index = 0; index < maxPanes; ++index) {
        m_layout->removeWidget(m_panes[index].frame);
        m_panes[index].frame->setVisible(index < count);
        if (index < count)
            m_layout->addWidget(m_panes[index].frame, index / columns, index % columns);
        m_layout->setColumnStretch(index, index < columns);
        m_layout->setRowStretch(index, index * columns < count);
    }
}

void PaneGrid::refreshTitles()
{
    const std::vector<ComparisonEntry>& all = m_comparison.entries();
    for (int index = 0; index < m_comparison.paneCount(); ++index) {
        const Pane& pane = m_panes[index];
        const int shown = m_difference && index == 0 ? m_difference->first : index;
        QString title = captionOf(all[shown].setup, all);
        if (m_difference)
            title = translated(Phrase("Compare", "%1 against %2")
                                   .arg(title.toStdString())
                                   .arg((paneLetter(m_difference->second) + QStringLiteral(": ") +
                                         captionOf(all[m_difference->second].setup, all))
                                            .toStdString()));
        pane.title->setText(u' ' + title);
        pane.title->setToolTip(title);
        pane.title->setIcon(paneBadge(shown));
        pane.title->setChecked(shown == m_comparison.selected());
        setRole(pane.status, pane.title->isChecked() ? "chosen" : "note");
        pane.refusal->setText(translated(all[shown].refusal));
        pane.refusal->setVisible(!all[shown].refusal.isEmpty());
    }
}

void PaneGrid::refreshFrames()
{
    for (int index = 0; index < maxPanes; ++index) {
        const Pane& pane = m_panes[index];
        const RunFrame frame =
            index < m_comparison.paneCount() && !m_difference ? m_comparison.frameOf(index) : RunFrame();
        if (m_difference && index == 0)
            pane.canvas->setFrame(m_comparison.frameOf(m_difference->first),
                                  Difference{m_comparison.frameOf(m_difference->second), m_partings});
        else
            pane.canvas->setFrame(frame);

        if (m_explainsSteps)
            pane.why->setText(translated(explain(pane.canvas->frame()).sentence));
        // In a narrow pane the title comes first.
        pane.status->setVisible(width() >= 240 * m_arrangement.second);
        if (!frame.run)
            pane.status->clear();
        else if (!frame.trace())
            pane.status->setText(translated(Phrase("Compare", "Too large to replay")));
        else
            pane.status->setText(frame.tick == frame.trace()->ticks() ? verdictOf(m_comparison.entries()[index])
                                                                      : QString());
    }
}

} // namespace mazewright
