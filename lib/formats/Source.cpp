#include "formats/Source.h"

#include <QTextStream>

namespace mazewright {

const std::vector<TextLine>& Source::lines() const
{
    if (m_lines)
        return *m_lines;
    m_text = QTextStream(m_bytes).readAll();
    m_lines.emplace();
    std::int64_t number = 0;
    for (QStringView line : qTokenize(m_text, m_text.contains(u'\n') ? u'\n' : u'\r')) {
        ++number;
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
        if (!line.isEmpty())
            m_lines->push_back({line, number});
    }
    return *m_lines;
}

std::vector<QStringView> wordsOf(QStringView line)
{
    const auto separates = [](QChar character) {
        return character.isSpace() || character == u',' || character == u';';
    };
    std::vector<QStringView> words;
    for (const auto* at = line.begin(); (at = std::find_if_not(at, line.end(), separates)) != line.end();) {
        const auto* end = std::find_if(at, line.end(), separates);
        words.emplace_back(at, end);
        at = end;
    }
    return words;
}

std::vector<QStringView> splitFields(QStringView line, QStringView separators)
{
    std::vector<QStringView> fields;
    const auto* separator = std::ranges::find_if(separators, [line](QChar one) { return line.contains(one); });
    if (separator == separators.end())
        return fields;
    for (const QStringView field :
         qTokenize(line, *separator, *separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts))
        fields.push_back(field);
    return fields;
}

std::string excerpt(QStringView text)
{
    constexpr qsizetype longest = 24;
    QString shown = text.left(longest).toString();
    std::replace_if(
        shown.begin(), shown.end(), [](QChar character) { return character.category() == QChar::Other_Control; }, u'?');
    return shown.toStdString() + (text.size() > longest ? "…" : "");
}

} // namespace mazewright
