#include "editor/grow/GrowController.h"

#include "editor/widgets/Messages.h"
#include "generate/Generators.h"
#include "maze/MazeDiff.h"
#include "maze/editing/Transform.h"

namespace mazewright {

using namespace std::chrono_literals;

GrowController::GrowController(Workspace& workspace, Canvas& canvas, Timeline& timeline)
    : m_workspace(workspace), m_timeline(timeline)
{
    Actions& actions = workspace.actions();
    actions.add({"grow.all", Phrase("Grow", "&Grow All"), "grow", Qt::Key_F6},
                [this] { withPlan(&GrowController::growAll); });
    actions.add({"grow.one", Phrase("Grow", "Grow &One Step"), {}, Qt::Key_F7},
                [this] { withPlan(&GrowController::growOne); });
    actions.add({"grow.animate", Phrase("Grow", "&Animate Growth"), {}, Qt::SHIFT | Qt::Key_F7},
                [this] { withPlan(&GrowController::animate); });
    actions.add({"grow.anew", Phrase("Grow", "Grow A&new"), {}, Qt::SHIFT | Qt::Key_F6}, [this] { regrow(); });

    workspace.showProgressOf(m_job, Phrase("Grow", "Growing…"));
    connect(&workspace.document(), &Document::changed, this, &GrowController::follow);
    connect(&workspace, &Workspace::interrupted, this, [this] {
        m_job.cancel();
        if (m_timeline.holds(this))
            m_timeline.pause();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &GrowController::dropPlan);
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) { paintPen(painter, projection); });
}

void GrowController::withPlan(Continuation then)
{
    if (then != &GrowController::growAll)
        m_workspace.setPage(PageId::Edit);
    if (m_plan) {
        carryOn(then);
        return;
    }
    if (m_job.isRunning()) {
        m_waiting.push_back(then);
        return;
    }
    m_waiting = {then};
    m_job.start([maze = m_workspace.maze(), setup = m_workspace.settings().generator, site = site()](
                    Progress& progress) { return generate(maze, setup, progress, BuildLog::replayLimit, site); },
                [this](Result<Generation> plan) {
                    if (!plan) {
                        m_workspace.tell(plan.error().cause, Workspace::Tone::Warning);
                        return;
                    }
                    m_plan = std::make_shared<Generation>(std::move(*plan));
                    m_built = 0;
                    m_beforePlan = m_workspace.maze();
                    for (const Continuation waiting : std::exchange(m_waiting, {}))
                        withPlan(waiting);
                });
    m_job.await(20ms);
}

void GrowController::carryOn(Continuation then)
{
    const std::int64_t length = std::ssize(m_plan->log.steps());
    if (m_built == length && m_workspace.maze() != m_plan->last) {
        showStep(length, newGesture());
        return;
    }
    if (m_built == length) {
        m_workspace.tell(Phrase("Grow", "This seed has nothing left to add. Choose Grow Anew for another maze."));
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
        (*findGenerator(m_workspace.settings().generator.algorithm))->keepsWalls())
        m_workspace.tell(Phrase("Grow", "Growth has paused. Animate or Grow goes on around your drawing."));
    dropPlan();
}

