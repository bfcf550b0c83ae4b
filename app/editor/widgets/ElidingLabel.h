// A plain label that takes the room it is given, and ends in an ellipsis if that is too little. Its tooltip has the
// rest.
#pragma once

#include <QLabel>

namespace mazewright {

class ElidingLabel : public QLabel
{
    Q_OBJECT

public:
    ElidingLabel();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString shownText() const;
    int textFlags() const;
};

} // namespace mazewright
