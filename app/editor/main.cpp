#include "base/Version.h"
#include "editor/shell/MainWindow.h"
#include "editor/shell/Termination.h"
#include "language/Language.h"

#include <QApplication>
#include <QCommandLineParser>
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
    parser.addPositionalArgument(u"FILE"_s, translated(Phrase("File", "Open a Maze")), u"[FILE...]"_s);
    parser.process(application);
    const QString language = parser.value(u"language"_s);
    if (!language.isEmpty() && !findById(languages(), language.toStdString())) {
        QTextStream(stderr) << "--language " << language << ": " << languageChoice << Qt::endl;
        return 2;
    }

    applyPreferences(language);
    MainWindow window;
    window.show();
    beforeTermination([&window] { window.files().writeRecoveryCopies(); });

    // Questions and errors are to come up over a window that is there.
    const auto openFiles = [&] {
        window.files().offerRecoveryCopies();
        for (const QString& path : parser.positionalArguments()) {
            if (!window.tabs().tabOf(path))
                window.files().open(path);
        }
    };
    QMetaObject::invokeMethod(&application, openFiles, Qt::QueuedConnection);
    return QApplication::exec();
}
