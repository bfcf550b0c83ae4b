#include "formats/text/LineArtGrid.h"

#include <numeric>
#include <span>

namespace mazewright {
namespace {

constexpr int widestPitch = 4;

bool isPost(QChar character)
{
    return character == u'+' || character == u'o' || character == u'O';
}

bool fitsBetweenPosts(QChar character)
{
    return isHorizontalStroke(character) || character.isSpace() || isArrow(character);
}

/// The distance between the posts of a line such as "+---+   +", or 0 if it is no such line.
int pitchOfPosts(QStringView line)
{
    if (line.size() < 3 || !isPost(line.front()) || !isPost(line.back()))
        return 0;
    const auto pitch = int(std::find_if(line.begin() + 1, line.end(), isPost) - line.begin());
    if (pitch < 2 || pitch > widestPitch || (line.size() - 1) % pitch != 0)
        return 0;
    for (qsizetype column = 1; column < line.size(); column += pitch) {
        if (!std::all_of(line.begin() + column, line.begin() + column + pitch - 1, fitsBetweenPosts))
            return 0;
    }
    return pitch;
}

bool isBoxBorder(QStringView line)
{
    return line.size() >= 3 && isBoxDrawing(line.front()) && !std::ranges::all_of(line, isHorizontalStroke) &&
           std::ranges::any_of(line, isHorizontalStroke) && std::ranges::all_of(line, [](QChar character) {
               return isBoxDrawing(character) || fitsBetweenPosts(character);
           });
}

bool isTopBorder(const TextLine& line)
{
    return pitchOfPosts(line.text.trimmed()) || isBoxBorder(line.text.trimmed());
}

bool isMostlyWall(const TextLine& line, int pitch)
{
    return 2 * std::ranges::count_if(line.text, isHorizontalStroke) * pitch >= (line.text.size() - 1) * (pitch - 1);
}

class Cutter
{
public:
    explicit Cutter(std::span<const TextLine> lines)
        : m_lines(lines),
          m_columns(lines.front().text.trimmed().size()),
          m_indent(lines.front().text.size() - m_columns)
    {}

    Result<LineArtGrid> cutBoxArt()
    {
        auto& level = m_grid.levels.emplace_back();
        qsizetype spacing = m_columns - 1;
        for (const TextLine& raw : m_lines) {
            if (std::ranges::none_of(raw.text, isBoxDrawing))
                break;
            const TextLine& line = level.emplace_back(aligned(raw));
            if (line.text.size() > m_columns)
                return misfit(line);
            for (qsizetype column = 0; column < line.text.size(); ++column) {
                if (isBoxDrawing(line.text[column]) && !isHorizontalStroke(line.text[column]))
                    spacing = std::gcd(spacing, column);
            }
        }
        while (m_grid.pitch > 1 && spacing % m_grid.pitch != 0)
            --m_grid.pitch;
        if (m_grid.pitch == 1)
            return Error{Phrase("LineArt", "The walls do not stand on a regular grid."), level.front().number};
        return finish();
    }

    Result<LineArtGrid> cutPostArt()
    {
        m_grid.pitch = pitchOfPosts(m_lines.front().text.trimmed());
        // What follows the last line of the drawing is a caption.
        const auto isDrawn = [](QStringView text) {
            return pitchOfPosts(text) || text.startsWith(u'|') || text.startsWith(u"+-") || text.startsWith(u"o-");
        };
        while (!isDrawn(m_lines.back().text.trimmed()))
            m_lines = m_lines.first(m_lines.size() - 1);

        m_grid.levels.emplace_back();
        for (const TextLine& raw : m_lines) {
            const TextLine line = aligned(raw);
            const bool hasPosts = !line.text.isEmpty() && isPost(line.text.front());
            if (hasPosts && m_grid.levels.back().size() % 2 == 1)
                m_grid.levels.emplace_back();
            std::vector<TextLine>& level = m_grid.levels.back();
            if (!hasPosts && level.size() % 2 == 0)
                return Error{Phrase("LineArt", "Expected a line of posts, such as “+---+   +”."), line.number};
            if (hasPosts ? line.text.size() != m_columns : line.text.size() > m_columns)
                return misfit(line);
            level.push_back(line);
        }
        joinFalseLevels();
        return finish();
    }

private:
    TextLine aligned(TextLine line) const
    {
        const QStringView trimmed = line.text.trimmed();
        const qsizetype blanks = line.text.size() - trimmed.size();
        return {trimmed.size() == m_columns ? trimmed : line.text.sliced(std::min(blanks, m_indent)), line.number};
    }

