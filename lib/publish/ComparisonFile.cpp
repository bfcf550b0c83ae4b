#include "publish/ComparisonFile.h"

#include "formats/Files.h"
#include "formats/pictures/Images.h"

#include <QFileInfo>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString endingOf(const QString& path)
{
    return path == standardStream ? u"csv"_s : QFileInfo(path).suffix().toLower();
}

} // namespace

Status checkComparisonEnding(const QString& path)
{
    static const QStringList endings{u"png"_s, u"jpg"_s, u"jpeg"_s, u"gif"_s, u"csv"_s};
    if (endings.contains(endingOf(path)))
        return {};
    return inFile({Phrase("Formats", "No format is written with the ending “%1”. There are: %2.")
                       .arg(endingOf(path).toStdString())
                       .arg(endings.join(u", ").toStdString())},
                  path);
}

Status exportComparison(const QString& path, std::span<const Comparison> comparisons, const ComparisonLook& look,
                        Progress& progress)
{
    if (endingOf(path) == u"csv")
        return writeFile(path, comparisonCsv(comparisons), progress);
    if (endingOf(path) == u"gif")
        return writeFile(path, animateComparison(comparisons, look, progress), progress);
    const Result<QImage> image = renderComparison(comparisons, look, progress);
    return writeFile(path, image ? encodeImage(*image, qPrintable(endingOf(path))) : image.error(), progress);
}

} // namespace mazewright
