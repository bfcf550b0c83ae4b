// The head of a search's frontier as a table.
#pragma once

#include "search/Solvers.h"

#include <QAbstractTableModel>

namespace mazewright {

class FrontierModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Turn, Place, Cost, Estimate, Sum, ColumnCount };

    FrontierModel();

    void setFrontier(std::vector<Waiting> waiting, const SolverInfo* solver, bool hasLevels);
    Cell cellAt(int row) const { return m_waiting[row].cell; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_waiting.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Waiting> m_waiting;
    const SolverInfo* m_solver = nullptr;
    bool m_hasLevels = false;
};

} // namespace mazewright
