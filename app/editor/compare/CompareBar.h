// The line over the panes: the lesson's caption or what has just happened, and the choice of a difference view.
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
    CompareBar(Document& document, const CompareController& comparison, const StatusReporter& status,
               const QList<QAction*>& buttons);

    std::optional<std::pair<int, int>> difference() const;
    QAction* captionAction() const { return m_caption; }

signals:
    void differenceChanged();

private:
    void offerPanes(int count);

    QCheckBox* m_showsDifference;
    std::array<QComboBox*, 2> m_sides;
    QAction* m_caption = nullptr;
};

} // namespace mazewright
