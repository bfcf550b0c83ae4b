// Runs the generator on a worker, and then builds its steps into the document: one by one, animated or all at once.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/canvas/Selection.h"
#include "editor/canvas/Timeline.h"
#include "editor/document/SeedSource.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/StatusReporter.h"

namespace mazewright {

class GrowController : public QObject, public Playable
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* all;
        QAction* one;
        QAction* animate;
        QAction* anew;
        QAction* reseed;
    };

    GrowController(Document& document, ViewState& view, const Selection& selection, StatusReporter& status,
                   Canvas& canvas, Timeline& timeline, SeedSource seeds);

    const Actions& actions() const { return m_actions; }

    /// Null unless the maze is being built, or has just been.
    std::shared_ptr<const Generation> plan() const { return m_plan; }
    void showStep(std::int64_t step, Gesture gesture) override;

signals:
    /// Growth is to be watched step by step.
    void viewRequested();

private:
    using Continuation = void (GrowController::*)();

    /// Calls `then` when there is a plan with steps left, on the timeline.
    void withPlan(Continuation then);
    void carryOn(Continuation then);
    void growOne() { m_timeline.jumpTo(m_built + 1); }
    void growAll() { m_timeline.jumpTo(m_timeline.length()); }
    void animate() { m_timeline.play(); }
    void regrow();
    void regrowFrom(const Maze& maze, bool hasAsked);
    void acceptRegrown(const Generation& generation, const GeneratorSetup& setup, bool hasAsked);
    void offerToReplaceDrawing();
    /// The maze with no wall of unknown origin left, or nothing if the user cancels.
    std::optional<Maze> askAboutWalls();
    void announce(const Generation& generation, const Maze& before);
    void follow(const Change& change);
    Site site() const;
    void dropPlan();
    void paintPen(QPainter& painter, const Projection& projection) const;

    Document& m_document;
    ViewState& m_view;
    const Selection& m_selection;
    StatusReporter& m_status;
    QWidget* m_dialogParent;
    Timeline& m_timeline;
    SeedSource m_seeds;
    Actions m_actions{};
    Job m_job;
    std::vector<Continuation> m_waiting;
    std::shared_ptr<const Generation> m_plan;
    Maze m_beforePlan;
    std::int64_t m_built = 0; ///< How many of the plan's steps the document has.
    Gesture m_gesture = Gesture::None;
};

} // namespace mazewright
