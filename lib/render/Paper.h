// Sheets of paper and the trim sizes of books, in points.
#pragma once

#include "base/Result.h"
#include "base/Table.h"

#include <QSizeF>

namespace mazewright {

constexpr double pointsPerInch = 72;
constexpr double mmPerInch = 25.4;

constexpr int shortestPaperInches = 4;
constexpr int longestPaperInches = 24;

struct PaperInfo
{
    std::string_view id;
    Phrase name;
    QSizeF size;
};

std::span<const PaperInfo> papers();
/// One of papers(), or a size such as "7.5x9.25in" or "170x240mm".
Result<QSizeF> paperSizeOf(std::string_view id);
/// That of the user's country.
std::string usualPaper();

} // namespace mazewright
