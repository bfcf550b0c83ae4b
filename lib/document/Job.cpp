#include "document/Job.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace mazewright {

struct Job::Task
{
    Progress progress;
    std::mutex mutex;
    std::condition_variable ended;
    bool hasEnded = false;
    Job* owner = nullptr; ///< Null once nobody waits.
};

namespace {

int runningJobs = 0;
/// Repeats the pool's own ordering in a way that the thread sanitizer, which cannot look into Qt, can see.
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
    connect(this, &Job::workEnded, this, [this] { await({}); }, Qt::QueuedConnection);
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
    m_task->owner = this;
    ++runningJobs;
    m_deliver = std::move(deliver);

    std::function<void()> run = [task = m_task, work = std::move(work)] {
        (void)handovers.load(std::memory_order_acquire);
        try {
            task->progress.report(0, 1);
            work(task->progress);
        } catch (const Cancelled&) {
            return;
        }
        const std::scoped_lock lock(task->mutex);
        task->hasEnded = true;
        task->ended.notify_all();
        if (Job* owner = task->owner)
            emit owner->workEnded(QPrivateSignal());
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
        const std::scoped_lock lock(task->mutex);
        task->owner = nullptr;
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
    if (!isRunning())
        return;
    std::unique_lock lock(m_task->mutex);
    const bool hasEnded = m_task->ended.wait_for(lock, patience, [this] { return m_task->hasEnded; });
    lock.unlock();
    if (hasEnded)
        finish();
}

void Job::finish()
{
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
