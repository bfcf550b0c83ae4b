// Saving and opening, and the memory of the real programs.
#include "benchmarks/Bench.h"
#include "formats/Formats.h"
#include "support/Samples.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace mazewright::bench {
namespace {

using namespace Qt::StringLiterals;

/// The peak of resident memory until the program ends, or for as long as we wait. Linux only.
double peakMegabytes(const QString& program, const QStringList& arguments, double patience)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"HOME"_s, QFileInfo(u"."_s).absoluteFilePath());
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + u'/' + program, arguments);
    process.waitForStarted();
    static const QRegularExpression peak(uR"(VmHWM:\s*(\d+))"_s);
    double kilobytes = 0;
    for (const Stopwatch waited; waited.seconds() < patience && !process.waitForFinished(5);) {
        QFile status(u"/proc/%1/status"_s.arg(process.processId()));
        if (status.open(QIODevice::ReadOnly))
            kilobytes = std::max(kilobytes, peak.match(QString::fromLatin1(status.readAll())).captured(1).toDouble());
    }
    process.kill();
    process.waitForFinished();
    return kilobytes * 1024 / 1e6;
}

} // namespace

void files()
{
    Progress progress;
    const Project project{testing::grownMaze({4096, 4096})};
    for (const QString& path : {u"large.maze"_s, u"large.txt"_s}) {
        const Format& format = **formatToWrite(path);
        const Target target = format.kind == Format::Native ? atMost(0.5) : Target();
        const std::string name = "4096² " + std::string(format.id);
        report(name + ": write", bestSecondsOf([&] { (void)exportFile(path, format, {project, {}, progress}); }), "s",
               target);
        report(name + ": open", bestSecondsOf([&] { (void)importFile(path, progress); }), "s", target);
        report(name + ": size", double(QFileInfo(path).size()) / 1e6, "MB");
    }
    report("the editor with 4096² open: peak memory", peakMegabytes(u"mazewright"_s, {u"large.maze"_s}, 3), "MB",
           atMost(150));
}

} // namespace mazewright::bench
