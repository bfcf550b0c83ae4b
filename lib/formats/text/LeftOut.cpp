#include "formats/text/LeftOut.h"

namespace mazewright {

void noteLeftOut(std::vector<Phrase>& notes, const Source& source, const std::function<bool(const TextLine&)>& isRead)
{
    constexpr std::int64_t mostQuoted = 6;
    std::vector<Phrase> quoted;
    std::int64_t count = 0;
    std::int64_t last = 0;
    for (const TextLine& line : source.lines()) {
        if (isRead(line) || wordsOf(line.text).empty())
            continue;
        last = line.number;
        if (++count <= mostQuoted)
            quoted.push_back(
                Phrase("Import", "line %1 “%2”").arg(std::to_string(line.number)).arg(excerpt(line.text.trimmed())));
    }
    if (count > mostQuoted)
        quoted.push_back(Phrase("Import", "%1 more up to line %2").arg(count - mostQuoted).arg(std::to_string(last)));
    if (count > 0)
        notes.push_back(Phrase("Import", "Left out: %1.").arg(quoted));
}

void noteLeftOut(std::vector<Phrase>& notes, const Source& source, const TextLine& first, const TextLine& last)
{
    noteLeftOut(notes, source,
                [&](const TextLine& line) { return line.number >= first.number && line.number <= last.number; });
}

Result<bool> Doubt::isCells(const ImportOptions& options) const
{
    if (options.rows > 0 || options.mayGuess)
        return Size{options.columns, options.rows} == with;
    const auto option = [](Size size) {
        return "--grid " + std::to_string(size.width) + 'x' + std::to_string(size.height);
    };
    return Error{Phrase("Import", "It is unclear whether “%1” is part of the maze. Add %2 if it is, or %3 if not.")
                     .arg(excerpt(text.text.trimmed()))
                     .arg(option(with))
                     .arg(option(without)),
                 text.number};
}

void Doubt::noteIn(Import& import, const ImportOptions& options) const
{
    import.isSizeInDoubt = true;
    if (options.mayGuess)
        import.notes.push_back(Phrase("Import", "Is “%1” part of the maze? The size is %2 with it, and %3 without.")
                                   .arg(excerpt(text.text.trimmed()))
                                   .arg(textOf(with))
                                   .arg(textOf(without)));
}

} // namespace mazewright
