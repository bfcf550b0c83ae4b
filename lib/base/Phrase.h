// Text for people that is kept in English and translated where it is shown, so that it follows a change of language
// and the plain C++ libraries need no Qt. lupdate collects every `Phrase("Context", "Text")`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace mazewright {

class Phrase
{
public:
    /// Verbatim text, a number to be written the local way, or a list of phrases.
    using Argument = std::variant<std::string, std::int64_t, std::vector<Phrase>>;

    Phrase() = default;
    Phrase(const char* context, const char* source) : m_context(context), m_source(source) {}

    /// Fills the next of %1, %2 and so on.
    Phrase arg(Argument argument) const
    {
        Phrase filled = *this;
        filled.m_arguments.push_back(std::move(argument));
        return filled;
    }
    Phrase arg(const Phrase& phrase) const { return arg(Argument(std::vector<Phrase>{phrase})); }

    /// The number that chooses among the plural forms, or -1 if there are none.
    int count() const { return m_count; }
    bool isEmpty() const { return *m_source == '\0'; }
    const char* context() const { return m_context; }
    const char* source() const { return m_source; }
    const std::vector<Argument>& arguments() const { return m_arguments; }

private:
    friend class Plural;

    const char* m_context = "";
    const char* m_source = "";
    std::vector<Argument> m_arguments;
    int m_count = -1;
};

/// A phrase whose wording depends on its first number: `Plural("Context", "%1 move(s)").of(54)`.
class Plural
{
public:
    Plural(const char* context, const char* source) : m_phrase(context, source) {}

    Phrase of(std::int64_t count) const
    {
        Phrase counted = m_phrase.arg(count);
        counted.m_count = int(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
        return counted;
    }

private:
    Phrase m_phrase;
};

} // namespace mazewright
