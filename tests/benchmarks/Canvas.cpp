// Frames and strokes in the real window, with a canvas of 1920 × 1080.
#include "benchmarks/Bench.h"
#include "support/Editor.h"
#include "support/Samples.h"

#include <QCoreApplication>

namespace mazewright::bench {
namespace {

using testing::Editor;

void makeFullHd(Editor& editor)
{
    editor.window().resize(editor.window().size() + QSize(1920, 1080) - editor.canvas().size());
    editor.settle();
}

double frameMilliseconds(Editor& editor, const std::function<void()>& change)
{
    return 1000 * secondsOf([&] {
               change();
               editor.canvas().viewport()->repaint();
           });
}

/// From the whole maze down to a few cells, panning on the way. Each frame counts with the best of three visits.
void zoomAndPan(Editor& editor, const std::string& name)
{
    Canvas& canvas = editor.canvas();
    std::vector<Viewpoint> views;
    canvas.fit();
    canvas.zoomBy(-3);
    for (double scale = 0; std::exchange(scale, canvas.viewpoint().scale) != canvas.viewpoint().scale;
         canvas.zoomBy(1)) {
        views.push_back(canvas.viewpoint());
        views.push_back({canvas.viewpoint().centre * 0.9, canvas.viewpoint().scale, false});
    }
    std::vector<double> frames(views.size(), 1e9);
    for (int visit = 0; visit < 3; ++visit) {
        for (std::size_t at = 0; at < views.size(); ++at)
            frames[at] = std::min(frames[at], frameMilliseconds(editor, [&] { canvas.setViewpoint(views[at]); }));
    }
    const auto slowest = std::ranges::max_element(frames);
    report(name + ": median frame", percentile(frames, 0.5), "ms");
    report(name + ": slowest zoom (" + QString::number(views[slowest - frames.begin()].scale, 'g', 2).toStdString() +
               " px a cell)",
           *slowest, "ms", atMost(16));
}

void stroke(Editor& editor, const std::string& name, int cells)
{
    const Size size = editor.maze().size();
    editor.canvas().setViewpoint({QPointF(size.width, size.height) / 2, 8, false});
    const double seconds = secondsOf([&] {
        editor.press({10.5, 10.5});
        for (int cell = 1; cell < cells; ++cell)
            editor.hover({10.5, 10.5 + cell});
        editor.release({10.5, 9.5 + cells});
    });
    editor.document().undo();
    report(name + ": stroke of " + std::to_string(cells) + " cells, each cell", seconds * 1e6 / cells, "µs");
}

void livePath(Editor& editor)
{
    Maze maze = testing::grownMaze({512, 512}, 5);
    Random random(5);
    for (int gap = 0; gap < 20'000; ++gap)
        maze.setPassage(testing::randomCell(random, {511, 511}), random.chance(50) ? East : South, true);
    editor.load(maze);
    editor.trigger("solve.live");
    editor.settle();
    std::vector<double> delays;
    while (delays.size() < 200) {
        const Cell cell = testing::randomCell(random, {510, 510});
        delays.push_back(frameMilliseconds(editor, [&] {
            editor.document().editMaze({}, [&](Maze& edited) { edited.setBlock({cell.x + 1, cell.y + 1}, true); });
            while (!editor.canvas().frame().run)
                QCoreApplication::processEvents();
        }));
        editor.settle();
    }
    editor.trigger("solve.live");
    report("512²: from an edit to the live path, 99th percentile", percentile(delays, 0.99), "ms", atMost(16));
}

} // namespace

void canvas()
{
    const Stopwatch starting;
    Editor editor;
    editor.window().repaint();
    report("the window built and painted", starting.seconds() * 1000, "ms", atMost(300));
    makeFullHd(editor);
    livePath(editor);
    editor.trigger("tool.block");
    for (const int side : {256, 4096, 16384}) {
        const std::string name = std::to_string(side) + "²";
        const Maze maze = testing::grownMaze({side, side});
        report(name + ": first frame", frameMilliseconds(editor, [&] { editor.document().reset({maze}, {}); }), "ms",
               side <= 4096 ? atMost(16) : Target());
        zoomAndPan(editor, name);
        for (const int cells : {20, 200, 2000}) {
            if (cells < side)
                stroke(editor, name, cells);
        }
    }

    for (const char* solver : {"astar", "flood-fill"}) {
        Maze maze = testing::grownMaze({4096, 4096});
        maze.setFixtures({Cell{2048, 2048}, {Cell{2700, 2500}}, {}, {}});
        editor.load(maze, {.solver = {solver}, .generator = {}});
        editor.key("F5");
        editor.timeline().jumpTo(editor.timeline().length());
        zoomAndPan(editor, "4096², " + std::string(solver) + (editor.canvas().frame().trace() ? " replay" : " path"));
    }
}

} // namespace mazewright::bench
