// Moving AI scenario files (.scen): a start and a goal in each row.
#pragma once

#include "search/Scenarios.h"

#include <QString>

namespace mazewright {

/// Refuses rows that were made for a map of another size.
Result<std::vector<Scenario>> readScenarioFile(const QString& path, Size mapSize);

} // namespace mazewright
