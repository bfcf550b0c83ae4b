#include "editor/Workspace.h"

#include "editor/widgets/Broadcast.h"
#include "editor/widgets/Theme.h"

namespace mazewright {

Workspace::Workspace(QWidget* window)
    : m_window(window),
      m_actions(window),
      m_style{.colours = canvasColours(), .wallWidth = 0.1, .findableBelow = 12, .levelBelow = true}
{
    connect(Broadcast::instance(), &Broadcast::themeChanged, this, [this] {
        m_style.colours = canvasColours();
        emit viewChanged();
    });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        // This hears of a change before any part does, so what they have to tell about it stays.
        tell({});
        if (change.size) {
            m_shading.reset();
            setLevel(change.replaced ? 0 : level());
            select({});
        }
        emit outdated(change);
    });
}

void Workspace::setPage(PageId page)
{
    if (std::exchange(m_page, page) == page)
        return;
    tell({});
    emit interrupted();
    emit pageChanged();
}

void Workspace::setGridShown(bool shown)
{
    m_style.grid = shown;
    emit viewChanged();
}

void Workspace::setLevelBelowShown(bool shown)
{
    m_style.levelBelow = shown;
    emit viewChanged();
}

void Workspace::setShading(std::shared_ptr<const Shading> shading)
{
    m_shading = std::move(shading);
    emit shadingChanged();
}

void Workspace::select(Area area)
{
    area = area.intersected(maze().size().area());
    m_selection = area.isEmpty() ? Area() : area;
    emit selectionChanged();
}

void Workspace::setLevel(int level)
{
    level = std::clamp(level, 0, maze().size().levels - 1);
    if (std::exchange(m_level, level) != level)
        emit viewChanged();
}

void Workspace::showProgressOf(Job& job, const Phrase& activity)
{
    connect(&job, &Job::runningChanged, this, [this, &job, activity](bool running) {
        if (running)
            emit jobStarted(&job, activity);
    });
}

} // namespace mazewright
