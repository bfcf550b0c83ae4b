#include "document/History.h"

namespace mazewright {

Gesture newGesture()
{
    static std::uint64_t last = 0;
    return Gesture(++last);
}

void History::record(const Phrase& text, Gesture gesture, const Project& before, bool isWork)
{
    if (m_beforeGesture && gesture != Gesture::None && gesture == m_gesture) {
        m_steps.back().state = ++m_lastState;
        if (isWork)
            m_steps.back().workState = m_lastState;
        return;
    }
    closeGesture(before);
    for (; canRedo(); m_steps.pop_back())
        m_memory -= m_steps.back().diff.memory();
    for (; m_memory > m_memoryLimit && m_done > 0; --m_done) {
        m_memory -= m_steps.front().diff.memory();
        m_oldestState = m_steps.front().state;
        m_oldestWorkState = m_steps.front().workState;
        m_steps.pop_front();
    }
    ++m_lastState;
    m_steps.push_back({text, m_lastState, isWork ? m_lastState : workState()});
    ++m_done;
    m_beforeGesture = before;
    m_gesture = gesture;
}

void History::closeGesture(const Project& current)
{
    if (!m_beforeGesture)
        return;
    Step& step = m_steps.back();
    step.diff = MazeDiff(m_beforeGesture->maze, current.maze);
    step.settings = m_beforeGesture->settings;
    m_memory += step.diff.memory();
    m_beforeGesture.reset();
}

void History::exchange(Step& step, Project& project)
{
    m_memory -= step.diff.memory();
    step.diff.exchange(project.maze);
    std::swap(step.settings, project.settings);
    m_memory += step.diff.memory();
}

void History::undo(Project& project)
{
    closeGesture(project);
    exchange(m_steps[--m_done], project);
}

void History::redo(Project& project)
{
    exchange(m_steps[m_done++], project);
}

} // namespace mazewright
