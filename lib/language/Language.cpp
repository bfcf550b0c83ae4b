#include "language/Language.h"

#include "base/Table.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString argumentText(const Phrase::Argument& argument)
{
    if (const auto* text = std::get_if<std::string>(&argument))
        return isolated(toQString(*text));
    if (const auto* number = std::get_if<std::int64_t>(&argument))
        return formatNumber(*number);
    QStringList items;
    for (const Phrase& item : std::get<std::vector<Phrase>>(argument))
        items << translated(item);
    return items.join(u", ");
}

QString filled(const QString& pattern, const Phrase& phrase)
{
    // In one pass, so that a "%2" in a user's text stays as it is.
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(phrase.arguments())) {
            text += argumentText(phrase.arguments()[number - 1]);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

/// Spanish does not group a number of four digits, and Qt 6.4 leaves the first four of a longer one together too.
QString fullyGrouped(QString number)
{
    const QString separator = QLocale().groupSeparator();
    const qsizetype first = number.indexOf(separator);
    if (!separator.isEmpty() && first >= 4 && number[first - 4].isDigit())
        number.insert(first - 3, separator);
    return number;
}

QString catalogueOf(const QString& id)
{
    return u":/i18n/mazewright_"_s + id;
}

void install(const QString& file)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::span<const Language> languages()
{
    static constexpr auto table = std::to_array<Language>(
        {{"en", u"English"}, {"de", u"Deutsch"}, {"fr", u"Français"}, {"he", u"עברית"}, {"es", u"Español"}});
    return table;
}

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const Language* language = findById(languages(), name.section(u'-', 0, 0).toStdString()))
            return toQString(language->id);
    }
    return u"en"_s;
}

QString currentLanguage()
{
    return QLocale::languageToCode(QLocale().language());
}

void setLanguage(const QString& id)
{
    const QLocale wanted(id);
    QLocale::setDefault(QLocale::system().language() == wanted.language() ? QLocale::system() : wanted);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + id);
    install(catalogueOf(id));
}

bool isRightToLeft()
{
    return QLocale().textDirection() == Qt::RightToLeft;
}

QString translated(const Phrase& phrase)
{
    return filled(QCoreApplication::translate(phrase.context(), phrase.source(), nullptr, phrase.count()), phrase);
}

std::function<QString(const Phrase&)> translatorFor(const QString& id)
{
    const auto translator = std::make_shared<QTranslator>();
    (void)translator->load(catalogueOf(id));
    return [translator](const Phrase& phrase) {
        const QString text = translator->translate(phrase.context(), phrase.source(), nullptr, phrase.count());
        return filled(text.isEmpty() ? toQString(phrase.source()) : text, phrase);
    };
}

QString translated(const Error& error)
{
    const std::string line = std::to_string(error.line);
    if (error.file.empty())
        return translated(error.line ? Phrase("Errors", "Line %1: %2").arg(line).arg(error.cause) : error.cause);
    if (error.line)
        return translated(Phrase("Errors", "%1, line %2: %3").arg(error.file).arg(line).arg(error.cause));
    return translated(Phrase("Errors", "%1: %2").arg(error.file).arg(error.cause));
}

QString isolated(const QString& text)
{
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar leftToRightIsolate(0x2066);
    constexpr QChar endOfIsolate(0x2069);
    if (!isRightToLeft())
        return text;
    return (text.isRightToLeft() ? firstStrongIsolate : leftToRightIsolate) + text + endOfIsolate;
}

QString formatNumber(std::int64_t number)
{
    return fullyGrouped(QLocale().toString(qlonglong(number)));
}

QString formatDecimal(double number, int decimals)
{
    return fullyGrouped(QLocale().toString(number, 'f', decimals));
}

QString formatPercent(double percent, int decimals)
{
    return formatDecimal(percent, decimals) + (isRightToLeft() ? u"%"_s : u" %"_s);
}

QString formatSeconds(double seconds)
{
    if (seconds >= 1)
        return QCoreApplication::translate("Units", "%1 s").arg(formatDecimal(seconds, 2));
    const int decimals = seconds < 0.001 ? 3 : 1;
    return QCoreApplication::translate("Units", "%1 ms").arg(formatDecimal(seconds * 1000, decimals));
}

} // namespace mazewright
