// A picture in a dialog, made on a worker and scaled to fit.
#pragma once

#include "document/Job.h"

#include <QImage>
#include <QWidget>

namespace mazewright {

class Preview : public QWidget
{
    Q_OBJECT

public:
    using Render = std::function<Result<QImage>(Progress&)>;

    Preview();

    /// `render` runs on a worker, so it must own all that it uses. The old picture stays until the new one is there.
    void refresh(Render render);
    QSize sizeHint() const override { return {520, 420}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Job m_job;
    QImage m_image;
    std::optional<Error> m_failure;
};

} // namespace mazewright
