#include "editor/control/Viewing.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QDirIterator>
#include <QMenuBar>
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
        uR"((?:Phrase(?: \w+)?|translate)\(\s*\x22(\w+)\x22,((?:\s*\x22[^\x22]*\x22)+))"_s);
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

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyPreferences(u"en"_s); }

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

    void switchesWithNoRestartAndIsRemembered()
    {
        Editor editor;
        editor.key("F7");
        editor.trigger("language.de");
        QCOMPARE(editor.window().menuBar()->actions().first()->text(), u"&Datei");
        QCOMPARE(editor.window().workspace().actions()["edit.undo"]->text(), u"&Rückgängig: Wachsen");
        QCOMPARE(formatNumber(12345), u"12.345");
        applyPreferences(u"fr"_s);
        applyPreferences();
        QCOMPARE(currentLanguage(), u"de");
    }

    void hebrewMirrorsTheWindowButNeverTheMaze()
    {
        Editor editor;
        const int leftToRight = editor.canvas().mapTo(&editor.window(), QPoint()).x();
        editor.trigger("language.he");
        QVERIFY(editor.canvas().mapTo(&editor.window(), QPoint()).x() > leftToRight + 200);
        QVERIFY(editor.canvas().projection().centre({0, 0}).x() < editor.canvas().projection().centre({19, 0}).x());
        editor.click({2.5, 3});
        QVERIFY(editor.maze().hasWall({{2, 3}, North}));
        QCOMPARE(isolated(u"20 × 16"_s), QChar(0x2066) + u"20 × 16"_s + QChar(0x2069));
    }

    void usersTextIsNeverAPlaceholder() { QCOMPARE(translated(Phrase("", "%1 and %2").arg("%2").arg(7)), u"%2 and 7"); }
};

MAZEWRIGHT_SUITE(LanguageTest)
#include "LanguageTest.moc"
