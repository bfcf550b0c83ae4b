#include "formats/Files.h"
#include "formats/native/Zstd.h"
#include "support/Bytes.h"
#include "support/FullDisk.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// A sound frame around any header, for a maze of one cell.
QByteArray fileWithHeader(const QByteArray& json)
{
    Compressor frame("\x89MAZE\r\n\x1a\1\0\0\0"_ba);
    frame.write(char(json.size()) + "\0\0\0"_ba + json + "\0\0"_ba);
    return frame.finish();
}

} // namespace

class MazeFileTest : public QObject
{
    Q_OBJECT

private slots:
    void holdsEverything()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            Project project{withRandomOrigins(randomMaze(random, 20), random)};
            project.settings.solver = {"flood-fill", randomRules(random), random.chance(50)};
            project.settings.generator = {
                .seed = random.next(), .wallRun = 1 + round, .loops = round, .density = 7, .farthestEnds = true};
            if (round % 2)
                project.settings.panes = {{"greedy", {}, true, Heuristic::Chebyshev, 1.7, Hand::Right, 0.33}, {"jps"}};
            const Result<Import> opened = readBack(*written(project, "maze"));
            VERIFY_OK(opened);
            QVERIFY(opened->project == project);
        }
    }

    void takesLittleMoreThanTwoBitsACell() { QVERIFY(written({grownMaze({1000, 1000})}, "maze")->size() < 350'000); }

    void noticesEveryCutAndEveryFlippedBit()
    {
        const Project project{grownMaze({12, 12})};
        const QByteArray whole = *written(project, "maze");
        for (qsizetype length = 0; length < whole.size(); ++length)
            QVERIFY(!readBack(whole.first(length)));
        QVERIFY(!readBack(whole + 'x'));
        for (qsizetype bit = 0; bit < 8 * whole.size(); ++bit) {
            QByteArray damaged = whole;
            damaged[bit / 8] = char(damaged[bit / 8] ^ 1 << bit % 8);
            const Result<Import> opened = readBack(damaged);
            QVERIFY(!opened || opened->project == project);
        }
    }

    void namesANewerVersion()
    {
        QByteArray bytes = *written({sketch("S.G")}, "maze");
        bytes[8] = 99;
        VERIFY_REFUSED(readBack(bytes), "version 99");
    }

    void checksItsFields()
    {
        const QByteArray size = R"({"width":1,"height":1,"levels":1)";
        VERIFY_OK(readBack(fileWithHeader(size + '}')));
        VERIFY_REFUSED(readBack(fileWithHeader(size + R"(,"solver":{"sideCost":0}})")), "sideCost");
        VERIFY_REFUSED(readBack(fileWithHeader(size + R"(,"solver":{"algorithm":"zig"}})")), "algorithm");
        VERIFY_REFUSED(readBack(fileWithHeader(size + R"(,"goals":[[0,"0",0]]})")), "goals");
        VERIFY_REFUSED(readBack(fileWithHeader(R"({"width":99999,"height":99999,"levels":1})")), "a side");
    }

    void aCancelledSaveKeepsTheOldFile()
    {
        const QString path = writeText(u"kept.maze"_s, "old");
        Progress whole;
        Progress part = whole.part();
        whole.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)writeFile(path, QByteArray("new"), part));
        QCOMPARE(contentOf(path), "old");
    }

    void aFullDiskKeepsTheOldFile()
    {
#ifdef Q_OS_UNIX
        QVERIFY(QDir().mkdir(u"full"_s));
        const QString path = writeText(u"full/a.maze"_s, "old");
        const Status status = [&] {
            const FullDisk disk(100);
            return writeFile(path, QByteArray(500, 'x'));
        }();
        VERIFY_REFUSED(status, "a.maze: The file cannot be written");
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(u"full"_s).entryList(QDir::Files | QDir::Hidden).size(), 1);
#else
        QSKIP("Needs a limit on file sizes.");
#endif
    }

    void aPipeIsWrittenToAndStaysAPipe()
    {
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo("pipe", 0600), 0);
        const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
        VERIFY_OK(writeFile(u"pipe"_s, "maze"_ba));
        QByteArray received(9, '\0');
        received.resize(read(reader, received.data(), received.size()));
        close(reader);
        QCOMPARE(received, "maze");
        QVERIFY(QFileInfo::exists(u"pipe"_s) && !QFileInfo(u"pipe"_s).isFile());
#else
        QSKIP("Needs named pipes.");
#endif
    }
};

MAZEWRIGHT_SUITE(MazeFileTest)
#include "MazeFileTest.moc"
