#include "editor/canvas/Timeline.h"

#include <cmath>

namespace mazewright {

Timeline::Timeline(QObject* parent) : QObject(parent)
{
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this,
            [this] { advance(std::min(0.1, double(m_sinceFrame.restart()) / 1000)); });
}

void Timeline::load(Playable* playable, std::int64_t length, std::int64_t position)
{
    m_playable = playable;
    m_length = length;
    m_position = position;
    pause();
}

void Timeline::unload(const Playable* playable)
{
    if (holds(playable))
        load(nullptr, 0, 0);
}

void Timeline::play()
{
    jumpTo(m_position == m_length ? 0 : m_position);
    if (m_length == 0)
        return;
    m_dueSteps = 0;
    m_sinceFrame.start();
    m_frames.start();
    emit changed();
}

void Timeline::pause()
{
    m_frames.stop();
    emit changed();
}

void Timeline::jumpTo(std::int64_t position)
{
    pause();
    m_gesture = newGesture();
    scrubTo(position);
}

void Timeline::scrubTo(std::int64_t position)
{
    position = std::clamp<std::int64_t>(position, 0, m_length);
    if (std::exchange(m_position, position) == position)
        return;
    if (position == m_length)
        m_frames.stop();
    m_playable->showStep(position, m_gesture);
    emit changed();
}

double Timeline::stepsPerSecond() const
{
    const double usual = std::max(20.0, double(m_length) / 4);
    const double share = double(m_speed) / usualSpeed;
    return share <= 1 ? std::pow(usual, share) : usual * std::pow(16, share - 1);
}

void Timeline::advance(double seconds)
{
    double whole = 0;
    m_dueSteps = std::modf(m_dueSteps + seconds * stepsPerSecond(), &whole);
    scrubTo(m_position + std::int64_t(whole));
}

} // namespace mazewright
