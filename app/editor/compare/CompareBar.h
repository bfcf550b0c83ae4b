// The line over the panes: what they show or what has just happened, and the choice of a difference view.
#pragma once

#include "editor/compare/CompareController.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace mazewright {

class CompareBar : public QWidget
{
    Q_OBJECT

public:
    CompareBar(const CompareController& comparison, const StatusReporter& status, QAction* resultsShown);

    std::optional<std::pair<int, int>> difference() const;

signals:
    void differenceChanged();

private:
    void offerPanes(int count);

    QCheckBox* m_showsDifference;
    std::array<QComboBox*, 2> m_sides;
};

} // namespace mazewright
