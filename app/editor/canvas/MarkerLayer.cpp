#include "editor/canvas/MarkerLayer.h"

#include "editor/canvas/MarkerItem.h"
#include "render/Marks.h"

namespace mazewright {

MarkerLayer::MarkerLayer(QGraphicsScene& scene, Document& document, const ViewState& view)
    : m_scene(scene), m_document(document), m_view(view)
{}

void MarkerLayer::refresh(double scale)
{
    const Fixtures& fixtures = m_document.maze().fixtures();
    m_scale = scale;
    m_isCrowded = std::ssize(fixtures.goals) > mostFindableMarks ||
                  std::ssize(fixtures.pieces) > 4 * std::ptrdiff_t(mostFindableMarks);
    placeItems();
}

void MarkerLayer::placeItems()
{
    const Maze& maze = m_document.maze();
    std::size_t used = 0;
    const auto place = [&](const Marker& marker) {
        if (marker.cell.z != m_view.level())
            return;
        if (used == m_items.size())
            m_scene.addItem(m_items.emplace_back(new MarkerItem(m_view.colours())));
        const bool hidesGoal = marker.kind == Marker::Start && maze.isGoal(marker.cell);
        m_items[used++]->setMarker(marker, maze.size().centreOf(marker.cell),
                                   markerRadius(m_view.style(), m_scale) * (hidesGoal ? 0.7 : 1), marker == m_hovered);
    };
    if (!m_isCrowded)
        forEachMarker(maze, place);
    else if (m_hovered)
        place(*m_hovered);
    for (std::size_t index = 0; index < m_items.size(); ++index)
        m_items[index]->setVisible(index < used);
}

void MarkerLayer::hover(std::optional<Point> at)
{
    std::optional<Marker> nearest;
    // Only markers that are drawn larger than their cell reach beyond it.
    double least = m_isCrowded ? 0.4 : markerRadius(m_view.style(), m_scale) / m_scale + 0.03;
    if (at && (!m_isCrowded || m_scale >= m_view.style().findableBelow)) {
        forEachMarker(m_document.maze(), [&](const Marker& marker) {
            if (const double apart = distance(m_document.maze().size().centreOf(marker.cell), *at);
                marker.cell.z == m_view.level() && apart <= least) {
                nearest = marker;
                least = apart;
            }
        });
    }
    if (std::exchange(m_hovered, nearest) != nearest)
        placeItems();
}

void MarkerLayer::dragTo(Cell cell, Gesture gesture)
{
    const std::array texts{Phrase("Undo", "Move Start"), Phrase("Undo", "Change Goals"),
                           Phrase("Undo", "Place Pieces")};
    m_document.interrupt();
    m_document.editMaze(
        texts[m_hovered->kind], [&](Maze& maze) { m_hovered = moveMarker(maze, *m_hovered, cell); }, gesture);
}

} // namespace mazewright
