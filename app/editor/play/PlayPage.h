// The page on which the maze is played.
#pragma once

#include "editor/canvas/Page.h"
#include "editor/play/PlayController.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/StatusReporter.h"

namespace mazewright {

class PlayPage : public Page
{
    Q_OBJECT

public:
    PlayPage(Document& document, ViewState& view, const StatusReporter& status, QAction* panelShown, QWidget* parent);

    Canvas& canvas() override { return *m_canvas; }
    void setActive(bool active) override { m_game.setActive(active); }
    bool allowsEditing() const override { return false; }
    bool escape() override;
    std::optional<PageContent> content() override { return MazeExport{m_document.project()}; }

    const PlayController& game() const { return m_game; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createAim(const StatusReporter& status);
    QWidget* createControlBar();
    QWidget* createRunnerPanel();
    QWidget* createSettings();

    Document& m_document;
    Canvas* m_canvas;

    PlayController m_game;
    Fields<GameSetup> m_fields;
};

} // namespace mazewright
