// Frames and strokes in the real window, with a canvas of 1920 × 1080.
#include "benchmarks/Bench.h"
#include "support/Editor.h"
#include "support/Samples.h"

#include <QCoreApplication>
#include <QProcess>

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

/// From the whole maze down to a few cells, panning at each step. Every frame counts, the first at a zoom too.
void zoomAndPan(Editor& editor, const std::string& name)
{
    Canvas& canvas = editor.canvas();
    canvas.fit();
    canvas.zoomBy(-3);
    Random random(2);
    std::vector<double> frames;
    for (double scale = 0; std::exchange(scale, canvas.viewpoint().scale) != canvas.viewpoint().scale;) {
        frames.push_back(frameMilliseconds(editor, [&] { canvas.zoomBy(1); }));
        for (int pan = 0; pan < 9; ++pan) {
            const int across = random.below(201) - 100;
            const QPointF centre = canvas.viewpoint().centre + QPointF(across, random.below(201) - 100) / scale;
            const Viewpoint view{centre, canvas.viewpoint().scale, false};
            frames.push_back(frameMilliseconds(editor, [&] { canvas.setViewpoint(view); }));
        }
    }
    report(name + ": pan and zoom, median", percentile(frames, 0.5), "ms");
    report(name + ": pan and zoom, 99th percentile", percentile(frames, 0.99), "ms", atMost(16));
}

/// From starting the process until Qt logs that it has put the window on the screen.
double startUpSeconds()
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("QT_LOGGING_RULES"), QStringLiteral("qt.widgets.painting=true"));
    environment.insert(QStringLiteral("QT_FORCE_STDERR_LOGGING"), QStringLiteral("1"));
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    const double seconds = secondsOf([&] {
        process.start(QCoreApplication::applicationDirPath() + QStringLiteral("/mazewright"), {});
        for (QByteArray log; !log.contains("Flushing"); log += process.readAll()) {
            if (!process.waitForReadyRead())
                qFatal("The editor showed no window");
        }
    });
    process.kill();
    process.waitForFinished();
    return seconds;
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

void paint(Editor& editor, const std::string& name)
{
    const Point centre = 0.5 * editor.maze().size().extent();
    editor.canvas().setViewpoint({QPointF(centre.x, centre.y), 8, false});
    editor.press(centre);
    std::vector<double> frames;
    for (int step = 1; step <= 200; ++step)
        frames.push_back(
            frameMilliseconds(editor, [&] { editor.hover({centre.x + step / 2.0, centre.y + step % 50}); }));
    editor.release(centre);
    editor.document().undo();
    report(name + ": painting, 99th percentile", percentile(frames, 0.99), "ms", atMost(16));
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
            Editor::waitUntil([&] { return editor.canvas().frame().run != nullptr; });
        }));
        editor.settle();
    }
    editor.trigger("solve.live");
    report("512²: from an edit to the live path, 99th percentile", percentile(delays, 0.99), "ms", atMost(16));
}

} // namespace

void canvas()
{
    report("from the start of the process to the first frame, median of three",
           1000 * percentile({startUpSeconds(), startUpSeconds(), startUpSeconds()}, 0.5), "ms", atMost(300));
    Editor editor;
    makeFullHd(editor);
    livePath(editor);
    editor.trigger("tool.block");
    for (const int side : {256, 4096, 16384}) {
        const std::string name = std::to_string(side) + "²";
        const Maze maze = testing::grownMaze({side, side});
        report(name + ": first frame", frameMilliseconds(editor, [&] { editor.document().reset({maze}, {}); }), "ms",
               side <= 4096 ? atMost(16) : Target());
        zoomAndPan(editor, name);
        paint(editor, name);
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

void tiledCanvas()
{
    Editor editor;
    makeFullHd(editor);
    editor.trigger("tool.block");
    for (const Choice<TilingId>& tiling : choices<TilingId>().subspan(1)) {
        const std::string name = "a million cells, " + std::string(tiling.id);
        editor.load(testing::grownMaze(millionCellsOf(tiling.value)));
        zoomAndPan(editor, name);
        paint(editor, name);
    }
    editor.load(testing::wovenMaze({1000, 1000}));
    zoomAndPan(editor, "a million cells, woven");
}

} // namespace mazewright::bench
