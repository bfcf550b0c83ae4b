// Work on another thread, where the latest wins: starting anew cancels what ran before and drops its result. Work owns
// all that it reads, so a Job can be destroyed at any time without waiting.
#pragma once

#include "base/Guarded.h"
#include <QFutureWatcher>
#include <QPromise>
#include <QSemaphore>
#include <chrono>
#include <functional>
#include <memory>

namespace mazewright {

class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    /// Runs `work(Progress&)`, which returns a Result, and hands that to `done` on this object's thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work, Progress&>;
        auto outcome = std::make_shared<std::optional<Outcome>>();
        launch([work = std::move(work),
                outcome](Progress& progress) { *outcome = guarded([&] { return work(progress); }); },
               [done = std::move(done), outcome] { done(std::move(**outcome)); });
    }

    void cancel();
    /// Delivers the result at once if it comes within `patience`, which spares quick work a flicker.
    void await(std::chrono::milliseconds patience);

    bool isRunning() const { return m_task != nullptr; }
    double fraction() const;
    /// Of all jobs in the program.
    static int runningCount();

signals:
    void runningChanged(bool running);

private:
    /// What a QFuture lacks: a cancel flag that the plain C++ libraries can read, and a wait with a deadline.
    struct Task
    {
        Progress progress;
        QSemaphore ended;
    };

    void launch(std::function<void(Progress&)> work, std::function<void()> deliver);
    void abandon();
    void finish();

    QFutureWatcher<void> m_watcher;
    std::shared_ptr<Task> m_task;
    std::function<void()> m_deliver;
};

} // namespace mazewright
