#include "editor/grow/GrowController.h"

#include "editor/widgets/Messages.h"
#include "generate/Generators.h"
#include "maze/MazeDiff.h"
#include "maze/editing/Transform.h"
#include "render/Outlines.h"

namespace mazewright {

using namespace std::chrono_literals;

GrowController::GrowController(Document& document, ViewState& view, const Selection& selection, StatusReporter& status,
                               Canvas& canvas, Timeline& timeline, SeedSource seeds)
    : m_document(document),
      m_view(view),
      m_selection(selection),
      m_status(status),
      m_dialogParent(&canvas),
      m_timeline(timeline),
      m_seeds(std::move(seeds))
{
    m_actions.all = createAction(this, {"grow.all", Phrase("Grow", "&Grow All"), "grow", Qt::Key_F6},
                                 [this] { withPlan(&GrowController::growAll); });
    m_actions.one = createAction(this, {"grow.one", Phrase("Grow", "Grow &One Step"), {}, Qt::Key_F7},
                                 [this] { withPlan(&GrowController::growOne); });
    m_actions.animate =
        createAction(this, {"grow.animate", Phrase("Grow", "&Animate Growth"), {}, Qt::SHIFT | Qt::Key_F7},
                     [this] { withPlan(&GrowController::animate); });
    m_actions.anew = createAction(this, {"grow.anew", Phrase("Grow", "Grow A&new"), {}, Qt::SHIFT | Qt::Key_F6},
                                  [this] { regrow(); });
    m_actions.reseed = createAction(this, {"grow.reseed", Phrase("Build", "Pick a Random Seed"), "dice"}, [this] {
        m_document.editSettings([this](Settings& settings) { settings.generator.seed = m_seeds(); });
    });

    status.track(m_job, Phrase("Grow", "Growing…"));
    connect(&m_document, &Document::changed, this, &GrowController::follow);
    connect(&m_document, &Document::interrupted, this, [this] {
        m_job.cancel();
        if (m_timeline.holds(this))
            m_timeline.pause();
    });
    connect(&m_selection, &Selection::changed, this, &GrowController::dropPlan);
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) { paintPen(painter, projection); });
}

void GrowController::withPlan(Continuation then)
{
    if (then != &GrowController::growAll)
        emit viewRequested();
    if (m_plan) {
        carryOn(then);
        return;
    }
    if (m_job.isRunning()) {
        m_waiting.push_back(then);
        return;
    }
    m_waiting = {then};
    m_job.start([maze = m_document.maze(), setup = m_document.settings().generator, site = site()](
                    Progress& progress) { return generate(maze, setup, progress, BuildLog::replayLimit, site); },
                [this](Result<Generation> plan) {
                    if (!plan) {
                        m_status.warn(plan.error().cause);
                        return;
                    }
                    m_plan = std::make_shared<Generation>(std::move(*plan));
                    m_built = 0;
                    m_beforePlan = m_document.maze();
                    for (const Continuation waiting : std::exchange(m_waiting, {}))
                        withPlan(waiting);
                });
    m_job.await(20ms);
}

void GrowController::carryOn(Continuation then)
{
    const std::int64_t length = std::ssize(m_plan->log.steps());
    if (m_built == length && m_document.maze() != m_plan->last) {
        showStep(length, newGesture());
        return;
    }
    if (m_built == length) {
        if (m_plan->note.isEmpty())
            m_status.inform(
                Phrase("Grow", "There is nothing left to add. Grow Anew makes another maze with these settings."));
        else
            m_status.warn(m_plan->note);
        return;
    }
    if (!m_timeline.holds(this))
        m_timeline.load(this, length, m_built);
    (this->*then)();
}

void GrowController::follow(const Change& change)
{
    if ((change.gesture == m_gesture && m_gesture != Gesture::None) || (!change.maze && !change.generator))
        return;
    if (change.maze && change.gesture != Gesture::None && m_plan && m_built > 0 &&
        m_built < std::ssize(m_plan->log.steps()) &&
        (*findGenerator(m_document.settings().generator.algorithm))->keepsWalls())
        m_status.inform(Phrase("Grow", "Growth has paused. Animate or Grow goes on around your drawing."));
    dropPlan();
}

std::optional<Maze> GrowController::askAboutWalls()
{
    Maze maze = m_document.maze();
    const GeneratorSetup& setup = m_document.settings().generator;
    if (!(*findGenerator(setup.algorithm))->makesMaze() || !hasWallsOfUnknownOrigin(maze))
        return maze;
    const std::optional<int> answer = choose(
        m_dialogParent,
        Phrase("Grow",
               "This maze was saved before Mazewright told drawn walls from grown ones. Shall its walls stay, as "
               "your drawing, or make way for new ones?"),
        {Phrase("Grow", "&Keep the Walls"), Phrase("Grow", "&Replace the Walls")});
    if (!answer)
        return std::nullopt;
    reassignWalls(maze, Origin::Unknown, *answer == 0 ? Origin::Drawn : Origin::Grown);
    return maze;
}

void GrowController::regrow()
{
    m_document.interrupt();
    if (const std::optional<Maze> maze = askAboutWalls())
        regrowFrom(*maze, maze != m_document.maze());
}

