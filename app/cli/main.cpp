#include "cli/Cli.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    using namespace mazewright;

    const Command* command = argc > 1 ? findById(commands(), argv[1]) : nullptr;
    std::unique_ptr<QCoreApplication> application;
    if (command && command->mayDraw) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // About a desktop, which is not needed.
#endif
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    setLanguage(systemLanguage());

    QTextStream output(stdout);
    QTextStream messages(stderr);
    return runCli(QCoreApplication::arguments(), output, messages);
}
