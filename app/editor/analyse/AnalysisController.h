// Analyses the maze on a worker after every change.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/widgets/StatusReporter.h"
#include "maze/analysis/Analysis.h"
#include "maze/analysis/PuzzleRating.h"

namespace mazewright {

class AnalysisController : public QObject
{
    Q_OBJECT

public:
    struct Findings
    {
        Analysis analysis;
        PuzzleRating rating;
        std::shared_ptr<const Shading> shading;
    };

    AnalysisController(const Document& document, StatusReporter& status, Canvas& canvas);

    /// Nothing while they are being worked out.
    const std::optional<Findings>& findings() const { return m_findings; }
    QString summary() const;

    ShadingKind shadingKind() const { return m_shadingKind; }
    void setShadingKind(ShadingKind kind);
    /// A huge maze is analysed only while someone looks, since that takes many times its own memory.
    void setWatched(bool watched);

signals:
    void changed();

private:
    bool isWanted() const;
    /// The delay leaves the cores to the canvas for as long as a stroke goes on.
    void restart(std::chrono::milliseconds delay = {});

    const Document& m_document;
    StatusReporter& m_status;
    Canvas& m_canvas;
    Job m_job;
    std::optional<Findings> m_findings;
    ShadingKind m_shadingKind = ShadingKind::None;
    bool m_isWatched = false;
};

} // namespace mazewright
