// The page on which the maze is played.
#pragma once

#include "editor/canvas/Page.h"
#include "editor/canvas/Timeline.h"
#include "editor/play/PlayController.h"
#include "editor/widgets/Fields.h"

namespace mazewright {

class PlayPage : public Page
{
    Q_OBJECT

public:
    explicit PlayPage(Workspace& workspace);

    Canvas& canvas() override { return *m_canvas; }
    /// It stays empty: a game cannot be rewound.
    Timeline& timeline() override { return m_timeline; }
    const PlayController& game() const { return m_game; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createAim();
    QWidget* createControlBar();
    QWidget* createRunnerPanel();
    QWidget* createSettings();

    Workspace& m_workspace;
    Canvas* m_canvas;
    Timeline m_timeline;
    PlayController m_game;
    Fields<GameSetup> m_fields;
};

} // namespace mazewright
