// Runs the edited maze as a game for as long as it is active, and draws it on a canvas.
#pragma once

#include "editor/play/Controls.h"
#include "editor/play/GameThread.h"
#include "editor/widgets/Actions.h"

#include <QTimer>

namespace mazewright {

class PlayController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* restart;
        QAction* pause;
        QAction* step;
        QAction* autopilot;
        QAction* plan;
        QAction* leave;
    };

    PlayController(const Document& document, ViewState& view, Canvas& canvas);

    const Actions& actions() const { return m_actions; }
    void setActive(bool active);

    /// Null while there is no game.
    const GameThread::Frame* frame() const { return m_latest && *m_latest ? &**m_latest : nullptr; }
    /// Why there is none.
    const Error* error() const { return m_latest && !*m_latest ? &m_latest->error() : nullptr; }
    void setSpeed(double speed) { m_requests.speed = speed; }

signals:
    void frameChanged();
    void leaveRequested();

private:
    void createActions();
    void restart();
    void sendRequests();
    void advance();
    void followRunner();
    void paint(QPainter& painter, const Projection& projection) const;
    double secondsSinceTick() const;
    double lag() const;

    const Document& m_document;
    ViewState& m_view;
    Canvas& m_canvas;
    Controls m_controls;
    GameThread::Requests m_requests;
    std::optional<GameThread> m_thread;
    GameThread::Latest m_latest;
    Actions m_actions{};
    QTimer m_frameTimer;
    bool m_isActive = false;
    bool m_hasBegun = false; ///< The clock waits for the first input.
    bool m_isPaused = false;
};

} // namespace mazewright
