// The line between long work and whoever waits for it, safe to use from two threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>

namespace mazewright {

/// Unwinds cancelled work, so that no algorithm has to hand back half a result.
class Cancelled : public std::exception
{};

class Progress
{
public:
    Progress() = default;

    /// `observer` is called at each report, on the working thread, and may cancel the work at that very point.
    void setObserver(std::function<void()> observer) { m_observer = std::move(observer); }

    /// For a part of the work: it is cancelled with the whole, but does not move its fraction.
    Progress part() { return Progress(m_cancelled); }

    void cancel() { *m_cancelled = true; }
    bool isCancelled() const { return *m_cancelled; }
    double fraction() const { return m_fraction; }

    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }

    /// Also throws if the work is cancelled.
    void report(std::int64_t done, std::int64_t total)
    {
        m_fraction.store(done < total ? double(done) / double(total) : 1, std::memory_order_relaxed);
        if (m_observer)
            m_observer();
        throwIfCancelled();
    }

    /// For inner loops that count in ones: reports only now and then.
    void pulse(std::int64_t done, std::int64_t total)
    {
        if ((done & 4095) == 0) [[unlikely]]
            report(done, total);
    }

private:
    explicit Progress(std::atomic<bool>* cancelled) : m_cancelled(cancelled) {}

    std::atomic<bool> m_ownFlag = false;
    std::atomic<bool>* m_cancelled = &m_ownFlag;
    std::atomic<double> m_fraction = 0;
    std::function<void()> m_observer;
};

} // namespace mazewright