    Error misfit(const TextLine& line) const
    {
        return {Phrase("LineArt", "This line has a length of %1, but the maze's first line has %2.")
                    .arg(line.text.size())
                    .arg(m_columns),
                line.number};
    }

    /// An empty line between two post lines parts two levels. If that makes levels of unequal height, it is a row with
    /// nothing to draw, open from door to door.
    void joinFalseLevels()
    {
        auto& levels = m_grid.levels;
        if (std::ranges::all_of(levels, [&](const auto& level) { return level.size() == levels[0].size(); }))
            return;
        while (levels.size() > 1) {
            const TextLine above = levels[0].back();
            const TextLine below = levels[1].front();
            if (below.number == above.number + 1 ||
                (isMostlyWall(above, m_grid.pitch) && isMostlyWall(below, m_grid.pitch)))
                return;
            levels[0].push_back({{}, above.number + 1});
            levels[0].insert(levels[0].end(), levels[1].begin(), levels[1].end());
            levels.erase(levels.begin() + 1);
        }
    }

    Result<LineArtGrid> finish()
    {
        for (const auto& level : m_grid.levels) {
            if (level.size() == 1 && m_grid.levels.size() > 1)
                return Error{Phrase("LineArt", "A line of cells is missing beside this one."), level.front().number};
            if (level.size() < 3 || level.size() % 2 == 0)
                return Error{Phrase("LineArt", "The maze ends without its bottom border."), level.back().number};
            if (level.size() != m_grid.levels.front().size())
                return Error{Phrase("LineArt", "This level is not as high as the first."), level.front().number};
        }
        m_grid.width = int((m_columns - 1) / m_grid.pitch);
        return std::move(m_grid);
    }

    std::span<const TextLine> m_lines;
    qsizetype m_columns;
    qsizetype m_indent;
    LineArtGrid m_grid;
};

} // namespace

bool isBoxDrawing(QChar character)
{
    return character.unicode() >= 0x2500 && character.unicode() <= 0x257f;
}

bool isArrow(QChar character)
{
    const char16_t code = character.unicode();
    return code == u'<' || code == u'>' || code == u'^' || code == u'v' || code == u'V' ||
           (code >= 0x2190 && code <= 0x21ff);
}

bool isHorizontalStroke(QChar character)
{
    const char16_t code = character.unicode();
    return code == u'-' || code == u'_' || code == u'=' || (code > 0xff && QStringView(u"─━═╴╶–—").contains(character));
}

bool LineArtGrid::isIn(const Source& source)
{
    return std::ranges::any_of(source.lines(), isTopBorder);
}

Result<LineArtGrid> LineArtGrid::find(const Source& source)
{
    const std::vector<TextLine>& lines = source.lines();
    const auto top = std::ranges::find_if(lines, isTopBorder);
    // Rows above the first sound border are part of the maze, and taking them for a title would lose them.
    if (top != lines.begin() && std::prev(top)->text.trimmed().startsWith(u'|'))
        return Error{Phrase("LineArt", "Expected a line of posts, such as “+---+   +”."),
                     std::max<std::int64_t>(std::prev(top)->number - 1, 1)};
    Cutter cutter({top, lines.end()});
    return isBoxBorder(top->text.trimmed()) ? cutter.cutBoxArt() : cutter.cutPostArt();
}

} // namespace mazewright
