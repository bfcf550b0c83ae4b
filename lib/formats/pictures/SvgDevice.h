// A paint device that writes SVG. Unlike QSvgGenerator it writes a repeated graphic once, and keeps within what libxml2
// and librsvg will load. It knows what the renderer uses: plain colours, solid lines, text and small pictures, with no
// clipping.
#pragma once

#include <QByteArray>
#include <QPaintDevice>
#include <QSize>

#include <memory>

namespace mazewright {

class SvgDevice : public QPaintDevice
{
public:
    /// Unless told, a pixel is a 96th of an inch.
    explicit SvgDevice(QSize size, double mmPerPixel = 0);
    ~SvgDevice() override;

    QPaintEngine* paintEngine() const override { return m_engine.get(); }
    /// Once the painter has ended.
    QByteArray takeDocument();

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    QByteArray m_output;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace mazewright
