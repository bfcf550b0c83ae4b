// How a maze looks in pictures and on paper. It is saved with the maze.
#pragma once

#include "base/Table.h"

#include <memory>
#include <optional>

namespace mazewright {

/// How walls or passages are drawn.
enum class Lines { Straight, Rounded, Passages, Sketched };

/// Colours are 0xRRGGBB.
struct StyleInfo
{
    std::string_view id;
    Phrase name;
    Lines lines;
    double wallWidth; ///< In cells.
    int backdrop;
    int floor;
    int wall;
    int path;
    bool hasGrid = false;
};

std::span<const StyleInfo> styles();

/// What marks the start and the goals.
enum class Ends { Arrows, Pictures, Symbols, None };
template <>
std::span<const Choice<Ends>> choices();

/// A long text that its copies share, since settings are copied with every edit.
class SharedText
{
public:
    SharedText() = default;
    explicit SharedText(std::string text) : m_text(std::make_shared<const std::string>(std::move(text))) {}

    std::string_view view() const { return m_text ? *m_text : std::string_view(); }
    bool operator==(const SharedText& other) const { return m_text == other.m_text || view() == other.view(); }

private:
    std::shared_ptr<const std::string> m_text;
};

struct Look
{
    static constexpr double minWallWidth = 0.02;
    static constexpr double maxWallWidth = 0.6;

    std::string style = "classic";
    // Where they differ from the style's.
    std::optional<double> wallWidth = {};
    std::optional<int> floor = {};
    std::optional<int> wall = {};
    std::optional<int> path = {};

    Ends ends = Ends::Arrows;
    // PNG files in base 64. An end without one gets an arrow.
    SharedText startPicture = {};
    SharedText goalPicture = {};
    bool openEnds = true; ///< Opens the border beside a start or a goal that stands at it.
    bool gridLines = false;
    bool blackAndWhite = false;

    /// The style, with what differs from it filled in.
    StyleInfo inEffect() const;
    /// With the style's own walls and colours.
    void setStyle(std::string_view id);
    bool operator==(const Look&) const = default;
};

inline Phrase noGridInPassages()
{
    return Phrase("Look", "This style has no floor between its passages.");
}

inline Phrase noColourInBlackAndWhite()
{
    return Phrase("Look", "The picture is black and white.");
}

/// What stands over a maze that has a page to itself.
struct Heading
{
    static constexpr int longestTitle = 200;

    std::string title = {};
    bool hasNameLine = false;

    bool operator==(const Heading&) const = default;
};

} // namespace mazewright
