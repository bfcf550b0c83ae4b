// Up to 256 colours for pictures that are mostly flat.
#pragma once

#include <QHash>
#include <QImage>

namespace mazewright {

class Palette
{
public:
    /// The commonest colours of these 32-bit pictures.
    explicit Palette(const std::vector<QImage>& pictures);
    explicit Palette(const QImage& picture) : Palette(std::vector{picture}) {}

    const QList<QRgb>& colours() const { return m_colours; }
    /// With each pixel at its nearest colour.
    QImage indexed(const QImage& picture);
    /// The same, but null if some colour would change.
    QImage exactCopyOf(const QImage& picture) { return m_isExact ? indexed(picture) : QImage(); }

private:
    uchar indexOf(QRgb colour);

    QList<QRgb> m_colours;
    QHash<QRgb, uchar> m_known;
    bool m_isExact;
};

} // namespace mazewright
