#include "formats/pictures/PdfDocument.h"

namespace mazewright {

PdfDocument::PdfDocument(QSizeF page, const QString& title) : m_writer(&m_buffer)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setCreator(QStringLiteral("Mazewright"));
    m_writer.setTitle(title);
    m_writer.setPageSize(QPageSize(page.expandedTo({3, 3}), QPageSize::Point, {}, QPageSize::ExactMatch));
    m_writer.setPageMargins({});
    m_writer.setResolution(72);
    m_painter.begin(&m_writer);
    m_painter.setRenderHint(QPainter::LosslessImageRendering);
}

QByteArray PdfDocument::finish()
{
    m_painter.end(); // Here a lack of memory can be caught, which in the destructor it cannot.
    return m_buffer.data();
}

} // namespace mazewright
