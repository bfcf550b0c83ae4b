#include "editor/widgets/ProgressDialog.h"

#include "language/Language.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace mazewright {

void waitFor(Job& job, QWidget* parent, const Phrase& activity)
{
    using namespace std::chrono_literals;
    const auto runFor = [&job](std::chrono::milliseconds time, QEventLoop::ProcessEventsFlags events) {
        QEventLoop loop;
        QObject::connect(&job, &Job::runningChanged, &loop, &QEventLoop::quit);
        QTimer::singleShot(time, &loop, &QEventLoop::quit);
        if (job.isRunning())
            loop.exec(events);
    };

    // Most work is over at once, and a dialog that came and went would only flash.
    job.await(10ms);
    runFor(90ms, QEventLoop::ExcludeUserInputEvents);
    if (!job.isRunning())
        return;
    constexpr int full = 1000;
    QProgressDialog dialog(translated(activity), translated(Phrase("Common", "Cancel")), 0, full, parent);
    dialog.setWindowTitle(QStringLiteral("Mazewright"));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &job, &Job::cancel);
    QObject::connect(&dialog, &QDialog::rejected, &job, &Job::cancel);
    dialog.show();
    while (job.isRunning()) {
        dialog.setValue(int(job.fraction() * full));
        runFor(50ms, QEventLoop::AllEvents);
    }
}

} // namespace mazewright
