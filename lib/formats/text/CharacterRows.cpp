#include "formats/text/CharacterRows.h"

#include "formats/text/Symbols.h"

namespace mazewright {
namespace {

qsizetype countOf(QStringView symbols, QStringView line)
{
    return std::ranges::count_if(line, [&](QChar character) { return symbols.contains(character.toUpper()); });
}

/// As the writer makes it, which leaves no room for a title, however few walls there are.
bool isBareRectangle(std::span<const TextLine> lines, const Alphabet& alphabet)
{
    const auto isWritten = [](QChar symbol) {
        return symbol == u'#' || symbol == u'.' || symbol == u'S' || symbol == u'G';
    };
    return alphabet.knows(u'#') && !lines.empty() && lines.back().number - lines.front().number < std::ssize(lines) &&
           std::ranges::all_of(
               lines,
               [&](const TextLine& line) {
                   return line.text.size() == lines.front().text.size() && std::ranges::all_of(line.text, isWritten);
               });
}

class RowFinder
{
public:
    RowFinder(const Source& source, const Alphabet& alphabet)
        : m_lines(source.lines()),
          m_alphabet(alphabet),
          m_rows(findRows(source, std::bind_front(&RowFinder::isPlainRow, this),
                          std::bind_front(&RowFinder::isNearlyRow, this)))
    {}

    CharacterRows find()
    {
        if (m_rows.empty())
            return {};
        m_spacing = m_rows.size() > 1 ? m_rows[1].number - m_rows[0].number : 1;
        for (std::size_t at = 2; at < m_rows.size(); ++at)
            m_spacing = std::min(m_spacing, m_rows[at].number - m_rows[at - 1].number);
        // A heading such as "# A" looks like a row, so what stands apart has to earn its place.
        if (m_rows.size() > 2 && isApart(m_rows[0], m_rows[1]) && markersIn(m_rows.front().text) > 0)
            m_rows = m_rows.subspan(1);
        if (m_rows.size() > 2 && isApart(m_rows.back(), m_rows[m_rows.size() - 2]) && markersIn(m_rows.back().text) > 0)
            m_rows = m_rows.first(m_rows.size() - 1);

        // The markers at either end bear on the verdict at the other.
        takeInRows(1);
        const bool mayHaveRowAbove = takeInRows(-1);
        const bool mayHaveRowBelow = takeInRows(1);
        if (!isMaze())
            return {};
        return {m_rows, {m_rows.data() - int(mayHaveRowAbove), m_rows.data() + m_rows.size() + int(mayHaveRowBelow)}};
    }

private:
    enum class Verdict { Row, Title, Unclear };

    qsizetype unknownIn(QStringView line) const
    {
        return std::ranges::count_if(line.trimmed(), [&](QChar character) { return !m_alphabet.knows(character); });
    }
    qsizetype drawnIn(QStringView line) const { return line.count(u'.') + countOf(m_alphabet.walls, line); }
    qsizetype markersIn(QStringView line) const
    {
        return countOf(m_alphabet.starts, line) + countOf(m_alphabet.goals, line);
    }
    bool isApart(const TextLine& one, const TextLine& other) const
    {
        return std::abs(one.number - other.number) > m_spacing;
    }

    /// A title can be spelt with the letters of markers, but then it has little else.
    bool isPlainRow(QStringView line) const
    {
        if (unknownIn(line) > 0)
            return false;
        const qsizetype markers = markersIn(line);
        const bool mayBeWord = markers > 2 && drawnIn(line) < markers / 2 + 2 && !line.contains(u'.');
        return !mayBeWord && (drawnIn(line) > 0 || line.contains(u"OO", Qt::CaseInsensitive));
    }
    bool isNearlyRow(QStringView line) const
    {
        return drawnIn(line) >= 2 && unknownIn(line) <= 2 && 3 * drawnIn(line) >= line.trimmed().size();
    }
    /// No maze has two starts, or spells its goals in two ways.
    bool isWord(QStringView line) const
    {
        const auto isInLine = [&](QChar letter) { return line.contains(letter, Qt::CaseInsensitive); };
        return countOf(m_alphabet.starts, line) > 1 || std::ranges::count_if(m_alphabet.goals, isInLine) > 1;
    }
    bool rowsHave(QStringView symbols) const
    {
        return std::ranges::any_of(m_rows, [&](const TextLine& row) { return countOf(symbols, row.text) > 0; });
    }

