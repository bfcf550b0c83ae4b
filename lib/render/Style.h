// How a maze looks. The colours stay apart for the common kinds of colour blindness.
#pragma once

#include "project/Look.h"

#include <QColor>

#include <array>

namespace mazewright {

/// From `a` at 0 to `b` at 256.
constexpr QRgb mix(QRgb a, QRgb b, unsigned share)
{
    constexpr QRgb alternate = 0x00ff00ff;
    const QRgb low = ((a & alternate) * (256 - share) + (b & alternate) * share) >> 8;
    const QRgb high = (a >> 8 & alternate) * (256 - share) + (b >> 8 & alternate) * share;
    return (low & alternate) | (high & ~alternate);
}

struct Colours
{
    QRgb backdrop; ///< Around the maze and in its mask.
    QRgb floor;
    QRgb wall;
    QRgb drawnWall; ///< Under Style::marksDrawnWalls.
    QRgb block;
    QRgb terrain; ///< At the greatest weight.
    QRgb room;
    QRgb text;
    QRgb path;
    QRgb secondPath;
    QRgb start;
    QRgb goal;
    std::array<QRgb, 4> search; ///< Open and closed on the main layer, then on the second.

    // In a difference, what only the first search examined, only the second, and both.
    QRgb onlyFirst() const { return search[1]; }
    QRgb onlySecond() const { return search[0]; }
    QRgb both() const { return mix(floor, wall, 36); }

    /// For a Shading's value.
    QRgb shade(bool isScale, std::uint8_t value) const;

    static Colours light();
    static Colours dark();
    /// For paper.
    static Colours print();
    static Colours blackAndWhite();
    /// The rest is chosen to go with these.
    static Colours custom(QRgb floor, QRgb wall, QRgb path, bool transparent);
};

struct Style
{
    Colours colours = Colours::print();
    double wallWidth = 0.12; ///< In cells.
    bool grid = false;
    bool markers = true;
    double findableBelow = 4; ///< Below this many pixels a cell, markers and a few stairs are larger than their cell.
    bool levelBelow = false;  ///< Its walls and blocks show faintly.
    /// Near, on a level that also has grown walls, those that generators keep have a colour of their own.
    bool marksDrawnWalls = false;

    // For pictures and print.
    Lines lines = Lines::Straight; ///< Any others can be painted only as vectors.
    bool marksEnds = true;         ///< Among the markers, the start and the goals.
    bool hasBoldPath = false;      ///< For a small picture.
    /// The path is a dotted band, and pieces are plain figures.
    bool blackAndWhite = false;
    std::uint8_t gridShade = 26; ///< The share of the wall's colour, out of 256.
};

} // namespace mazewright
