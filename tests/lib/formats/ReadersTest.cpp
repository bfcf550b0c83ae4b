#include "support/Readers.h"
#include "base/Table.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QDirIterator>

using namespace mazewright;
using namespace mazewright::testing;

class ReadersTest : public QObject
{
    Q_OBJECT

private slots:
    void theFuzzerStartsFromSoundSamples()
    {
        for (const Reader& reader : readers())
            QVERIFY2(std::ranges::count_if(reader.samples(), reader.read) > 0, reader.id.c_str());
    }

    /// Each file is named READER.taken-or-refused.what-went-wrong.
    void whatTheFuzzerFoundStaysMended()
    {
        const QFileInfoList files =
            QDir(QStringLiteral(MAZEWRIGHT_SOURCE_DIR "/tests/fuzz/findings")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QStringList parts = file.fileName().split(u'.');
            const bool isTaken = findById(readers(), parts[0].toStdString())->read(contentOf(file.filePath()));
            QVERIFY2(isTaken == (parts[1] == u"taken"), qPrintable(file.fileName()));
        }
    }
};

MAZEWRIGHT_SUITE(ReadersTest)
#include "ReadersTest.moc"
