#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

using Key = std::pair<QString, QString>;

/// Finished translations by context and source.
std::map<Key, QString> catalogueOf(std::string_view language)
{
    QFile file(u"" MAZEWRIGHT_SOURCE_DIR "/translations/mazewright_%1.ts"_s.arg(toQString(language)));
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? &file : nullptr);
    std::map<Key, QString> catalogue;
    Key key;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            key.first = xml.readElementText();
        else if (xml.name() == u"source")
            key.second = xml.readElementText();
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute(u"type"_s))
            catalogue[key] = xml.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return catalogue;
}

std::vector<Key> phrasesInTheSources()
{
    // \x22 is a double quote, which in a raw string would throw moc off.
    static const QRegularExpression phrase(
        uR"((?:Phrase(?: \w+)?|Plural|translate)\(\s*\x22(\w+)\x22,((?:\s*\x22[^\x22]*\x22)+))"_s);
    static const QRegularExpression quotes(uR"(^\s*\x22|\x22\s*\x22|\x22$)"_s);
    std::vector<Key> keys;
    for (const QString& folder : {u"/app"_s, u"/lib"_s}) {
        QDirIterator files(QStringLiteral(MAZEWRIGHT_SOURCE_DIR) + folder, {u"*.cpp"_s, u"*.h"_s}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            const QString code = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
            for (const QRegularExpressionMatch& match : phrase.globalMatch(code)) {
                if (match.captured(1) != u"Context")
                    keys.emplace_back(match.captured(1), match.captured(2).remove(quotes));
            }
        }
    }
    return keys;
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(u"en"_s); }

    void everyPhraseIsTranslatedWithItsPlaceholders()
    {
        const std::vector<Key> phrases = phrasesInTheSources();
        QVERIFY(phrases.size() > 200);
        for (const Language& language : languages().subspan(1)) {
            std::map<Key, QString> catalogue = catalogueOf(language.id);
            for (const Key& key : phrases) {
                const QByteArray where = (toQString(language.id) + u": "_s + key.second).toUtf8();
                QVERIFY2(!catalogue[key].isEmpty(), where.constData());
                for (const QString& placeholder : {u"%1"_s, u"%2"_s, u"%3"_s, u"%4"_s})
                    QVERIFY2(catalogue[key].contains(placeholder) == key.second.contains(placeholder),
                             where.constData());
            }
        }
    }

    void everyPluralHasBothForms()
    {
        int plurals = 0;
        for (const auto& [context, source] : phrasesInTheSources()) {
            if (!source.contains(u"(s)"))
                continue;
            ++plurals;
            const QByteArray name = context.toUtf8();
            const QByteArray text = source.toUtf8();
            for (const Language& language : languages()) {
                for (const int count : {1, 5}) {
                    const QString form = translatorFor(toQString(language.id))(Plural(name, text).of(count));
                    QVERIFY2(form.contains(QString::number(count)) && !form.contains(u"(s)"), qPrintable(form));
                }
            }
        }
        QVERIFY(plurals > 5);
    }

    void pluralsAndNumbersFollowTheLanguage()
    {
        const auto deadEnds = [](const char* language, int count) {
            setLanguage(toQString(language));
            return translated(Plural("Analysis", "%1 dead end(s)").of(count));
        };
        QCOMPARE(deadEnds("en", 1), u"1 dead end");
        QCOMPARE(deadEnds("en", 0), u"0 dead ends");
        QCOMPARE(deadEnds("fr", 0), u"0 impasse");
        QCOMPARE(deadEnds("de", 12345), u"12.345 Sackgassen");
    }

    void theDesktopFilesSpeakEveryLanguage()
    {
        const QDir folder(QStringLiteral(MAZEWRIGHT_SOURCE_DIR "/resources/desktop"));
        const QFileInfoList files = folder.entryInfoList({u"org.*"_s});
        QCOMPARE(files.size(), 3);
        for (const QFileInfo& file : files) {
            const QString text = QString::fromUtf8(contentOf(file.filePath()));
            const auto uses = [&](const Language& language) {
                return text.count(QRegularExpression(u"(\\[|lang=.)%1\\W"_s.arg(toQString(language.id))));
            };
            for (const Language& language : languages().subspan(1))
                QVERIFY2(uses(language) > 0 && uses(language) == uses(languages()[1]), qPrintable(file.fileName()));
        }
    }

    void usersTextIsNeverAPlaceholder() { QCOMPARE(translated(Phrase("", "%1 and %2").arg("%2").arg(7)), u"%2 and 7"); }

    void spanishGroupsAllDigitsOfALongNumber()
    {
        setLanguage(u"es"_s);
        const QStringList numbers{formatNumber(3'923'219), formatNumber(-1'000'000'000), formatNumber(23'219),
                                  formatDecimal(3'923'219.5, 1)};
        setLanguage(u"en"_s);
        QCOMPARE(numbers, QStringList({u"3.923.219"_s, u"-1.000.000.000"_s, u"23.219"_s, u"3.923.219,5"_s}));
    }
};

MAZEWRIGHT_SUITE(CatalogueTest)
#include "CatalogueTest.moc"
