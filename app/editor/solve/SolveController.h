// Solves the document on a worker and replays the result. Any edit takes the result away, or renews it.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/canvas/Timeline.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/StatusReporter.h"

namespace mazewright {

class SolveController : public QObject, public Playable
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* live;
        QAction* clear;
    };

    SolveController(Document& document, StatusReporter& status, Canvas& canvas, Timeline& timeline);

    const Actions& actions() const { return m_actions; }
    /// And plays the search from its beginning.
    void solve();

    /// Null while there is no result for the maze as it is.
    const std::shared_ptr<const Run>& run() const { return m_run; }
    void showStep(std::int64_t step, Gesture gesture) override;
    /// To the step that examined it.
    void jumpToCell(Cell cell);

signals:
    void runChanged();
    /// There is nothing to solve until the user has placed one.
    void markerNeeded(mazewright::Marker::Kind kind);

private:
    enum class Occasion {
        Asked,    ///< Plays from the beginning.
        Adjusted, ///< A setting changed; shows the end.
        Live,     ///< Shows the path alone, and leaves the timeline to others.
    };

    void start(Occasion occasion);
    void accept(Run run, Occasion occasion);
    void clear();
    void follow(const Change& change);
    void comment();

    Document& m_document;
    StatusReporter& m_status;
    Canvas& m_canvas;
    Timeline& m_timeline;
    Actions m_actions{};
    Job m_job;
    std::shared_ptr<const Run> m_run;
    bool m_hasCommented = false;
    bool m_wasQuick = true;
};

} // namespace mazewright