std::optional<Maze> GrowController::askAboutWalls()
{
    Maze maze = m_workspace.maze();
    const GeneratorSetup& setup = m_workspace.settings().generator;
    if (!(*findGenerator(setup.algorithm))->makesMaze() || !hasWallsOfUnknownOrigin(maze))
        return maze;
    const std::optional<int> answer = choose(
        m_workspace.window(),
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
    emit m_workspace.interrupted();
    if (const std::optional<Maze> maze = askAboutWalls())
        regrowFrom(*maze, maze != m_workspace.maze());
}

void GrowController::regrowFrom(const Maze& maze, bool hasAsked)
{
    GeneratorSetup setup = m_workspace.settings().generator;
    setup.seed = GeneratorSetup::freshSeed();
    m_job.start([maze, setup, site = site()](Progress& progress) { return regenerate(maze, setup, progress, 0, site); },
                [this, setup, hasAsked](const Result<Generation>& generation) {
                    if (!generation) {
                        m_workspace.tell(generation.error().cause, Workspace::Tone::Warning);
                        return;
                    }
                    const Maze before = m_workspace.maze();
                    const bool isAllDrawn = (*findGenerator(setup.algorithm))->makesMaze() &&
                                            generation->last == before && !hasGrownWalls(before, site());
                    if (isAllDrawn && !hasAsked && before.flagPlane().usedBits() & wallFlags) {
                        QMetaObject::invokeMethod(this, &GrowController::offerToReplaceDrawing, Qt::QueuedConnection);
                        return;
                    }
                    m_workspace.document().edit(Phrase("Undo", "Grow"), [&](Project& project) {
                        project.maze = generation->last;
                        project.settings.generator = setup;
                    });
                    announce(*generation, before);
                });
    m_job.await(20ms);
}

void GrowController::offerToReplaceDrawing()
{
    if (!choose(
            m_workspace.window(),
            Phrase(
                "Grow",
                "All these walls were drawn or imported, and they leave no room for more. Replace them with new ones?"),
            {Phrase("Grow", "&Replace the Walls")}))
        return;
    Maze maze = m_workspace.maze();
    reassignWalls(maze, Origin::Drawn, Origin::Grown, site());
    regrowFrom(maze, true);
}

void GrowController::announce(const Generation& generation, const Maze& before)
{
    std::vector<Phrase> others;
    for (const int level :
         before.size().levels > 1 ? MazeDiff::changedLevels(before, generation.last) : std::vector<int>()) {
        if (level != m_workspace.level())
            others.push_back(Phrase("Picture", "Level %1").arg(level + 1));
    }
    const Phrase elsewhere = Phrase("Grow", "Growing also changed: %1.").arg(others);
    if (!generation.note.isEmpty())
        m_workspace.tell(others.empty() ? generation.note
                                        : Phrase("Common", "%1 %2").arg(generation.note).arg(elsewhere),
                         Workspace::Tone::Warning);
    else if (!others.empty())
        m_workspace.tell(elsewhere);
}

void GrowController::showStep(std::int64_t step, Gesture gesture)
{
    const std::vector<BuildStep>& steps = m_plan->log.steps();
    const bool isLast = step == std::ssize(steps);
    const auto [from, to] = std::minmax({std::exchange(m_built, step), step});
    m_gesture = gesture;
    m_workspace.document().editMaze(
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
        m_workspace.setLevel(steps[step - 1].level(m_workspace.maze().size()));
    if (step < to)
        m_workspace.tell(Phrase("Grow", "The maze is now as it stood at this step. Grow goes on from here."));
    if (isLast)
        announce(*m_plan, m_beforePlan);
    // The log of a huge maze stops early, and there is no way back from its end.
    if (isLast && !m_plan->log.isComplete())
        dropPlan();
}

Site GrowController::site() const
{
    const Area selection = m_workspace.selection();
    const int level = m_workspace.level();
    return selection.isEmpty() ? Site::wholeOf(m_workspace.maze().size()) : Site{selection, level, level + 1};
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
    const Size size = m_workspace.maze().size();
    const BuildStep& step = m_plan->log.steps()[m_built - 1];
    if (step.level(size) != m_workspace.level())
        return;
    const auto [from, tip] = step.stroke(size);
    const Colours& colours = m_workspace.style().colours;
    const double radius = std::clamp(projection.scale * 0.2, 5.0, 12.0);
    painter.setPen(QPen(QColor(colours.path), radius * 0.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(projection.map(from), projection.map(tip));
    painter.setPen(QPen(QColor(colours.path), radius * 0.45));
    painter.setBrush(QColor(Colours::light().search[0]));
    painter.drawEllipse(projection.map(tip), radius, radius);
}

} // namespace mazewright
