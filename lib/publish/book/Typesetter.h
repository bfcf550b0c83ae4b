// Paints the pages of a book, the same for its preview as for its PDF.
#pragma once

#include "publish/book/BookPlan.h"
#include "render/Text.h"

#include <QImage>

namespace mazewright {

class Typesetter
{
public:
    Typesetter(const Book& book, const BookPlan& plan);

    QString title() const;
    /// The painter works in points from the corner of the sheet.
    void paintPage(QPainter& painter, int page, Progress& progress) const;

private:
    TextStyle textStyle(double size, QFont::Weight weight = QFont::Normal) const;
    Qt::Alignment leading() const { return m_plan.isBoundOnRight() ? Qt::AlignRight : Qt::AlignLeft; }
    Qt::Alignment trailing() const { return m_plan.isBoundOnRight() ? Qt::AlignLeft : Qt::AlignRight; }

    void paintTitlePage(QPainter& painter, Progress& progress) const;
    void paintInstructions(QPainter& painter, const QRectF& body) const;
    void paintCaption(QPainter& painter, const QRectF& box, int index, bool isAnswer, Progress& progress) const;
    /// Returns the width that it took.
    double paintGrade(QPainter& painter, const QRectF& line, Difficulty grade, double size) const;
    void paintMaze(QPainter& painter, const QRectF& box, int index, BookPlan::Kind kind, Progress& progress) const;

    const Book& m_book;
    const BookSetup& m_setup;
    const BookPlan& m_plan;
    std::function<QString(const Phrase&)> m_say;
};

/// Refuses a book with no maze, or with one that has no solution.
Status checkPrintable(const Book& book, Progress& progress);
Result<QByteArray> pdfOf(const Book& book, Progress& progress);
/// The book lying open at that page, as it is when cut, within so many pixels. What is not page is transparent.
Result<QImage> previewOf(const Book& book, int page, QSize room, Progress& progress);

} // namespace mazewright
