// What stands on each page of a book, and where. Lengths are in points, and pages count from 0.
#pragma once

#include "publish/book/Book.h"

#include <QRectF>

namespace mazewright {

class BookPlan
{
public:
    enum class Kind { Blank, Title, Imprint, Instructions, Mazes, Answers };

    struct Page
    {
        Kind kind;
        int first = 0; ///< Of the book's mazes.
        int count = 0;
    };

    static Result<BookPlan> of(const BookSetup& setup, int mazeCount);

    const std::vector<Page>& pages() const { return m_pages; }
    int pageCount() const { return int(m_pages.size()); }
    /// The page of that kind, which among several is the one with that maze; -1 if there is none.
    int pageOf(int maze, Kind kind = Kind::Mazes) const;

    bool isBoundOnRight() const { return m_isBoundOnRight; }
    /// Whether the page lies on the left in the open book.
    bool isLeft(int page) const { return (page % 2 == 1) != m_isBoundOnRight; }
    /// With the bleed.
    QSizeF sheetSize() const { return m_trimmed + QSizeF(m_bleed, 2 * m_bleed); }
    /// What is left of the sheet when it has been cut.
    QRectF trimOf(int page) const;
    /// Within the margins, above the page number.
    QRectF bodyOf(int page) const;
    QRectF footOf(int page) const;
    /// The room for each maze of a page and its caption, in reading order.
    std::vector<QRectF> placesOn(int page) const;
    /// The height of a caption in such a place.
    static double captionHeightIn(const QRectF& place);
    /// Below its caption.
    QSizeF roomOfMaze() const;
    /// The height over the width of a maze that fills that room.
    double proportionOfMaze() const;

private:
    BookPlan() = default;

    std::vector<QRectF> placesIn(const QRectF& body, int count) const;

    std::vector<Page> m_pages;
    QSizeF m_trimmed;
    double m_bleed = 0;
    bool m_isBoundOnRight = false;
    int m_perPage = 1;
    int m_answersPerPage = 1;
};

/// Over the answers.
constexpr double bookHeadingHeight = 34;

} // namespace mazewright
