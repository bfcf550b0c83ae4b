#include "editor/widgets/Preview.h"

#include "editor/widgets/Theme.h"
#include "language/Language.h"

#include <QPainter>

namespace mazewright {

Preview::Preview()
{
    setMinimumSize(320, 240);
}

void Preview::refresh(Render render)
{
    m_job.start(std::move(render), [this](const Result<QImage>& image) {
        m_image = image ? *image : QImage();
        m_failure = image ? std::nullopt : std::optional(image.error());
        update();
    });
}

void Preview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(canvasColours().backdrop));
    const QRect room = rect().adjusted(12, 12, -12, -12);
    if (m_image.isNull()) {
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, m_failure ? translated(*m_failure) : QString());
        return;
    }

    QRect target({}, m_image.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    target.moveCenter(room.center());
    // A chequered ground shows what is transparent.
    QImage squares(16, 16, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 16 * 16; ++pixel)
        squares.setPixel(pixel % 16, pixel / 16, (pixel % 16 < 8) == (pixel / 16 < 8) ? 0xffffffff : 0xffd9dce3);
    painter.fillRect(target, squares);
    const QSize pixels = target.size() * devicePixelRatioF();
    const bool enlargesPixels = pixels.width() > 2 * m_image.width();
    painter.drawImage(target, m_image.scaled(pixels, Qt::IgnoreAspectRatio,
                                             enlargesPixels ? Qt::FastTransformation : Qt::SmoothTransformation));
}

} // namespace mazewright
