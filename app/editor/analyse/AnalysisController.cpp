#include "editor/analyse/AnalysisController.h"

#include "language/Language.h"

#include <QDeadlineTimer>
#include <QThread>

namespace mazewright {

using namespace std::chrono_literals;

AnalysisController::AnalysisController(const Document& document, StatusReporter& status, Canvas& canvas)
    : m_document(document), m_status(status), m_canvas(canvas)
{
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.replaced)
            m_shadingKind = ShadingKind::None;
        if (change.maze)
            restart(change.gesture != Gesture::None && m_document.maze().size().cellCount() > 100'000 ? 100ms : 0ms);
    });
    restart();
}

bool AnalysisController::isWanted() const
{
    constexpr int mostCellsUnasked = 1 << 22;
    return m_isWatched || m_shadingKind != ShadingKind::None ||
           m_document.maze().size().cellCount() <= mostCellsUnasked;
}

void AnalysisController::restart(std::chrono::milliseconds delay)
{
    m_findings.reset();
    m_job.cancel();
    if (isWanted()) {
        m_job.start(
            [maze = m_document.maze(), kind = m_shadingKind, delay](Progress& progress) -> Result<Findings> {
                for (const QDeadlineTimer wait(delay); !wait.hasExpired(); QThread::msleep(2))
                    progress.throwIfCancelled();
                return Findings{analyse(maze, progress), ratePuzzle(maze, progress),
                                kind == ShadingKind::None ? nullptr
                                                          : std::make_shared<Shading>(shade(maze, kind, progress))};
            },
            [this](Result<Findings> findings) {
                if (!findings) {
                    m_status.warn(findings.error().cause);
                    return;
                }
                m_findings = std::move(*findings);
                m_canvas.setShading(m_findings->shading);
                emit changed();
            });
    }
    // On a small maze the figures are back before the next frame, and do not flicker.
    if (m_document.maze().size().cellCount() <= 20'000)
        m_job.await(3ms);
    if (!m_findings)
        emit changed();
}

void AnalysisController::setShadingKind(ShadingKind kind)
{
    m_shadingKind = kind;
    m_canvas.setShading(nullptr);
    restart();
}

void AnalysisController::setWatched(bool watched)
{
    const bool wasWanted = isWanted();
    m_isWatched = watched;
    if (!m_findings && isWanted() != wasWanted)
        restart();
}

QString AnalysisController::summary() const
{
    if (!m_findings)
        return translated(isWanted() ? Phrase("Analysis", "Analysing…")
                                     : Phrase("Analysis", "To analyse a maze this large, open the Analysis panel."));
    const PuzzleRating& rating = m_findings->rating;
    QStringList parts{translated(choiceOf(rating.solutions).name)};
    const Analysis& analysis = m_findings->analysis;
    if (rating.solutions >= Solutions::One) {
        parts << translated(Plural("Analysis", "%1 side move(s)").of(rating.moves))
              << translated(Phrase("Analysis", "difficulty %1 (for its size: %2)")
                                .arg(std::int64_t(std::llround(rating.difficulty)))
                                .arg(choiceOf(rating.grade).name));
    }
    if (analysis.regions > 1)
        parts << translated(Plural("Analysis", "%1 region(s)").of(analysis.regions));
    parts << translated(Plural("Analysis", "%1 loop(s)").of(analysis.loops))
          << translated(Plural("Analysis", "%1 dead end(s)").of(analysis.deadEnds));
    return parts.join(u"  ·  ");
}

} // namespace mazewright
