// A race for a projector: only the mazes, their caption and a slim timeline, in large type and driven by a clicker.
#pragma once

#include "editor/canvas/ViewState.h"
#include "editor/compare/CompareController.h"

#include <QDialog>

namespace mazewright {

class Presentation : public QDialog
{
    Q_OBJECT

public:
    Presentation(Document& document, const ViewState& view, CompareController& comparison,
                 std::optional<std::pair<int, int>> difference, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* createFoot();

    Timeline& m_timeline;
};

} // namespace mazewright
