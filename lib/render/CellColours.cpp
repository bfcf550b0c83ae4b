#include "render/CellColours.h"

namespace mazewright {

CellColours::CellColours(const Sheet& sheet) : m_sheet(sheet)
{
    const Colours& colours = sheet.style.colours;
    for (std::size_t flags = 0; flags < m_byFlags.size(); ++flags) {
        m_byFlags[flags] = qPremultiply(flags & Masked  ? colours.backdrop
                                        : flags & Block ? colours.block
                                        : flags & Room  ? colours.room
                                                        : colours.floor);
    }
    for (std::size_t terrain = 0; terrain < m_byTerrain.size(); ++terrain)
        m_byTerrain[terrain] = mix(m_byFlags[0], colours.terrain, roughness(std::uint8_t(terrain)));
}

void CellColours::fill(Cell first, std::span<QRgb> colours) const
{
    const int row = m_sheet.maze.size().rowOf(first);
    const std::uint8_t* flags = m_sheet.maze.flagPlane().row(row) + first.x;
    const std::uint8_t* terrain = m_sheet.maze.terrainPlane().row(row) + first.x;
    for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = *(terrain[at] ? &m_byTerrain[terrain[at]] : &m_byFlags[flags[at]]);
    tint(first, 1, colours);
}

void CellColours::tint(Cell first, int stride, std::span<QRgb> colours) const
{
    const Trace* trace = m_sheet.frame.trace();
    if (!trace)
        return;
    // Terrain shows through a little.
    const unsigned strength = m_sheet.isFaded() ? 64 : 200;
    for (const Layer layer : {SecondLayer, MainLayer}) {
        const QRgb* tints = &m_sheet.style.colours.search[2 * layer];
        trace->forEachState(layer, m_sheet.maze.size().indexOf(first), stride, int(colours.size()),
                            m_sheet.frame.moment, [&](int at, Trace::State state) {
                                const QRgb tint = tints[state == Trace::State::Closed];
                                colours[at] = mix(colours[at], tint, state == Trace::State::Untouched ? 0 : strength);
                            });
    }
}

} // namespace mazewright
