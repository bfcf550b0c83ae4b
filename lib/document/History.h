// Undo and redo. It keeps differences, not copies, and forgets the oldest when they take too much memory.
#pragma once

#include "maze/MazeDiff.h"
#include "project/Project.h"

#include <deque>

namespace mazewright {

/// Changes in a row with the same gesture are one step. Gesture::None never merges.
enum class Gesture : unsigned long long { None };
Gesture newGesture();

class History
{
public:
    static constexpr std::size_t usualMemoryLimit = std::size_t(512) << 20;

    explicit History(std::size_t memoryLimit = usualMemoryLimit) : m_memoryLimit(memoryLimit) {}

    /// Notes that the project, which was `before`, has just changed. A mere choice of settings is no work.
    void record(const Phrase& text, Gesture gesture, const Project& before, bool isWork = true);
    /// Both need a step to take.
    void undo(Project& project);
    void redo(Project& project);

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    Phrase undoText() const { return canUndo() ? m_steps[m_done - 1].text : Phrase(); }
    Phrase redoText() const { return canRedo() ? m_steps[m_done].text : Phrase(); }

    /// Equal states have equal content: undoing back to a saved state gives that state again.
    std::uint64_t state() const { return canUndo() ? m_steps[m_done - 1].state : m_oldestState; }
    /// The same, but it passes over the steps that are no work.
    std::uint64_t workState() const { return canUndo() ? m_steps[m_done - 1].workState : m_oldestWorkState; }
    std::size_t memory() const { return m_memory; }

private:
    struct Step
    {
        Phrase text;
        std::uint64_t state;
        std::uint64_t workState;
        MazeDiff diff = {};
        Settings settings = {};
    };

    void closeGesture(const Project& current);
    void exchange(Step& step, Project& project);

    std::size_t m_memoryLimit;
    std::size_t m_memory = 0;
    std::deque<Step> m_steps;
    std::size_t m_done = 0;
    std::uint64_t m_oldestState = 0;
    std::uint64_t m_oldestWorkState = 0;
    std::uint64_t m_lastState = 0;
    /// The latest step holds a snapshot until its gesture is over, so that each move of the mouse costs nothing here.
    std::optional<Project> m_beforeGesture;
    Gesture m_gesture = Gesture::None;
};

} // namespace mazewright
