#include "cli/Cli.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    using namespace mazewright;

    const Command* command = argc > 1 ? findById(commands(), argv[1]) : nullptr;
    // QGuiApplication would take options such as --style and --title for its own.
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    int nameAlone = 1;
    std::unique_ptr<QCoreApplication> application;
    if (command && command->mayDraw) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // About a desktop, which is not needed.
#endif
        application = std::make_unique<QGuiApplication>(nameAlone, argv);
    } else {
        application = std::make_unique<QCoreApplication>(nameAlone, argv);
    }
    setLanguage(systemLanguage());

    QTextStream output(stdout);
    QTextStream messages(stderr);
    return runCli(arguments, output, messages);
}
