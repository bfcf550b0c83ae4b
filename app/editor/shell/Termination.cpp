#include "editor/shell/Termination.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace mazewright {

#ifdef Q_OS_UNIX
namespace {

std::array<int, 2> signalPipe{};

/// A handler may do next to nothing, so it only wakes the event loop.
void passOn(int number)
{
    const auto byte = char(number);
    [[maybe_unused]] const auto written = write(signalPipe[1], &byte, 1);
}

void watchSignals(const std::function<void()>& lastWords)
{
    if (pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [lastWords] {
        char number = SIGTERM;
        [[maybe_unused]] const auto count = read(signalPipe[0], &number, 1);
        lastWords();
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, passOn) == SIG_IGN)
            std::signal(number, SIG_IGN); // As under nohup.
    }
}

} // namespace
#endif

void beforeTermination(const std::function<void()>& lastWords)
{
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, qApp, lastWords, Qt::DirectConnection);
#endif
#ifdef Q_OS_UNIX
    watchSignals(lastWords);
#endif
}

} // namespace mazewright
