#include "editor/widgets/Preview.h"

#include "editor/widgets/Theme.h"
#include "language/Language.h"

#include <QPainter>

namespace mazewright {

Preview::Preview(Ground ground) : m_ground(ground)
{
    setMinimumSize(320, 240);
}

void Preview::refresh(Render render)
{
    m_render = std::move(render);
    start();
}

void Preview::start()
{
    if (!m_render)
        return;
    m_job.start(std::bind_front(m_render, room().size() * devicePixelRatioF()), [this](const Result<QImage>& image) {
        m_image = image ? *image : QImage();
        m_failure = image ? std::nullopt : std::optional(image.error());
        update();
    });
}

void Preview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(canvasColours().backdrop));

    if (m_image.isNull()) {
        painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap, m_failure ? translated(*m_failure) : QString());
        return;
    }

    // Pixel for pixel, except while a picture of the new size is on its way.
    const QSizeF size = QSizeF(m_image.size()) / devicePixelRatioF();
    const bool fits = size.width() <= room().width() + 1 && size.height() <= room().height() + 1;
    QRectF target({}, fits ? size : size.scaled(room().size(), Qt::KeepAspectRatio));
    target.moveTopLeft((room().center() - target.center()).toPoint());
    // A chequered ground shows what is transparent.
    QImage squares(16, 16, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 16 * 16; ++pixel)
        squares.setPixel(pixel % 16, pixel / 16, (pixel % 16 < 8) == (pixel / 16 < 8) ? 0xffffffff : 0xffd9dce3);
    if (m_ground == Ground::Chequered)
        painter.fillRect(target, squares);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !fits);
    painter.drawImage(target, m_image);
}

} // namespace mazewright
