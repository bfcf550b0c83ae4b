#include "formats/text/MatrixRows.h"

#include "formats/text/Symbols.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr QStringView wrappers = u"[](){}\"'";
/// Running numbers up to this one may as well be cells.
constexpr int largestCellValue = 3;

using FieldSpan = std::span<const QStringView>;

std::int64_t countMeanings(FieldSpan fields, std::string_view meanings)
{
    return std::ranges::count_if(
        fields, [&](QStringView field) { return meanings.find(meaningOf(field)) != std::string_view::npos; });
}

bool isMatrixRow(QStringView line)
{
    const std::vector<QStringView> fields = fieldsOf(line);
    const bool mayBeNumbered = fields.size() > 2 && fields.front().toInt() > largestCellValue;
    const FieldSpan cells = FieldSpan(fields).subspan(mayBeNumbered ? 1 : 0);
    return (mayBeNumbered || countMeanings(cells, "01") > 0) && countMeanings(cells, "?") == 0;
}

bool isNearlyMatrixRow(QStringView line)
{
    const std::vector<QStringView> fields = fieldsOf(line);
    return fields.size() > 2 && 3 * countMeanings(fields, "01") >= 2 * std::ssize(fields);
}

/// How many fields the line has if all are cells, and otherwise 0.
std::size_t cellsIn(QStringView line)
{
    const std::vector<QStringView> fields = fieldsOf(line);
    return countMeanings(fields, "?") == 0 ? fields.size() : 0;
}

/// A line of markers alone is a row if it is as long as the one beside it, and a title if not.
std::span<const TextLine> matrixLinesIn(const Source& source, bool hasLegend)
{
    const std::vector<TextLine>& lines = source.lines();
    std::span<const TextLine> rows = findRows(source, isMatrixRow, isNearlyMatrixRow);
    if (rows.empty() && hasLegend && cellsIn(lines.back().text) > 0)
        rows = {&lines.back(), 1};
    if (rows.empty())
        return rows;
    const auto continues = [](const TextLine& line, const TextLine& row) {
        return cellsIn(line.text) > 0 && cellsIn(line.text) == fieldsOf(row.text).size();
    };
    const TextLine* first = &rows.front();
    const TextLine* last = &rows.back();
    while (first != &lines.front() && continues(first[-1], rows.front()))
        --first;
    while (last != &lines.back() && continues(last[1], rows.back()))
        ++last;
    return {first, last + 1};
}

/// A size line such as "10 11" or "3,2" is made of a row's own symbols.
bool startsWithSize(const std::vector<TextLine>& rows)
{
    const auto words = wordsOf(rows[0].text.left(40));
    if (rows.size() < 2 || words.size() != 2)
        return false;
    const std::pair given(words[0].toLongLong(), words[1].toLongLong());
    const std::pair<qlonglong, qlonglong> actual(fieldsOf(rows[1].text).size(), rows.size() - 1);
    return given == actual || std::pair(given.second, given.first) == actual;
}

std::vector<TextLine> matrixRowsIn(const Source& source)
{
    const bool hasLegend = Legend::find(source).has_value();
    std::vector<TextLine> rows;
    std::ranges::copy_if(matrixLinesIn(source, hasLegend), std::back_inserter(rows),
                         [](const TextLine& line) { return !fieldsOf(line.text.left(4096)).empty(); });
    if (!rows.empty() && startsWithSize(rows) && (!hasLegend || cellsIn(rows[0].text) != cellsIn(rows[1].text)))
        rows.erase(rows.begin());
    const auto sample = std::span(rows).first(std::min<std::size_t>(rows.size(), 20));
    const auto sound = std::ranges::count_if(
        sample, [](const TextLine& row) { return isMatrixRow(row.text) || cellsIn(row.text) > 0; });
    const bool isMatrix = 2 * sound > std::ssize(sample) && (rows.size() > 1 || source.lines().size() == 1);
    return isMatrix || hasLegend ? rows : std::vector<TextLine>();
}

/// The last of fields that count up from 0 or 1, or -1 if they do not.
int lastOfRunningNumbers(FieldSpan fields)
{
    const int first = !fields.empty() && fields.front() == u"1" ? 1 : 0;
    for (int at = 0; at < std::ssize(fields); ++at) {
        if (fields[at] != QString::number(first + at))
            return -1;
    }
    return first + int(fields.size()) - 1;
}

/// Whether the line numbers that many columns, perhaps after an empty corner.
bool numbersColumns(QStringView line, std::size_t columns)
{
    std::vector<QStringView> fields = fieldsOf(line);
    std::erase_if(fields, [](QStringView field) { return field.isEmpty(); });
    return fields.size() == columns && lastOfRunningNumbers(fields) >= 0;
}

/// Takes the running numbers off the top and the left of a data frame.
class FrameCutter
{
public:
    FrameCutter(const Source& source, const ImportOptions& options)
        : m_source(source), m_options(options), m_table{matrixRowsIn(source)}
    {}

