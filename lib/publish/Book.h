// A puzzle book as one PDF: a title page, mazes in rising difficulty, and the answers at the back.
#pragma once

#include "project/Project.h"

#include <QImage>

namespace mazewright {

enum class Paper { A4, Letter, SixByNine };
template <>
std::span<const Choice<Paper>> choices();

enum class PerPage { One, Two, Four };
template <>
std::span<const Choice<PerPage>> choices();

struct BookOptions
{
    static constexpr int maxCount = 2000;
    static constexpr int maxSide = 500;

    QString title = {}; ///< Empty for "Mazes" in the book's language.
    std::string language = "en";
    Paper paper = Paper::A4;
    PerPage perPage = PerPage::One;

    /// Mazes are taken from these files or, if there are none, generated in sizes from the first to the last.
    QStringList files = {};
    int count = 20;
    TilingId tiling = TilingId::Square; ///< Round mazes have half as many rings as the size has rows.
    Size firstSize{10, 10};
    Size lastSize{30, 30};
    GeneratorSetup generator = {};
};

Result<QByteArray> makeBook(const BookOptions& options, Progress& progress);
/// The cover, the first page of mazes and the first of answers, side by side within so many pixels.
Result<QImage> previewBook(const BookOptions& options, QSize room, Progress& progress);

} // namespace mazewright
