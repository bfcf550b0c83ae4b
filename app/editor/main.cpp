#include "editor/MainWindow.h"
#include "editor/control/Preferences.h"
#include "language/Language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QTextStream>

int main(int argc, char** argv)
{
    using namespace mazewright;
    using namespace Qt::StringLiterals;

    QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Mazewright"_s);
    QApplication::setApplicationName(u"Mazewright"_s);
    QApplication::setApplicationVersion(QStringLiteral(MAZEWRIGHT_VERSION));
    QApplication::setDesktopFileName(u"org.mazewright.Mazewright"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/mazewright.svg"_s));
    setLanguage(systemLanguage());

    const QString languageChoice = translated(Phrase("Cli", "One of: %1.").arg(listIds(languages())));
    QCommandLineParser parser;
    parser.setApplicationDescription(translated(Phrase("Menus", "Draw, grow, solve and share mazes.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({u"language"_s, languageChoice, u"CODE"_s});
    parser.addPositionalArgument(u"FILE"_s, translated(Phrase("File", "Open a Maze")), u"[FILE]"_s);
    parser.process(application);
    const QString language = parser.value(u"language"_s);
    if (!language.isEmpty() && !findById(languages(), language.toStdString())) {
        QTextStream(stderr) << "--language " << language << ": " << languageChoice << Qt::endl;
        return 2;
    }

    applyPreferences(language);
    MainWindow window;
    window.show();
    QMetaObject::invokeMethod(
        &window,
        [&window, path = parser.positionalArguments().value(0)] {
            window.recovering().offerCopies();
            if (!path.isEmpty() && QFileInfo(path).absoluteFilePath() != window.workspace().document().origin().path)
                window.open(path);
        },
        Qt::QueuedConnection);
    return QApplication::exec();
}