    Result<MatrixRows> cut()
    {
        std::vector<TextLine>& rows = m_table.rows;
        const std::vector<QStringView> fields = fieldsOf(rows.back().text);
        const bool hasSeparators = fields.size() > 1 && fields[0].end() != fields[1].begin();
        if (!hasSeparators || rows.size() < 2)
            return m_table;
        const Size size{int(fields.size()), int(rows.size())};

        // Numbers on both sides leave no doubt, as the header has none above the first column.
        const auto above = std::ranges::find(m_source.lines(), rows.front().number, &TextLine::number);
        const bool hasHeaderRow = numbersColumns(rows.front().text, fields.size() - 1);
        const bool hasHeaderAbove =
            above != m_source.lines().begin() && numbersColumns(std::prev(above)->text, fields.size() - 1);
        const std::vector<QStringView> left = firstFields(std::span(rows).subspan(hasHeaderRow ? 1 : 0));
        if ((hasHeaderRow || hasHeaderAbove) && lastOfRunningNumbers(left) >= 0)
            return without(hasHeaderRow ? 1 : 0, 1);

        if (const int last = lastOfRunningNumbers(left); last >= 2) {
            const QStringView numbers = QStringView(u"0 1 2 3").mid(2 * left.front().toInt(), 2 * std::ssize(left));
            return last > largestCellValue
                       ? without(0, 1)
                       : weigh({{numbers, rows.front().number}, size, {size.width - 1, size.height}}, 0, 1);
        }
        if (lastOfRunningNumbers(fieldsOf(rows.front().text)) >= 2)
            return weigh({rows.front(), size, {size.width, size.height - 1}}, 1, 0);
        return m_table;
    }

private:
    static std::vector<QStringView> firstFields(std::span<const TextLine> rows)
    {
        std::vector<QStringView> firsts;
        for (const TextLine& row : rows) {
            const std::vector<QStringView> fields = fieldsOf(row.text.left(256));
            firsts.push_back(fields.empty() ? QStringView() : fields.front());
        }
        return firsts;
    }

    MatrixRows without(int rows, int columns) const
    {
        return {{m_table.rows.begin() + rows, m_table.rows.end()}, columns, m_table.doubt};
    }

    /// "0,1,2,3" is also floor, wall, start and goal. The markers in the rest of the table may tell which.
    Result<MatrixRows> weigh(const Doubt& doubt, int rows, int columns)
    {
        std::int64_t starts = 0;
        std::int64_t goals = 0;
        for (const TextLine& row : std::span(m_table.rows).subspan(rows)) {
            const std::vector<QStringView> fields = fieldsOf(row.text);
            starts += countMeanings(FieldSpan(fields).subspan(fields.empty() ? 0 : columns), "S");
            goals += countMeanings(FieldSpan(fields).subspan(fields.empty() ? 0 : columns), "G");
        }
        if (starts > 0)
            return without(rows, columns);
        if (goals > 0 || Legend::find(m_source))
            return m_table;
        m_table.doubt = doubt;
        const Result<bool> isCells = doubt.isCells(m_options);
        if (!isCells)
            return isCells.error();
        return *isCells ? m_table : without(rows, columns);
    }

    const Source& m_source;
    const ImportOptions& m_options;
    MatrixRows m_table;
};

} // namespace

bool MatrixRows::isIn(const Source& source)
{
    return !matrixRowsIn(source).empty();
}

Result<MatrixRows> MatrixRows::find(const Source& source, const ImportOptions& options)
{
    return FrameCutter(source, options).cut();
}

std::optional<Legend> Legend::find(const Source& source)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^\W*([01])\s*=\s*wall\W*$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    const std::span lines(source.lines());
    for (const TextLine& line : lines.first(std::min<std::size_t>(lines.size(), 20))) {
        if (const auto match = pattern.match(line.text.left(100).toString()); match.hasMatch())
            return Legend{match.captured(1).toInt(), line.number};
    }
    return std::nullopt;
}

std::vector<QStringView> fieldsOf(QStringView line)
{
    const auto unwrapped = [](QStringView text, QStringView alsoAtEnd) {
        while (!text.isEmpty() && (text.front().isSpace() || wrappers.contains(text.front())))
            text = text.sliced(1);
        while (!text.isEmpty() &&
               (text.back().isSpace() || wrappers.contains(text.back()) || alsoAtEnd.contains(text.back())))
            text.chop(1);
        return text;
    };
    // Source code may name the matrix in front of its first row.
    if (const qsizetype equals = line.indexOf(u'=');
        equals >= 0 && wrappers.first(6).contains(line.sliced(equals + 1).trimmed().left(1)))
        line = line.sliced(equals + 1);
    line = unwrapped(line, u",;");

    std::vector<QStringView> fields = splitFields(line, u";\t,| ");
    for (QStringView& field : fields)
        field = unwrapped(field, {});
    if (!fields.empty())
        return fields;
    for (qsizetype at = 0; at < line.size(); ++at)
        fields.push_back(line.sliced(at, 1));
    return fields;
}

char meaningOf(QStringView field)
{
    if (field.size() > 1) {
        bool isNumber = false;
        const double value = field.toString().replace(u',', u'.').toDouble(&isNumber);
        const bool isWhole = isNumber && value >= 0 && value <= 3 && value == std::floor(value);
        return isWhole && QStringView(u".,eE").contains(field[1]) ? "01SG"[int(value)] : strangeField;
    }
    const char symbol = field.isEmpty() ? strangeField : field.front().toUpper().toLatin1();
    if (symbol == '0' || symbol == '1')
        return symbol;
    return std::string_view("2SAP").find(symbol) != std::string_view::npos    ? 'S'
           : std::string_view("3EGFB").find(symbol) != std::string_view::npos ? 'G'
                                                                              : strangeField;
}

} // namespace mazewright
