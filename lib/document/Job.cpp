#include "document/Job.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

namespace mazewright {

namespace {

int runningJobs = 0;
/// Repeats Qt's own ordering of the threads in a way that the thread sanitizer, which cannot look into Qt, can see.
std::atomic<unsigned> handovers = 0;

// Not the global pool, in which QImage does its own work. It has threads to spare, so that a quick job never has to
// queue behind slow ones.
QThreadPool& pool()
{
    static QThreadPool* const instance = [] {
        auto* threads = new QThreadPool(qApp);
        threads->setMaxThreadCount(QThread::idealThreadCount() + 8);
        // Abandoned work may still be using fonts, which go before the application's children do.
        qAddPostRoutine([] { pool().waitForDone(); });
        return threads;
    }();
    return *instance;
}

} // namespace

Job::Job(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] { await({}); });
}

Job::~Job()
{
    abandon();
}

void Job::launch(std::function<void(Progress&)> work, std::function<void()> deliver)
{
    const bool wasRunning = isRunning();
    abandon();
    m_task = std::make_shared<Task>();
    ++runningJobs;
    m_deliver = std::move(deliver);

    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    std::function<void()> run = [task = m_task, promise, work = std::move(work)] {
        (void)handovers.load(std::memory_order_acquire);
        try {
            task->progress.throwIfCancelled();
            work(task->progress);
        } catch (const Cancelled&) {
            return;
        }
        handovers.fetch_add(1, std::memory_order_release);
        task->ended.release();
        promise->finish();
    };
    handovers.fetch_add(1, std::memory_order_release);
    pool().start(std::move(run));
    if (!wasRunning)
        emit runningChanged(true);
}

void Job::abandon()
{
    if (const std::shared_ptr<Task> task = std::exchange(m_task, nullptr)) {
        --runningJobs;
        task->progress.cancel();
    }
    m_deliver = nullptr;
}

void Job::cancel()
{
    if (isRunning()) {
        abandon();
        emit runningChanged(false);
    }
}

void Job::await(std::chrono::milliseconds patience)
{
    if (isRunning() && m_task->ended.tryAcquire(1, int(patience.count())))
        finish();
}

void Job::finish()
{
    (void)handovers.load(std::memory_order_acquire);
    const std::function<void()> deliver = std::move(m_deliver);
    abandon();
    deliver();
    emit runningChanged(isRunning());
}

int Job::runningCount()
{
    return runningJobs;
}

double Job::fraction() const
{
    return isRunning() ? m_task->progress.fraction() : 0;
}

} // namespace mazewright
