// Plays, pauses and seeks in a run of numbered steps, whatever they are steps of.
#pragma once

#include "document/History.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace mazewright {

/// Something that a timeline can play.
class Playable
{
public:
    virtual ~Playable() = default;
    /// All calls that stem from one click or one scrub share a gesture.
    virtual void showStep(std::int64_t step, Gesture gesture) = 0;
};

class Timeline : public QObject
{
    Q_OBJECT

public:
    static constexpr int usualSpeed = 50;
    static constexpr int maxSpeed = 100;

    explicit Timeline(QObject* parent = nullptr);

    /// The playable already shows `position`.
    void load(Playable* playable, std::int64_t length, std::int64_t position);
    /// Does nothing if another playable has been loaded since.
    void unload(const Playable* playable);
    bool holds(const Playable* playable) const { return m_playable == playable; }

    std::int64_t length() const { return m_length; }
    std::int64_t position() const { return m_position; }
    bool isPlaying() const { return m_frames.isActive(); }

    /// From the beginning, if it is at the end.
    void play();
    void pause();
    /// Pauses there.
    void jumpTo(std::int64_t position);
    /// Moves on within the gesture of the last jump.
    void scrubTo(std::int64_t position);
    /// 0 is one step a second, and the usual speed plays any run in a few seconds.
    void setSpeed(int speed) { m_speed = speed; }
    double stepsPerSecond() const;
    /// What the timer does on each frame.
    void advance(double seconds);

signals:
    void changed();

private:
    Playable* m_playable = nullptr;
    std::int64_t m_length = 0;
    std::int64_t m_position = 0;
    Gesture m_gesture = Gesture::None;
    int m_speed = usualSpeed;
    double m_dueSteps = 0;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace mazewright
