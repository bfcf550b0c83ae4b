#include "editor/analyse/AnalysisPanel.h"

#include "editor/canvas/Legend.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"

#include <QPushButton>

namespace mazewright {
namespace {

struct AnalysisRow
{
    const char* name;
    Phrase label;
    Phrase tip;
    bool needsSolution;
    std::int64_t (*value)(const AnalysisController::Findings&);
};

const std::vector<AnalysisRow>& analysisRows()
{
    using Found = const AnalysisController::Findings&;
    static const std::vector<AnalysisRow> table{
        {"fewestMoves", Phrase("Analysis", "Side moves"),
         Phrase("Analysis", "The fewest from start to goal, without diagonals."), true,
         [](Found found) { return found.rating.moves; }},
        {"choices", Phrase("Analysis", "False trails"),
         Phrase("Analysis", "Wrong turnings that leave the shortest path."), true,
         [](Found found) { return found.rating.choices; }},
        {"difficulty", Phrase("Analysis", "Difficulty"),
         Phrase("Analysis", "False trails count the more, the more of them is hidden behind bends and the more they "
                            "seem to lead the right way. The word compares the maze with others of its size."),
         true, [](Found found) { return std::int64_t(std::llround(found.rating.difficulty)); }},
        {"regions", Phrase("Result", "Regions"), Phrase("Analysis", "Parts that no passage joins."), false,
         [](Found found) { return found.analysis.regions; }},
        {"loopCount", Phrase("Result", "Loops"),
         Phrase("Analysis",
                "How many passages could be closed without cutting any cell off. A room counts as one cell."),
         false, [](Found found) { return found.analysis.loops; }},
        {"deadEnds", Phrase("Result", "Dead ends"), {}, false, [](Found found) { return found.analysis.deadEnds; }},
    };
    return table;
}

} // namespace

AnalysisPanel::AnalysisPanel(AnalysisController& analysis, const ViewState& view, const QList<QAction*>& repairs)
    : m_view(view), m_analysis(analysis), m_verdict(plainLabel("heading")), m_legend(new Legend)
{
    add({}, m_verdict)->setIndent(0);
    m_verdict->setObjectName(QStringLiteral("verdict"));
    for (const AnalysisRow& row : analysisRows()) {
        m_figures.push_back(add(row.label, plainLabel(), row.tip));
        m_figures.back()->setObjectName(toQString(row.name));
    }

    add({}, rule(Qt::Horizontal));
    std::vector<Phrase> kinds;
    for (const Choice<ShadingKind>& kind : choices<ShadingKind>())
        kinds.push_back(kind.name);
    QComboBox* shading = add(Phrase("Export", "Show"), comboOf(kinds));
    shading->setObjectName(QStringLiteral("shading"));
    connect(shading, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (ShadingKind(index) != m_analysis.shadingKind())
            m_analysis.setShadingKind(ShadingKind(index));
    });
    connect(&analysis, &AnalysisController::changed, shading,
            [this, shading] { shading->setCurrentIndex(int(m_analysis.shadingKind())); });
    add({}, m_legend);

    addHeading(Phrase("Analysis", "Repairs"));
    for (QAction* repair : repairs)
        add({}, pushButton(repair));

    connect(&analysis, &AnalysisController::changed, this, &AnalysisPanel::refresh);
    connect(&m_view, &ViewState::changed, this, &AnalysisPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void AnalysisPanel::refresh()
{
    const std::optional<AnalysisController::Findings>& found = m_analysis.findings();
    m_verdict->setText(translated(found ? choiceOf(found->rating.solutions).name : Phrase("Analysis", "Analysing…")));
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        const AnalysisRow& row = analysisRows()[index];
        const bool isKnown = found && (!row.needsSolution || found->rating.solutions >= Solutions::One);
        QString text = isKnown ? formatNumber(row.value(*found)) : QStringLiteral("–");
        if (isKnown && std::string_view(row.name) == "difficulty")
            text += QStringLiteral("  ·  ") + translated(choiceOf(found->rating.grade).name);
        m_figures[index]->setText(text);
    }

    const Colours& colours = m_view.colours();
    const ShadingKind kind = m_analysis.shadingKind();
    if (kind == ShadingKind::Distance) {
        m_legend->setEntries({{colours.shade(true, 1), Phrase("Analysis", "Near")},
                              {colours.shade(true, 128), Phrase("Analysis", "Halfway")},
                              {colours.shade(true, 255), Phrase("Analysis", "Farthest")}});
    } else {
        m_legend->setEntries({{colours.shade(false, 255), kind == ShadingKind::None ? Phrase() : choiceOf(kind).name}});
    }
}

} // namespace mazewright
