// The content of a file or of the clipboard, as bytes and as lines of text.
#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace mazewright {

struct TextLine
{
    QStringView text; ///< Without trailing blanks.
    std::int64_t number;
};

class Source
{
public:
    explicit Source(QByteArray bytes) : m_bytes(std::move(bytes)) {}
    Q_DISABLE_COPY_MOVE(Source)
    ~Source() = default;

    const QByteArray& bytes() const { return m_bytes; }
    /// The lines that are not blank; a gap in their numbers shows where blank ones were.
    const std::vector<TextLine>& lines() const;

private:
    QByteArray m_bytes;
    mutable QString m_text;
    mutable std::optional<std::vector<TextLine>> m_lines;
};

/// Splits at blanks, tabs, commas and semicolons.
std::vector<QStringView> wordsOf(QStringView line);
/// Splits at the first of `separators` that the line has. Fields may be empty, but a run of blanks parts only once.
/// Nothing if it has none of them.
std::vector<QStringView> splitFields(QStringView line, QStringView separators);
/// The start of some text from the user's file, short and printable, to be quoted in a message.
std::string excerpt(QStringView text);

} // namespace mazewright
