// How long the window goes without handling events while the user works on a maze of 4096².
#include "benchmarks/Bench.h"
#include "generate/Generators.h"
#include "language/Language.h"
#include "support/Editor.h"
#include "support/Samples.h"

#include <QPushButton>
#include <QTabWidget>

namespace mazewright::bench {

void editing()
{
    testing::Editor editor({1920, 1080});
    editor.load(Maze::field({4096, 4096}));

    QTimer heartbeat;
    Stopwatch sinceBeat;
    double longest = 0;
    const auto beat = [&] { longest = std::max(longest, std::exchange(sinceBeat, {}).seconds()); };
    QObject::connect(&heartbeat, &QTimer::timeout, beat);
    heartbeat.start(1);
    const auto measure = [&](const std::string& name, const std::function<void()>& act) {
        editor.settle();
        longest = 0;
        sinceBeat = {};
        const double seconds = secondsOf(act);
        editor.settle();
        beat();
        report(name + ": longest stall (all of it took " + std::to_string(std::lround(seconds * 1000)) + " ms)",
               1000 * longest, "ms", atMost(50));
    };
    const auto action = [&](const std::string& name, const char* id) { measure(name, [&] { editor.trigger(id); }); };

    editor.trigger("tool.terrain");
    editor.trigger("drag-fill");
    measure("fill", [&] { editor.click({100, 100}); });
    action("undo the fill", "edit.undo");
    action("grow", "grow.all");
    action("undo the growth", "edit.undo");
    action("redo the growth", "edit.redo");
    const Maze grown = editor.maze();
    for (const GeneratorInfo& generator : generators()) {
        editor.load(Maze::field(grown.size()), {.solver = {}, .generator = {.algorithm = std::string(generator.id)}});
        action(std::string(generator.id), "grow.all");
    }
    for (const SolverInfo& solver : solvers()) {
        editor.load(grown, {.solver = {std::string(solver.id)}, .generator = {}});
        action(std::string(solver.id), "solve.run");
        editor.timeline().pause();
    }
    editor.trigger("drag-box");
    measure("filled rectangle", [&] { editor.drag({{10, 10}, {4000, 4000}}); });
    editor.trigger("tool.select");
    editor.drag({{10, 10}, {3000, 3000}});
    action("copy", "edit.copy");
    action("paste", "edit.paste");
    action("rotate", "edit.turnClockwise");
    action("undo the rotation", "edit.undo");
    auto& tabs = editor.find<QTabWidget>("panels");
    measure("analyse", [&] {
        tabs.setCurrentIndex(2);
        editor.settle();
    });
    tabs.setCurrentIndex(0);

    editor.document().markSaved(QStringLiteral("edited.maze"), 0);
    action("save", "file.save");
    measure("open", [&] { editor.open(QStringLiteral("edited.maze")); });
    // The other formats refuse a maze of this size.
    for (const char* id : {"png", "jpeg", "line-art", "num", "grid", "csv", "movingai", "tiled"}) {
        const Format& format = *findById(formats(), id);
        editor.expectDialog([&](QDialog& dialog) {
            auto& choice = editor.find<QComboBox>("format", &dialog);
            choice.setCurrentIndex(choice.findText(translated(format.name)));
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.expectFileDialog(toQString(id));
        action("export as " + std::string(id), "file.export");
    }
}

} // namespace mazewright::bench
