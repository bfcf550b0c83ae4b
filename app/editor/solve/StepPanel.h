// The algorithm of the search on a canvas with its current line lit, and why it takes this step.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/widgets/Form.h"

#include <QPointer>

namespace mazewright {

class StepPanel : public Form
{
    Q_OBJECT

public:
    StepPanel();

    void watch(Canvas& canvas);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();

    QPointer<Canvas> m_canvas;
    std::array<QLabel*, 5> m_lines{};
    QLabel* m_sentence;
};

} // namespace mazewright
