// Saving and opening, and the memory of the real programs.
#include "benchmarks/Bench.h"
#include "formats/Formats.h"
#include "maze/editing/Blocks.h"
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
    const auto cli = [](const QString& arguments) { return commandSeconds(arguments).value(); };
    const auto picture = [&](int side) {
        const Maze blocks = *wallsToBlocks(testing::grownMaze({side, side}), progress);
        QImage image(blocks.size().width, blocks.size().height, QImage::Format_Grayscale8);
        forEachCell(blocks.size(), [&](Cell cell) { image.scanLine(cell.y)[cell.x] = blocks.isFloor(cell) ? 255 : 0; });
        image.save(u"blocks.png"_s);
        return cli(u"solve blocks.png --start 1,1 --goal %1,%1"_s.arg(2 * side - 1));
    };
    const double smallPicture = picture(1000);
    report("a picture of 2001² opened and solved", smallPicture, "s", atMost(0.5));
    report("the same with ten times the cells", picture(3162) / smallPicture, "×", atMost(15));
    const QString book = u"book --size 10x10 --to-size 40x40 --seed 1 -o book.pdf --count "_s;
    const double smallBook = cli(book + u"100"_s);
    report("a book of 100 mazes", smallBook, "s", atMost(2));
    report("the same with ten times the mazes", cli(book + u"1000"_s) / smallBook, "×", atMost(15));
    report("a book of 100 hard mazes of 30 × 40, in passages",
           cli(u"book --size 30x40 --difficulty hard --style passages --seed 1 -o book.pdf --count 100"_s), "s",
           atMost(10));
    for (const int count : {100, 1000})
        report("a book of " + std::to_string(count) + ": peak memory",
               peakMegabytes(u"mazewright-cli"_s, QProcess::splitCommand(book + QString::number(count)), 60), "MB");
    constexpr double hugeCells = 16384.0 * 16384;
    for (const QString& arguments : {u"generate --size 16384x16384 -o huge.maze"_s, u"solve huge.maze"_s}) {
        report(arguments.section(u' ', 0, 0).toStdString() + " 16,384²: peak memory for each cell",
               peakMegabytes(u"mazewright-cli"_s, QProcess::splitCommand(arguments), 300) * 1e6 / hugeCells, "bytes",
               atMost(12));
    }
    report("the editor with 4096² open: peak memory", peakMegabytes(u"mazewright"_s, {u"large.maze"_s}, 3), "MB",
           atMost(150));
}

} // namespace mazewright::bench
