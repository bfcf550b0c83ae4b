// The page on which the maze is played.
#pragma once

#include "editor/Page.h"
#include "editor/play/Playing.h"
#include "editor/support/Fields.h"
#include "editor/timeline/Timeline.h"

namespace mazewright {

class PlayPage : public Page
{
    Q_OBJECT

public:
    explicit PlayPage(Workspace& workspace);

    Canvas& canvas() override { return *m_canvas; }
    /// It stays empty: a game cannot be rewound.
    Timeline& timeline() override { return m_timeline; }
    const Playing& playing() const { return m_playing; }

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
    Playing m_playing;
    Fields<GameSetup> m_fields;
};

} // namespace mazewright
