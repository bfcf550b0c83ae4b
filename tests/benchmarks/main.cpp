// Usage: mazewright-bench [--maps DIR] [GROUP...]
#include "benchmarks/Bench.h"
#include "support/Sandbox.h"

#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace mazewright;
    using namespace Qt::StringLiterals;

    const QDir startedIn = QDir::current().absolutePath();
    const testing::Sandbox sandbox(argc, argv);
    const std::vector<std::pair<QString, void (*)()>> groups{{u"search"_s, bench::search},
                                                             {u"any-angle"_s, bench::anyAngle},
                                                             {u"comparison"_s, bench::comparison},
                                                             {u"generation"_s, bench::generation},
                                                             {u"canvas"_s, bench::canvas},
                                                             {u"editing"_s, bench::editing},
                                                             {u"files"_s, bench::files},
                                                             {u"commands"_s, bench::commands},
                                                             {u"play"_s, bench::play},
                                                             {u"tilings"_s, bench::tilings},
                                                             {u"tiled-canvas"_s, bench::tiledCanvas},
                                                             {u"difficulty"_s, bench::difficulty}};
    QStringList names;
    for (const auto& group : groups)
        names << group.first;

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption(
        {u"maps"_s, u"A folder of Moving AI maps, each with its .map.scen, or of chase scenarios."_s, u"DIR"_s});
    parser.addPositionalArgument(u"GROUP"_s, names.join(u", "));
    parser.process(QCoreApplication::arguments());
    const QStringList chosen = parser.positionalArguments();
    if (!std::ranges::all_of(chosen, [&](const QString& name) { return names.contains(name); }))
        parser.showHelp(2);
    if (parser.isSet(u"maps"_s))
        bench::setMapFolder(startedIn.absoluteFilePath(parser.value(u"maps"_s)));

    for (const auto& [name, run] : groups) {
        if (chosen.isEmpty() || chosen.contains(name)) {
            std::printf("%s\n", qPrintable(name));
            run();
        }
    }
    std::printf("Targets missed: %d\n", bench::missedTargets());
    return bench::missedTargets() > 0;
}
