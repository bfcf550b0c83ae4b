// Errors as values.
#pragma once

#include "base/Phrase.h"

#include <string>
#include <utility>
#include <variant>

namespace mazewright {

struct Error
{
    Phrase cause;
    std::int64_t line = 0; ///< From 1; 0 where there is none.
    std::string file = {};

    static Error outOfMemory() { return {Phrase("Errors", "There is not enough memory for this.")}; }
    Error inFile(std::string name) const { return {cause, line, std::move(name)}; }
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result
{
public:
    Result()
        requires std::is_same_v<T, std::monostate>
    = default;
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

/// Success (`return {};`) or an error.
using Status = Result<std::monostate>;

} // namespace mazewright
