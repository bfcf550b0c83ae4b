// Shows a colour, and opens the system's picker for it.
#pragma once

#include <QPushButton>

namespace mazewright {

class ColourButton : public QPushButton
{
    Q_OBJECT

public:
    ColourButton();

    void setColour(QRgb colour);

signals:
    void chosen(QRgb colour);

private:
    QRgb m_colour = 0;
};

} // namespace mazewright
