#include "editor/solve/FrontierModel.h"

#include "editor/widgets/Translation.h"

namespace mazewright {

FrontierModel::FrontierModel()
{
    keepTranslated(this, [this] { setFrontier(m_waiting, m_solver, m_hasLevels); });
}

void FrontierModel::setFrontier(std::vector<Waiting> waiting, const SolverInfo* solver, bool hasLevels)
{
    m_hasLevels = hasLevels;
    beginResetModel();
    m_waiting = std::move(waiting);
    m_solver = solver;
    endResetModel();
}

QVariant FrontierModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};
    const Waiting& entry = m_waiting[index.row()];
    const CellNumbers numbers = m_solver->numbers;
    const bool hasCost = numbers != CellNumbers::None || m_solver->isAnyAngle();
    const bool hasEstimate = numbers == CellNumbers::Estimate || numbers == CellNumbers::CostAndEstimate;
    const auto figure = [&](bool exists, double value) {
        return exists ? formatDecimal(value, m_solver->isAnyAngle() ? 2 : 0) : QStringLiteral("–");
    };
    switch (Column(index.column())) {
    case Turn:
        return formatNumber(index.row() + 1);
    case Place:
        return placeOf(entry.cell, m_hasLevels);
    case Cost:
        return figure(hasCost, entry.cost);
    case Estimate:
        return figure(hasEstimate, entry.estimate);
    default:
        return figure(hasCost, numbers == CellNumbers::Estimate ? entry.estimate : entry.cost + entry.estimate);
    }
}

QVariant FrontierModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == Place ? translated(Phrase("Inspector", "Cell")) : QString(QStringView(u"# ghf")[section]);
}

} // namespace mazewright
