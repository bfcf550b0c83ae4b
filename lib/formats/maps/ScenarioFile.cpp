#include "formats/maps/ScenarioFile.h"

#include "formats/Files.h"
#include "formats/text/LeftOut.h"

namespace mazewright {
namespace {

/// Width, height, start and goal. They are counted from the end, since the map's name may hold blanks.
std::optional<std::array<int, 6>> numbersOf(QStringView line)
{
    constexpr std::size_t columns = 9;
    std::vector<QStringView> words = wordsOf(line);
    if (words.size() < columns)
        return std::nullopt;
    // A decimal comma splits the last column, the length, in two.
    const bool commaSeparates = line.count(u',') > 1;
    if (!commaSeparates && line.chopped(line.end() - words.back().begin()).endsWith(u','))
        words.pop_back();

    std::array<int, 6> numbers{};
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        bool isNumber = false;
        numbers[at] = words[words.size() - 1 - numbers.size() + at].toInt(&isNumber);
        if (!isNumber)
            return std::nullopt;
    }
    return numbers;
}

} // namespace

Result<std::vector<Scenario>> readScenarios(const Source& source, Size mapSize, std::vector<Phrase>* notes)
{
    std::vector<Scenario> scenarios;
    for (const TextLine& line : source.lines()) {
        const auto numbers = numbersOf(line.text);
        const auto words = wordsOf(line.text);
        // Rows open with the number of their bucket; the version line and titles do not.
        if (!numbers && (words.size() < 3 || !words[0][0].isDigit()) && (scenarios.empty() || words.empty()))
            continue;
        if (!numbers)
            return Error{Phrase("MovingAi", "Expected bucket, map, width, height, start, goal and length."),
                         line.number};
        const auto [width, height, startX, startY, goalX, goalY] = *numbers;
        if (width != mapSize.width || height != mapSize.height) {
            return Error{Phrase("MovingAi", "This scenario is for a map of %1, but the maze is %2.")
                             .arg(textOf(Size{width, height}))
                             .arg(textOf(mapSize)),
                         line.number};
        }
        scenarios.push_back({{startX, startY}, {goalX, goalY}, line.number});
    }
    if (scenarios.empty())
        return Error{Phrase("MovingAi", "The file holds no scenarios.")};
    if (notes)
        noteLeftOut(*notes, source, [&](const TextLine& line) {
            return line.number >= scenarios.front().line ||
                   line.text.trimmed().startsWith(u"version", Qt::CaseInsensitive);
        });
    return scenarios;
}

Result<std::vector<Scenario>> readScenarioFile(const QString& path, Size mapSize, std::vector<Phrase>* notes)
{
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<std::vector<Scenario>> scenarios = readScenarios(Source(std::move(*bytes)), mapSize, notes);
    return scenarios ? std::move(scenarios) : inFile(scenarios.error(), path);
}

} // namespace mazewright
