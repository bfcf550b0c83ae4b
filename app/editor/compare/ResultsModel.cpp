#include "editor/compare/ResultsModel.h"

#include "editor/compare/PaneBadge.h"
#include "editor/widgets/Translation.h"
#include "publish/ComparisonTable.h"

#include <QIcon>

namespace mazewright {
namespace {

QVariant alignmentOf(int column)
{
    return column == 0 ? QVariant(Qt::AlignLeading | Qt::AlignVCenter) : QVariant(Qt::AlignCenter);
}

} // namespace

ResultsModel::ResultsModel(CompareController& comparison)
{
    const auto reload = [this, &comparison] {
        beginResetModel();
        m_rows = comparison.entries();
        m_tick = comparison.timeline().position();
        endResetModel();
    };
    connect(&comparison, &CompareController::entriesChanged, this, reload);
    connect(&comparison, &CompareController::clockChanged, this, [this, &comparison] {
        m_tick = comparison.timeline().position();
        emit dataChanged(index(0, 1), index(rowCount() - 1, columnCount() - 1));
    });
    keepTranslated(this, reload);
}

int ResultsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + int(comparisonColumns().size());
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const
{
    const ComparisonEntry& row = m_rows[index.row()];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (index.column() == 0) {
        if (role == Qt::DecorationRole)
            return paneBadge(index.row());
        if (role == sortRole)
            return index.row();
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? captionOf(row.setup, m_rows) : QVariant();
    }
    if ((role != Qt::DisplayRole && role != sortRole) || (!row.run && row.refusal.isEmpty()))
        return {};
    const Figure figure = figureAt(m_tick, comparisonColumns()[index.column() - 1], row);
    return role == sortRole ? figure.value : figure.text;
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::TextAlignmentRole))
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return translated(section == 0 ? Phrase("Result", "Solver") : comparisonColumns()[section - 1].name);
}

} // namespace mazewright
