// A PDF in memory, whose painter works in points from the corner of the page.
#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace mazewright {

class PdfDocument
{
public:
    PdfDocument(QSizeF page, const QString& title);

    QPainter& painter() { return m_painter; }
    void newPage() { m_writer.newPage(); }
    QByteArray finish();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
};

} // namespace mazewright
