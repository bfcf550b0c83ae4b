#include "render/ground/CellColours.h"

#include <numeric>

namespace mazewright {

CellColours::CellColours(const RenderRequest& request) : m_request(request)
{
    const Colours& colours = request.style.colours;
    for (std::size_t flags = 0; flags < m_byFlags.size(); ++flags) {
        m_byFlags[flags] = qPremultiply(flags & Masked  ? colours.backdrop
                                        : flags & Block ? colours.block
                                        : flags & Room  ? colours.room
                                                        : colours.floor);
    }
    for (std::size_t shade = 0; request.shading && shade < m_byShade.size(); ++shade)
        m_byShade[shade] = colours.shade(request.shading->kind == ShadingKind::Distance, std::uint8_t(shade));
}

void CellColours::fill(Cell first, std::span<QRgb> colours, int stride) const
{
    const int row = m_request.maze.size().rowOf(first);
    const std::uint8_t* flags = m_request.maze.flagPlane().row(row) + first.x;
    const std::uint8_t* terrain = m_request.maze.terrainPlane().row(row) + first.x;
    for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = m_byFlags[flags[at * stride]];
    tint(first, stride, colours);
    constexpr int widestScanned = 8;
    if (stride > widestScanned ||
        (!colours.empty() && std::accumulate(terrain, terrain + (colours.size() - 1) * stride + 1, std::uint8_t(0),
                                             std::bit_or<std::uint8_t>()))) {
        for (std::size_t at = 0; at < colours.size(); ++at)
            colours[at] = mix(colours[at], m_request.style.colours.terrain, roughness(terrain[at * stride]));
    }
}

void CellColours::tint(Cell first, int stride, std::span<QRgb> colours) const
{
    if (const Shading* shading = m_request.shading) {
        const std::uint8_t* shades = &shading->shades[shading->size.indexOf(first)];
        for (std::size_t at = 0; at < colours.size(); ++at)
            colours[at] = shades[at * stride] ? m_byShade[shades[at * stride]] : colours[at];
    }
    if (m_request.difference) {
        tintDifference(first, stride, colours);
        return;
    }
    const Trace* trace = m_request.frame.trace();
    if (!trace || m_request.frame.run->solver->isAnyAngle())
        return;
    const unsigned strength = m_request.isFaded() ? 64 : 200;
    for (const Layer layer : {SecondLayer, MainLayer}) {
        const std::array tints{searchColour(m_request.style.colours, *m_request.frame.run->solver, 2 * layer),
                               searchColour(m_request.style.colours, *m_request.frame.run->solver, 2 * layer + 1)};
        trace->forEachState(layer, m_request.maze.size().indexOf(first), stride, int(colours.size()),
                            m_request.frame.moment, [&](int at, Trace::State state) {
                                const QRgb tint = tints[state == Trace::State::Closed];
                                colours[at] = mix(colours[at], tint, state == Trace::State::Untouched ? 0 : strength);
                            });
    }
}

void CellColours::tintDifference(Cell first, int stride, std::span<QRgb> colours) const
{
    const Colours& palette = m_request.style.colours;
    const std::array<QRgb, 4> tints{0, palette.onlyFirst(), palette.onlySecond(), palette.both()};
    const std::vector<std::uint8_t> examined = examinedBy(m_request, first, stride, int(colours.size()));
    for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = mix(colours[at], tints[examined[at]], examined[at] ? 200 : 0);
}

std::vector<std::uint8_t> examinedBy(const RenderRequest& request, Cell first, int stride, int count)
{
    std::vector<std::uint8_t> examined(count);
    for (const int search : {0, 1}) {
        const RunFrame& frame = search == 0 ? request.frame : request.difference->other;
        for (const Layer layer : {MainLayer, SecondLayer}) {
            if (const Trace* trace = frame.trace()) {
                trace->forEachState(layer, request.maze.size().indexOf(first), stride, count, frame.moment,
                                    [&](int at, Trace::State state) {
                                        examined[at] |= int(trace->isExamined(layer, state)) << search;
                                    });
            }
        }
    }
    return examined;
}

QRgb searchColour(const Colours& colours, const SolverInfo& solver, int state)
{
    // Cells that stay open for good are no frontier, and take the calmer colour.
    return colours.search[solver.legend[state | 1].isEmpty() ? state | 1 : state];
}

} // namespace mazewright
