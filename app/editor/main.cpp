#include "editor/shell/MainWindow.h"
#include "editor/shell/Preferences.h"
#include "language/Language.h"

#include "base/Version.h"
#include "editor/shell/Termination.h"
#include "editor/widgets/Broadcast.h"
#include "formats/Files.h"
#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QTextStream>
#include <list>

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
    std::list<MainWindow> windows(1);
    windows.front().show();
    beforeTermination([] { emit Broadcast::instance() -> aboutToBeEnded(); });
    const auto blankWindow = [&]() -> MainWindow& {
        if (const Document& last = windows.back().workspace().document();
            last.isModified() || !last.file().path.isEmpty())
            windows.emplace_back().show();
        return windows.back();
    };
    QMetaObject::invokeMethod(
        &application,
        [&] {
            windows.front().recovering().offerCopies(
                [&]() -> RecoveryController& { return blankWindow().recovering(); });
            for (const QString& path : parser.positionalArguments()) {
                if (std::ranges::none_of(windows, [&](MainWindow& window) {
                        return isSameFile(path, window.workspace().document().file().path);
                    }))
                    blankWindow().open(path);
            }
        },
        Qt::QueuedConnection);
    return QApplication::exec();
}
