// Runs the edited maze as a game for as long as the Play page is shown, and draws it on a canvas.
#pragma once

#include "editor/play/Controls.h"
#include "editor/play/GameThread.h"

#include <QTimer>

namespace mazewright {

class PlayController : public QObject
{
    Q_OBJECT

public:
    PlayController(Workspace& workspace, Canvas& canvas);

    /// Null while there is no game.
    const GameThread::Frame* frame() const { return m_latest && *m_latest ? &**m_latest : nullptr; }
    /// Why there is none.
    const Error* error() const { return m_latest && !*m_latest ? &m_latest->error() : nullptr; }
    void setSpeed(double speed) { m_requests.speed = speed; }

signals:
    void frameChanged();

private:
    void addActions();
    void restart();
    void sendRequests();
    void advance();
    void followRunner();
    void paint(QPainter& painter, const Projection& projection) const;
    double secondsSinceTick() const;
    double lag() const;

    Workspace& m_workspace;
    Canvas& m_canvas;
    Controls m_controls;
    GameThread::Requests m_requests;
    std::optional<GameThread> m_thread;
    GameThread::Latest m_latest;
    QTimer m_frameTimer;
    bool m_hasBegun = false; ///< The clock waits for the first input.
    bool m_isPaused = false;
};

} // namespace mazewright
