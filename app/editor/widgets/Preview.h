// A picture in a dialog, made on a worker at the size at which it is shown.
#pragma once

#include "document/Job.h"

#include <QImage>
#include <QWidget>

namespace mazewright {

class Preview : public QWidget
{
    Q_OBJECT

public:
    /// Gives a picture that fits into so many pixels.
    using Render = std::function<Result<QImage>(QSize pixels, Progress&)>;

    /// Behind what is transparent.
    enum class Ground { Chequered, Plain };

    explicit Preview(Ground ground = Ground::Chequered);

    /// `render` runs on a worker, so it must own all that it uses. The old picture stays until the new one is there.
    void refresh(Render render);
    QSize sizeHint() const override { return {520, 420}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { start(); }

private:
    QRect room() const { return rect().adjusted(12, 12, -12, -12); }
    void start();

    Ground m_ground;
    Render m_render;
    Job m_job;
    QImage m_image;
    std::optional<Error> m_failure;
};

} // namespace mazewright
