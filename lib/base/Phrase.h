// Text for people that is kept in English and translated where it is shown, so that it follows a change of language
// and the plain C++ libraries need no Qt. lupdate collects every `Phrase("Context", "Text")`.
#pragma once

#include <cstdint>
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

    bool isEmpty() const { return *m_source == '\0'; }
    const char* context() const { return m_context; }
    const char* source() const { return m_source; }
    const std::vector<Argument>& arguments() const { return m_arguments; }

private:
    const char* m_context = "";
    const char* m_source = "";
    std::vector<Argument> m_arguments;
};

} // namespace mazewright
