// The figures of a race as it stands, a row for each pane.
#pragma once

#include "editor/compare/CompareController.h"

#include <QAbstractTableModel>

namespace mazewright {

class ResultsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;

    explicit ResultsModel(CompareController& comparison);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<ComparisonEntry> m_rows;
    std::int64_t m_tick = 0;
};

} // namespace mazewright
