// A column of tool buttons that flows into more columns when the window is too low for one.
#pragma once

#include <QWidget>

class QToolButton;

namespace mazewright {

class ButtonStrip : public QWidget
{
    Q_OBJECT

public:
    explicit ButtonStrip(const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QToolButton*> m_buttons;
};

} // namespace mazewright
