// Look-ups in the tables of solvers, generators, formats and options, whose rows all have a stable `id`.
#pragma once

#include "base/Phrase.h"

#include <span>
#include <string>
#include <string_view>

namespace mazewright {

/// One value of an enumeration, as files and the command line spell it and as people read it.
template <class Enum>
struct Choice
{
    Enum value;
    std::string_view id;
    Phrase name;
};

/// Every value of an enumeration, in its order. Defined beside each enumeration that users choose from.
template <class Enum>
std::span<const Choice<Enum>> choices();

template <class Enum>
const Choice<Enum>& choiceOf(Enum value)
{
    return choices<Enum>()[std::size_t(value)];
}

template <class Row>
const Row* findById(std::span<const Row> table, std::string_view id)
{
    for (const Row& row : table) {
        if (row.id == id)
            return &row;
    }
    return nullptr;
}

template <class Row>
std::string listIds(std::span<const Row> table)
{
    std::string list;
    for (const Row& row : table)
        list.append(list.empty() ? "" : ", ").append(row.id);
    return list;
}

} // namespace mazewright
