// Usage: mazewright-fuzz --reader=ID [libFuzzer's options] FOLDER
// The reader's samples are put into the folder first. Without a reader, it lists them all.
#include "base/Table.h"
#include "formats/Files.h"
#include "formats/pictures/Images.h"
#include "support/Readers.h"

#include <QBuffer>
#include <QDir>
#include <QGuiApplication>
#include <QImageReader>

#include <cstdio>

namespace {

const mazewright::testing::Reader* fuzzedReader = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer chose these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace mazewright;

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false;*.info=false");
    static int ownCount = 1;
    static const auto* const application = new QGuiApplication(ownCount, *argv);
    Q_UNUSED(application)

    const std::span arguments(*argv, *argc);
    const std::string_view choice = arguments.size() > 2 ? arguments[1] : "";
    fuzzedReader = findById(testing::readers(), choice.substr(choice.find('=') + 1));
    if (!fuzzedReader) {
        for (const testing::Reader& reader : testing::readers())
            std::puts(reader.id.c_str());
        std::exit(choice.empty() ? 0 : 2);
    }
    const QDir folder(QString::fromLocal8Bit(arguments.back()));
    int number = 0;
    for (const QByteArray& sample : folder.exists() ? fuzzedReader->samples() : QByteArrayList())
        (void)writeFile(folder.filePath(QStringLiteral("sample-%1").arg(++number)), sample);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    // A few bytes can announce a picture that takes a minute under the sanitizers, and shows nothing that a small one
    // would not.
    constexpr std::int64_t mostPixels = 250'000;
    QByteArray bytes(data, qsizetype(size));
    QBuffer buffer(&bytes);
    const QSize pixels = mazewright::isImage(bytes) ? QImageReader(&buffer).size() : QSize();
    if (std::int64_t(pixels.width()) * pixels.height() > mostPixels)
        return -1;
    fuzzedReader->read(bytes);
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
