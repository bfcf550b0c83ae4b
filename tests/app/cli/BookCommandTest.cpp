#include "publish/book/BookFile.h"
#include "support/Bytes.h"
#include "support/CliRun.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

Book bookIn(const char* path)
{
    Progress progress;
    return *readBook(QString::fromUtf8(path), progress);
}

} // namespace

class BookCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aBookIsSavedRevisedAndPrinted()
    {
        writeText(u"own.maze"_s, *written({grownMaze({30, 30})}, "maze"));
        QCOMPARE(CliRun("book own.maze --count 3 --size 6x6 --to-size 12x12 --seed 1 --title Twists --style hedge -o "
                        "a.mazebook --json")["mazes"],
                 4);
        const Book first = bookIn("a.mazebook");
        QCOMPARE(first.entries.back().puzzle->maze().size(), (Size{30, 30}));

        QCOMPARE(CliRun("book a.mazebook --move 4:1 --rename 4:Mine:own --remove 1 --roll 2 --author Me -o a.mazebook")
                     .status,
                 ExitDone);
        const Book second = bookIn("a.mazebook");
        QVERIFY(second.setup.title == u"Twists" && second.setup.author == u"Me" && second.setup.look.style == "hedge");
        QCOMPARE(second.count(), 3);
        QCOMPARE(second.entries[0].name, u"Mine:own");
        QCOMPARE(second.entries[1].puzzle->maze().size(), first.entries[1].puzzle->maze().size());
        QVERIFY(second.entries[1].puzzle->maze() != first.entries[1].puzzle->maze());
        QVERIFY(second.entries[2].puzzle->maze() == first.entries[2].puzzle->maze());

        QCOMPARE(CliRun("book a.mazebook -o a.pdf --json")["pages"], 5);
        QVERIFY(contentOf(u"a.pdf"_s).startsWith("%PDF"));
    }

    void filesCanKeepTheirOrder()
    {
        writeText(u"large.maze"_s, *written({grownMaze({30, 30})}, "maze"));
        QCOMPARE(CliRun("book large.maze --count 1 --size 5x5 --keep-order -o kept.mazebook").status, ExitDone);
        QCOMPARE(bookIn("kept.mazebook").entries.front().puzzle->maze().size(), (Size{30, 30}));
    }

    void aSavedBookIsNotLost()
    {
        QCOMPARE(CliRun("book --count 2 --size 5x5 -o b.mazebook").status, ExitDone);
        const QByteArray saved = contentOf(u"b.mazebook"_s);
        QVERIFY(CliRun("book --count 1 --size 5x5 -o b.mazebook").messages.contains(u"--force"));
        QVERIFY(CliRun("book b.mazebook --remove 1 --remove 3 -o b.mazebook").messages.contains(u"--remove 3"));
        QCOMPARE(contentOf(u"b.mazebook"_s), saved);
    }

    void aLookIsSavedWithTheMaze()
    {
        QCOMPARE(CliRun("generate --size 5x5 --style blueprint --title Hello --name-line -o blue.maze").status,
                 ExitDone);
        QCOMPARE(CliRun("convert blue.maze blue.png").status, ExitDone);
        QCOMPARE(QImage(u"blue.png"_s).pixel(1, 60) & RGB_MASK, QRgb(findById(styles(), "blueprint")->backdrop));
        QCOMPARE(CliRun("convert blue.maze blue.svg --paper a5").status, ExitDone);
        QVERIFY(contentOf(u"blue.svg"_s).contains(">Hello<"));
    }
};

MAZEWRIGHT_SUITE(BookCommandTest)
#include "BookCommandTest.moc"