void GrowController::regrowFrom(const Maze& maze, bool hasAsked)
{
    GeneratorSetup setup = m_document.settings().generator;
    setup.seed = m_seeds();
    m_job.start([maze, setup, site = site()](Progress& progress) { return regenerate(maze, setup, progress, 0, site); },
                [this, setup, hasAsked](const Result<Generation>& generation) {
                    if (generation)
                        acceptRegrown(*generation, setup, hasAsked);
                    else
                        m_status.warn(generation.error().cause);
                });
    m_job.await(20ms);
}

void GrowController::acceptRegrown(const Generation& generation, const GeneratorSetup& setup, bool hasAsked)
{
    const Maze before = m_document.maze();
    const bool isAllDrawn =
        (*findGenerator(setup.algorithm))->makesMaze() && generation.last == before && !hasGrownWalls(before, site());
    if (isAllDrawn && !hasAsked && before.flagPlane().usedBits() & wallFlags) {
        QMetaObject::invokeMethod(this, &GrowController::offerToReplaceDrawing, Qt::QueuedConnection);
        return;
    }
    const bool hasSameCells =
        generation.last.flagPlane() == before.flagPlane() && generation.last.terrainPlane() == before.terrainPlane();
    if (generation.last != before) {
        m_document.edit(Phrase("Undo", "Grow"), [&](Project& project) {
            project.maze = generation.last;
            project.settings.generator = setup;
        });
    }
    if (hasSameCells)
        m_status.inform(Phrase("Grow", "What is kept leaves no room for another maze."));
    announce(generation, before);
}

void GrowController::offerToReplaceDrawing()
{
    if (choose(
            m_dialogParent,
            Phrase(
                "Grow",
                "All these walls were drawn or imported, and they leave no room for more. Replace them with new ones?"),
            {Phrase("Grow", "&Keep the Walls"), Phrase("Grow", "&Replace the Walls")}) != 1)
        return;
    Maze maze = m_document.maze();
    reassignWalls(maze, Origin::Drawn, Origin::Grown, site());
    regrowFrom(maze, true);
}

void GrowController::announce(const Generation& generation, const Maze& before)
{
    std::vector<Phrase> others;
    for (const int level :
         before.size().levels > 1 ? MazeDiff::changedLevels(before, generation.last) : std::vector<int>()) {
        if (level != m_view.level())
            others.push_back(Phrase("Picture", "Level %1").arg(level + 1));
    }
    const Phrase elsewhere = Phrase("Grow", "Growing also changed what is not in view (%1).").arg(others);
    if (!generation.note.isEmpty())
        m_status.warn(others.empty() ? generation.note : Phrase("Common", "%1 %2").arg(generation.note).arg(elsewhere));
    else if (!others.empty())
        m_status.inform(elsewhere);
}

void GrowController::showStep(std::int64_t step, Gesture gesture)
{
    const std::vector<BuildStep>& steps = m_plan->log.steps();
    const bool isLast = step == std::ssize(steps);
    const auto [from, to] = std::minmax({std::exchange(m_built, step), step});
    m_gesture = gesture;
    m_document.editMaze(
        Phrase("Undo", "Grow"),
        [&, first = from, end = to](Maze& maze) {
            if (step == 0 || isLast) {
                maze = isLast ? m_plan->last : m_plan->first;
                return;
            }
            // Most generators begin by putting up every wall.
            if (first == 0)
                maze = m_plan->first;
            for (std::int64_t index = first; index < end; ++index)
                steps[index].toggle(maze);
        },
        gesture);

    if (step > 0 && !isLast)
        m_view.setLevel(steps[step - 1].level(m_document.maze().size()));
    if (step < to)
        m_status.inform(Phrase("Grow", "The maze is now as it stood at this step. Grow goes on from here."));
    if (isLast)
        announce(*m_plan, m_beforePlan);
    // The log of a huge maze stops early, and there is no way back from its end.
    if (isLast && !m_plan->log.isComplete())
        dropPlan();
}

Site GrowController::site() const
{
    const Area selection = m_selection.area();
    const int level = m_view.level();
    return selection.isEmpty() ? Site::wholeOf(m_document.maze().size()) : Site{selection, level, level + 1};
}

void GrowController::dropPlan()
{
    m_job.cancel();
    m_plan.reset();
    m_beforePlan = Maze();
    m_timeline.unload(this);
}

void GrowController::paintPen(QPainter& painter, const Projection& projection) const
{
    if (!m_timeline.holds(this) || m_built == 0 || m_built == m_timeline.length())
        return;
    const Size size = m_document.maze().size();
    const BuildStep& step = m_plan->log.steps()[m_built - 1];
    if (step.level(size) != m_view.level())
        return;
    const Curve stroke = step.stroke(size);
    const Point tip = stroke.to;
    const Colours& colours = m_view.colours();
    const double radius = std::clamp(projection.scale * 0.2, 5.0, 12.0);
    painter.setPen(QPen(QColor(colours.path), radius * 0.8, Qt::SolidLine, Qt::RoundCap));
    QPainterPath path;
    addCurve(path, projection, stroke);
    painter.strokePath(path, painter.pen());
    painter.setPen(QPen(QColor(colours.path), radius * 0.45));
    painter.setBrush(QColor(Colours::light().search[0]));
    painter.drawEllipse(projection.map(tip), radius, radius);
}

} // namespace mazewright
