#include "render/Paper.h"

#include "language/Language.h"

#include <QLocale>
#include <QRegularExpression>

namespace mazewright {

std::span<const PaperInfo> papers()
{
    const auto inInches = [](std::string_view id, double width, double height) {
        const std::string size = QStringLiteral("%1 × %2").arg(width).arg(height).toStdString();
        return PaperInfo{id, Phrase("Paper", "%1 inches").arg(size), QSizeF(width, height) * pointsPerInch};
    };
    // PDF pages are whole points.
    static const std::vector<PaperInfo> table{{"a4", Phrase("Paper", "A4"), {595, 842}},
                                              {"letter", Phrase("Paper", "US Letter"), {612, 792}},
                                              {"a5", Phrase("Paper", "A5"), {420, 595}},
                                              {"a3", Phrase("Paper", "A3"), {842, 1191}},
                                              inInches("5.5x8.5", 5.5, 8.5),
                                              inInches("6x9", 6, 9),
                                              inInches("7x10", 7, 10),
                                              inInches("8x10", 8, 10),
                                              inInches("8.5x8.5", 8.5, 8.5)};
    return table;
}

Result<QSizeF> paperSizeOf(std::string_view id)
{
    const QString text = toQString(id).toLower().replace(u',', u'.');
    if (const PaperInfo* paper = findById(papers(), text.toStdString()))
        return paper->size;
    static const QRegularExpression pattern(QStringLiteral(R"(^\s*([\d.]+)\s*[x×]\s*([\d.]+)\s*(in|mm|cm)\s*$)"));
    const QRegularExpressionMatch match = pattern.match(text);
    const double unitsPerInch = match.captured(3) == u"in"   ? 1
                                : match.captured(3) == u"mm" ? mmPerInch
                                                             : mmPerInch / 10;
    const QSizeF inches = QSizeF(match.captured(1).toDouble(), match.captured(2).toDouble()) / unitsPerInch;
    if (!match.hasMatch())
        return Error{
            Phrase("Paper", "Expected a size such as 7.5x9.25in or 170x240mm, or one of: %1.").arg(listIds(papers()))};
    if (std::min(inches.width(), inches.height()) < shortestPaperInches ||
        std::max(inches.width(), inches.height()) > longestPaperInches)
        return Error{Phrase("Paper", "Each side of a page measures from 4 to 24 inches (102 to 609 mm).")};
    return QSizeF((inches * pointsPerInch).toSize());
}

std::string usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? "letter" : "a4";
}

} // namespace mazewright