    Verdict judge(const TextLine& line, const TextLine& nextRow) const
    {
        if (unknownIn(line.text) > 0 || isWord(line.text))
            return Verdict::Title;
        const Extent own = Extent::of({&line, 1});
        const bool isDrawn = drawnIn(line.text) > 0;
        const bool fits = own.end == m_extent.end && own.indent >= m_extent.indent;
        if (fits && (isDrawn || !isApart(line, nextRow)))
            return Verdict::Row;

        const bool bringsStart = countOf(m_alphabet.starts, line.text) > 0;
        const bool bringsGoal = countOf(m_alphabet.goals, line.text) > 0;
        const bool hasStart = rowsHave(m_alphabet.starts);
        const bool hasGoal = rowsHave(m_alphabet.goals);
        if (bringsStart && hasStart)
            return Verdict::Title;
        const bool bringsMissingEnd =
            hasStart ? bringsGoal && !hasGoal : bringsStart && (hasGoal || (bringsGoal && isDrawn));
        if (isApart(line, nextRow))
            return bringsMissingEnd && (fits || isDrawn) ? Verdict::Row : Verdict::Title;
        if (bringsMissingEnd)
            return Verdict::Row;
        // Rows come short where blanks were trimmed off.
        return isDrawn || isFloorBlank(m_rows) || !rowsHave(u".O") ? Verdict::Unclear : Verdict::Title;
    }

    /// Upwards or downwards. Returns whether it stopped at a line that is unclear.
    bool takeInRows(int step)
    {
        m_extent = Extent::of(m_rows);
        for (;;) {
            const TextLine* outer = step < 0 ? &m_rows.front() : &m_rows.back();
            if (outer == (step < 0 ? &m_lines.front() : &m_lines.back()))
                return false;
            if (const Verdict verdict = judge(outer[step], *outer); verdict != Verdict::Row)
                return verdict == Verdict::Unclear;
            m_rows = {m_rows.data() + std::min(step, 0), m_rows.size() + 1};
        }
    }

    bool isMaze() const
    {
        const bool hasWalls = std::ranges::any_of(m_rows, [&](const TextLine& row) { return drawnIn(row.text) > 0; });
        const auto sample = m_rows.first(std::min<std::size_t>(m_rows.size(), 50));
        const auto sound = std::ranges::count_if(sample, [&](const TextLine& row) { return unknownIn(row.text) == 0; });
        const bool isLoneLine = m_rows.size() == 1 && m_lines.size() > 1;
        return hasWalls && 2 * sound > std::ssize(sample) && !isLoneLine;
    }

    std::span<const TextLine> m_lines;
    const Alphabet& m_alphabet;
    std::span<const TextLine> m_rows;
    std::int64_t m_spacing = 1; ///< From one row's line to the next.
    Extent m_extent{};
};

} // namespace

CharacterRows CharacterRows::find(const Source& source, const Alphabet& alphabet)
{
    if (isBareRectangle(source.lines(), alphabet))
        return {source.lines(), source.lines()};
    return RowFinder(source, alphabet).find();
}

Extent Extent::of(std::span<const TextLine> rows)
{
    Extent extent{std::numeric_limits<qsizetype>::max(), 0};
    for (const TextLine& row : rows) {
        extent.indent = std::min(extent.indent, row.text.size() - row.text.trimmed().size());
        extent.end = std::max(extent.end, row.text.size());
    }
    return extent;
}

bool isFloorBlank(std::span<const TextLine> rows)
{
    return std::ranges::any_of(rows, [](const TextLine& row) { return row.text.trimmed().contains(u' '); });
}

} // namespace mazewright
