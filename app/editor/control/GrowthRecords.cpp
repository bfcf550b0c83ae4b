#include "editor/control/GrowthRecords.h"

namespace mazewright {

void GrowthRecords::begin(Record record)
{
    constexpr int mostCellsKept = 1 << 25;
    const int most = std::clamp(mostCellsKept / record.grown.size().cellCount(), 1, 1000);
    m_current = m_latest.emplace_back(std::make_shared<const Record>(std::move(record)));
    while (std::ssize(m_latest) > most)
        m_latest.pop_front();
}

} // namespace mazewright
