#include "editor/control/Growing.h"

#include "generate/Generators.h"
#include "maze/Transform.h"

namespace mazewright {

using namespace std::chrono_literals;

Growing::Growing(Workspace& workspace, Canvas& canvas, Timeline& timeline)
    : m_workspace(workspace), m_timeline(timeline)
{
    Actions& actions = workspace.actions();
    actions.add({"grow.all", Phrase("Grow", "&Grow All"), "grow", Qt::Key_F6}, [this] { withPlan(&Growing::growAll); });
    actions.add({"grow.one", Phrase("Grow", "Grow &One Step"), {}, Qt::Key_F7},
                [this] { withPlan(&Growing::growOne); });
    actions.add({"grow.animate", Phrase("Grow", "&Animate Growth"), {}, Qt::SHIFT | Qt::Key_F7},
                [this] { withPlan(&Growing::animate); });
    actions.add({"grow.anew", Phrase("Grow", "Grow A&new"), {}, Qt::SHIFT | Qt::Key_F6}, [this] { regrow(); });

    workspace.showProgressOf(m_job, Phrase("Grow", "Growing…"));
    connect(&workspace.document(), &Document::changed, this, &Growing::follow);
    connect(&workspace, &Workspace::interrupted, this, [this] {
        m_job.cancel();
        if (m_timeline.holds(this))
            m_timeline.pause();
    });
    connect(&workspace, &Workspace::turned, this, [this] { m_records.drop(m_workspace.document().history().state()); });
    connect(&workspace, &Workspace::selectionChanged, this, &Growing::dropPlan);
    m_records.follow(workspace.document().history().state());
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) { paintPen(painter, projection); });
}

void Growing::withPlan(Continuation then)
{
    if (then != &Growing::growAll)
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
                    Maze drawn = m_workspace.maze();
                    if (const auto last = m_records.current();
                        last && drawn.size().cellCount() <= BuildLog::replayLimit)
                        clearAddedFlags(drawn, wallFlags, last->drawn, last->grown);
                    m_records.begin({drawn, m_plan->last});
                    for (const Continuation waiting : std::exchange(m_waiting, {}))
                        withPlan(waiting);
                });
    m_job.await(20ms);
}

void Growing::carryOn(Continuation then)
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

void Growing::follow(const Change& change)
{
    if (change.replaced)
        m_records = {};
    const std::uint64_t state = m_workspace.document().history().state();
    m_records.follow(state);
    if (const auto record = m_records.current(); record && record->grown.size() != m_workspace.maze().size())
        m_records.drop(state);
    if ((change.gesture == m_gesture && m_gesture != Gesture::None) || (!change.maze && !change.generator))
        return;
    if (change.maze && change.gesture != Gesture::None && m_plan && m_built > 0 &&
        m_built < std::ssize(m_plan->log.steps()) &&
        findById(generators(), m_workspace.settings().generator.algorithm)->keepsWalls())
        m_workspace.tell(Phrase("Grow", "Growth has paused. Animate or Grow goes on around your drawing."));
    dropPlan();
}

void Growing::regrow()
{
    GeneratorSetup setup = m_workspace.settings().generator;
    setup.seed = GeneratorSetup::freshSeed();
    m_job.start(
        [present = m_workspace.maze(), setup, site = site(),
         last = m_records.current()](Progress& progress) -> Result<GrowthRecords::Record> {
            const std::uint8_t made = findById(generators(), setup.algorithm)->makes;
            Maze cleared = present;
            if (last && site == Site::wholeOf(present.size()))
                clearAddedFlags(cleared, made, last->drawn, last->grown);
            // Without a record of what was grown, or with nothing to show for it, all has to go.
            if (cleared == present)
                clearFlags(cleared, made, site);
            const Result<Generation> generation = generate(cleared, setup, progress, 0, site);
            if (!generation)
                return generation.error();
            return GrowthRecords::Record{cleared, generation->last};
        },
        [this, setup](const Result<GrowthRecords::Record>& run) {
            if (!run) {
                m_workspace.tell(run.error().cause, Workspace::Tone::Warning);
                return;
            }
            m_records.begin(*run);
            m_workspace.document().edit(Phrase("Undo", "Grow"), [&](Project& project) {
                project.maze = run->grown;
                project.settings.generator = setup;
            });
        });
    m_job.await(20ms);
}

void Growing::showStep(std::int64_t step, Gesture gesture)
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
    if (isLast && !m_plan->note.isEmpty())
        m_workspace.tell(m_plan->note, Workspace::Tone::Warning);
    // The log of a huge maze stops early, and there is no way back from its end.
    if (isLast && !m_plan->log.isComplete())
        dropPlan();
}

Site Growing::site() const
{
    const Area selection = m_workspace.selection();
    const int level = m_workspace.level();
    return selection.isEmpty() ? Site::wholeOf(m_workspace.maze().size()) : Site{selection, level, level + 1};
}

void Growing::dropPlan()
{
    m_job.cancel();
    m_plan.reset();
    m_timeline.unload(this);
}

void Growing::paintPen(QPainter& painter, const Projection& projection) const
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
