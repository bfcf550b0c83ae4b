#include "editor/shell/ViewController.h"

#include <QActionGroup>

namespace mazewright {
namespace {

void addPageActions(Workspace& workspace)
{
    auto* group = new QActionGroup(&workspace);
    for (const PageInfo& info : pages()) {
        QAction* action = workspace.actions().add({"page." + std::string(info.id), info.name, {}, info.key},
                                                  [&workspace, &info] { workspace.setPage(info.page); });
        group->addAction(action)->setCheckable(true);
        const auto follow = [action, &workspace, &info] { action->setChecked(workspace.page() == info.page); };
        follow();
        QObject::connect(&workspace, &Workspace::pageChanged, action, follow);
    }
}

} // namespace

std::span<const PageInfo> pages()
{
    static const std::vector<PageInfo> table{{PageId::Edit, "edit", Phrase("Pages", "Edit"), Qt::Key_F2},
                                             {PageId::Compare, "compare", Phrase("Pages", "Compare"), Qt::Key_F3},
                                             {PageId::Play, "play", Phrase("Pages", "Play"), Qt::Key_F4}};
    return table;
}

void addViewingActions(Workspace& workspace, const std::function<Canvas&()>& currentCanvas)
{
    Actions& actions = workspace.actions();
    QAction* zoomIn = actions.add({"view.zoomIn", Phrase("View", "Zoom &In"), "zoom-in", Qt::CTRL | Qt::Key_Plus},
                                  [currentCanvas] { currentCanvas().zoomBy(1); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    actions.add({"view.zoomOut", Phrase("View", "Zoom &Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus},
                [currentCanvas] { currentCanvas().zoomBy(-1); });
    actions.add({"view.fit", Phrase("View", "&Fit to Window"), "fit", Qt::CTRL | Qt::Key_0},
                [currentCanvas] { currentCanvas().fit(); });

    workspace.setGridShown(true);
    actions.addToggle({"view.grid", Phrase("View", "&Grid"), "grid", Qt::CTRL | Qt::Key_G}, workspace.style().grid,
                      [&workspace](bool shown) { workspace.setGridShown(shown); });
    actions.addToggle({"view.levelBelow", Phrase("View", "Show the Level &Below")}, workspace.style().levelBelow,
                      [&workspace](bool shown) { workspace.setLevelBelowShown(shown); });
    addPageActions(workspace);
}

} // namespace mazewright
