// Every command, generator, solver and format through the real command line, on a small maze and a large one.
#include "benchmarks/Bench.h"
#include "formats/Formats.h"
#include "generate/Generators.h"
#include "language/Language.h"
#include "search/Solvers.h"

#include <QCoreApplication>
#include <QProcess>

namespace mazewright::bench {

using namespace Qt::StringLiterals;

std::optional<double> commandSeconds(const QString& arguments, int runs)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double seconds = bestSecondsOf(
        [&] {
            process.start(QCoreApplication::applicationDirPath() + u"/mazewright-cli"_s,
                          QProcess::splitCommand(arguments));
            if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
                qFatal("%s crashed", qPrintable(arguments));
        },
        runs);
    return process.exitCode() == 0 ? std::optional(seconds) : std::nullopt;
}

void commands()
{
    for (const int side : {16, 1000}) {
        const auto measure = [&](const QString& arguments) {
            const std::string name = std::to_string(side) + "²: " + arguments.section(u" --size"_s, 0, 0).toStdString();
            const std::optional<double> seconds = commandSeconds(arguments, side < 100 ? 3 : 1);
            if (seconds)
                report(name, 1000 * *seconds, "ms", atMost(side < 100 ? 300 : 5000));
            else
                std::printf("  %s: declined\n", name.c_str());
            return seconds.has_value();
        };
        const QString size = u" --size %1x%1 --seed 11 -o "_s.arg(side);
        for (const GeneratorInfo& generator : generators())
            measure(u"generate --algorithm "_s + toQString(generator.id) + size + u"other.maze"_s);
        measure(u"generate --loops 10"_s + size + u"a.maze"_s);
        for (const SolverInfo& solver : solvers())
            measure(u"solve a.maze --algorithm "_s + toQString(solver.id));
        measure(u"info a.maze"_s);
        measure(u"compare a.maze --algorithms astar,jps,greedy,tremaux -o a.png"_s);
        measure(u"play a.maze"_s);
        for (const Format& format : formats()) {
            if (!format.write)
                continue;
            const QString file = toQString(format.id) + u'.' + toQString(format.endings.front());
            const QString options = format.kind == Format::Animation ? u" --solution"_s : u" --lossy"_s;
            if (measure(u"convert a.maze "_s + file + u" --format "_s + toQString(format.id) + options) && format.read)
                measure(u"info "_s + file);
        }
    }
}

} // namespace mazewright::bench
