#include "support/Readers.h"

#include "formats/maps/ScenarioFile.h"
#include "formats/native/Zstd.h"
#include "formats/pictures/Images.h"
#include "generate/Generators.h"
#include "language/Language.h"
#include "maze/analysis/PuzzleRating.h"
#include "play/AutomatonText.h"
#include "play/Autopilot.h"
#include "publish/book/BookFile.h"
#include "publish/book/Typesetter.h"
#include "search/Run.h"
#include "support/Bytes.h"
#include "support/Samples.h"

#include <QFile>
#include <QtEndian>

namespace mazewright::testing {
namespace {

constexpr qsizetype nativePrefixSize = 12;

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

template <class T>
bool isTaken(const Result<T>& result)
{
    require(result || !translated(result.error()).isEmpty(), "a refusal names its cause");
    return bool(result);
}

void playBriefly(const Maze& maze, const GameSetup& setup)
{
    Progress progress;
    Result<Game> game = Game::create(maze, setup, progress);
    Autopilot autopilot;
    for (int tick = 0; tick < 30 && isTaken(game) && !game->isOver(); ++tick)
        autopilot.play(*game, progress);
}

void use(const Project& project)
{
    Progress progress;
    const Result<Import> again = readBack(*written(project, "maze"));
    require(again && again->project == project, "what opens can be saved, and opens again whole");
    isTaken(solve(project.maze, project.settings.solver, Recording::Always, progress));
    isTaken(generate(project.maze, project.settings.generator, progress));
    require(ratePuzzle(project.maze, progress).difficulty >= 0, "a maze has a difficulty");
    isTaken(written(project, "line-art"));
    isTaken(renderPicture(project.maze, {.cellSize = 4}, progress));
    playBriefly(project.maze, project.settings.game);
}

bool readAs(const Format& format, const QByteArray& bytes)
{
    constexpr int mostCellsToUse = 10'000;
    const Source source(bytes);
    if (bytes.isEmpty() || !format.recognises(source))
        return false;
    Progress progress;
    const Result<Import> opened = format.read({source, {}, progress});
    if (!isTaken(opened))
        return false;
    if (opened->project.maze.size().cellCount() <= mostCellsToUse)
        use(opened->project);
    return true;
}

QByteArrayList samplesOf(const Format& format)
{
    if (format.id == "chase")
        return {"Type,ID,Lat,Lon,Alt,Speed/Weight,Radius\nM,0,1.0001,2.0001,0,20,1\nP,1,1.0002,2.0001,0,1,1\n"
                "G,2,1.0001,2.0003,0,10,1\nF,3,1.0003,2.0002,0,1\nB,4,1.0002,2.0002,0,1.00025,2.00025,0\n"};
    if (format.id == "pacman")
        return {"%%%%%%%\n%P.o G%\n% %%%.%\n%%%%%%%\n"};
    QByteArrayList samples;
    Random random(1);
    for (int round = 0; round < 8; ++round) {
        const Maze maze = round < 2 ? grownMaze(round ? Size{16, 16} : Size{4, 3}) : randomMaze(random, 6);
        if (const auto bytes = written({maze}, format.write ? format.id : "png", {.cellSize = 6}))
            samples << *bytes;
    }
    if (format.id == "csv")
        samples << "sep=;\nTitle;;\n1;1;1\n\"S\";0,0;G\n" << "maze = [[1, 2, 1],\n [1, 0, 1],\n [1, 3, 1]]";
    if (format.id == "line-art")
        samples << "┌─┬─┐\n│S│G│\n│ ╵ │\n└───┘\n" << " _____\n|  _| |\n|_____|\n" << "o---o\n| S |\no   o\n";
    // In a bitmap, unlike a PNG, a changed byte is a changed pixel.
    for (qsizetype at = samples.size(); format.id == "picture" && at-- > 0;) {
        const QImage picture = QImage::fromData(samples[at]);
        samples << *encodeImage(picture.convertToFormat(QImage::Format_Mono, Qt::ThresholdDither), "bmp")
                << *encodeImage(picture.scaled(30, 30), at % 2 ? "bmp" : "jpeg");
    }
    return samples;
}

QByteArray sampleFile(const char* name)
{
    QFile sample(QStringLiteral(MAZEWRIGHT_SOURCE_DIR "/tests/samples/") + QString::fromUtf8(name));
    require(sample.open(QIODevice::ReadOnly), "the sample is there");
    return sample.readAll();
}

/// The checksum of a .maze file stops every mutation at the door, so this reader mutates what is inside.
Reader nativeContent()
{
    const QByteArray prefix = written({Maze({1, 1})}, "maze")->first(nativePrefixSize);
    return {"maze-content",
            [prefix](const QByteArray& bytes) {
                // Text up to the first zero is the header, so that its length is always right.
                const qsizetype length = qstrnlen(bytes.constData(), bytes.size());
                const quint32_le stored{quint32(length)};
                Compressor frame(prefix);
                frame.write({reinterpret_cast<const char*>(&stored), sizeof(stored)});
                frame.write(bytes.first(length) + bytes.mid(length + 1));
                return readAs(nativeFormat(), frame.finish());
            },
            [] {
                QByteArrayList contents;
                for (const QByteArray& file :
                     samplesOf(nativeFormat()) + QByteArrayList{sampleFile("version-1.maze")}) {
                    Decompressor frame(QByteArrayView(file).sliced(nativePrefixSize));
                    QByteArray content;
                    for (char byte = 0; frame.read(&byte, 1);)
                        content += byte;
                    const auto length = qFromLittleEndian<quint32>(content.constData());
                    contents << content.sliced(sizeof(length)).insert(length, '\0');
                }
                return contents;
            }};
}

bool readAutomaton(const QByteArray& bytes)
{
    const Result<Automaton> automaton = parseAutomaton(bytes.toStdString());
    if (!isTaken(automaton))
        return false;
    const Result<Automaton> again = parseAutomaton(textOf(*automaton));
    require(again && textOf(*again) == textOf(*automaton), "an automaton's own text gives the same automaton");
    playBriefly(sketch("S.#/..G"), {.automaton = bytes.toStdString()});
    return true;
}

bool readAndSolveScenarios(const QByteArray& bytes)
{
    const Maze maze = sketch("S.#/#.G");
    const auto scenarios = readScenarios(Source(bytes), maze.size());
    Progress progress;
    return isTaken(scenarios) && isTaken(solveScenarios(maze, *scenarios, {"jps"}, progress));
}

bool readAndShowBook(const QByteArray& bytes)
{
    Progress progress;
    const Result<Book> book = decodeBook(bytes, progress);
    if (!isTaken(book))
        return false;
    const Result<Book> again = decodeBook(*encodeBook(*book, progress), progress);
    require(again && again->setup == book->setup, "a book that opens can be saved, and opens again");
    isTaken(previewOf(*book, 1, {100, 100}, progress));
    return true;
}

} // namespace

std::span<const Reader> readers()
{
    static const std::vector<Reader> table = [] {
        std::vector<Reader> all{
            nativeContent(),
            {"book", readAndShowBook, [] { return QByteArrayList{sampleFile("version-1.mazebook")}; }},
            {"automaton", readAutomaton, [] { return QByteArrayList{toQString(usualAutomatonText()).toUtf8()}; }},
            {"scenarios", readAndSolveScenarios,
             [] { return QByteArrayList{"version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t3.0\n"}; }}};
        for (const Format& format : formats()) {
            if (format.read)
                all.push_back({std::string(format.id), std::bind_front(readAs, std::cref(format)),
                               [&format] { return samplesOf(format); }});
        }
        return all;
    }();
    return table;
}

} // namespace mazewright::testing
