#include "editor/shell/Preferences.h"
#include "editor/widgets/Translation.h"
#include "support/Screens.h"
#include "support/Suite.h"

#include <QFontDatabase>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStyleOption>
#include <QTabBar>
#include <QTableView>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// Without digits, since times and seeds differ from run to run.
QStringList textsOf(const QWidget& window)
{
    QStringList texts{window.windowTitle()};
    QObjectList objects = window.findChildren<QObject*>();
    objects.removeIf([](const QObject* object) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        return widget && !widget->isVisible();
    });
    for (const QObject* object : objects) {
        for (const char* property : {"text", "plainText", "toolTip", "accessibleName", "placeholderText"})
            texts << object->property(property).toString();
        const auto* tabs = qobject_cast<const QTabBar*>(object);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
        const auto* box = qobject_cast<const QComboBox*>(object);
        const auto* view = qobject_cast<const QTableView*>(object);
        const QAbstractItemModel* model = box ? box->model() : view ? view->model() : nullptr;
        for (int column = 0; model && column < model->columnCount(); ++column) {
            texts << model->headerData(column, Qt::Horizontal).toString();
            for (int row = 0; row < model->rowCount(); ++row)
                texts << model->index(row, column).data().toString();
        }
    }
    for (const QString& family : QFontDatabase::families())
        texts.removeAll(family);
    texts.replaceInStrings(QRegularExpression(u"[0-9.,]"_s), QString());
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

bool isClipped(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    if (widget.x() < 0 || widget.geometry().right() >= parent->width())
        return !qobject_cast<const QAbstractScrollArea*>(parent);
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap())
        return label->fontMetrics().boundingRect(label->contentsRect(), Qt::TextWordWrap, label->text()).height() >
               label->height();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        const int room =
            box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box).width();
        for (int item = 0; item < box->count(); ++item) {
            if (box->fontMetrics().horizontalAdvance(box->itemText(item)) > room)
                return true;
        }
        return false;
    }
    const bool hasText = qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget) ||
                         qobject_cast<const QTabBar*>(&widget);
    return hasText && widget.width() < widget.sizeHint().width();
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyPreferences(u"en"_s); }

    void aChangeOfLanguageLeavesNoTextBehind()
    {
        const auto textsAfter = [](const QString& before) {
            switchLanguage(before);
            Editor editor;
            QStringList texts;
            forEachScreen(editor, [&](QWidget& window, const QString& screen) {
                switchLanguage(u"he"_s);
                editor.settle();
                for (const QString& text : textsOf(window))
                    texts << screen + u": "_s + text;
                switchLanguage(before);
            });
            return texts;
        };
        const QStringList born = textsAfter(u"he"_s);
        QVERIFY(born.size() > 1000);
        QStringList stale = textsAfter(u"en"_s);
        stale.removeIf([&](const QString& text) { return born.contains(text); });
        // The letters to shape a maze from are the user's to edit.
        stale.removeAll(u"maze.shape: MAZE"_s);
        VERIFY_NONE(stale);

        // Among Hebrew letters, a text that was never translated stands out. The automaton's words are meant to.
        const QRegularExpression latinWord(uR"(^(?!page.play1).*: .*\b[a-z]{3,}\b)"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
        // So are the endings of files.
        const QStringList english = QStringList(born)
                                        .replaceInStrings(QRegularExpression(u"\\(.[a-z]{3,4}.\\)"_s), QString())
                                        .filter(latinWord);
        VERIFY_NONE(english);
    }

    void noTextIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages())
            QTest::newRow(std::string(language.id).c_str()) << toQString(language.id);
    }
    void noTextIsClipped()
    {
        QFETCH(QString, language);
        Editor editor;
        switchLanguage(language);
        QStringList faults;
        forEachScreen(editor, [&](QWidget& window, const QString& screen) {
            if (window.width() > 1280 || window.height() > 720)
                faults << screen + u" is larger than the screen"_s;
            for (const QWidget* widget : visibleWidgetsOf(window)) {
                if (isClipped(*widget))
                    faults << screen + u": "_s + describe(*widget);
            }
        });
        VERIFY_NONE(faults);
    }

    void switchesWithNoRestartAndIsRemembered()
    {
        Editor editor;
        editor.key("F7");
        editor.trigger("language.de");
        QCOMPARE(editor.window().menuBar()->actions().first()->text(), u"&Datei");
        QCOMPARE(editor.action("edit.undo").text(), u"&Rückgängig: Wachsen");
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
};

MAZEWRIGHT_SUITE(LanguageTest)
#include "LanguageTest.moc"
