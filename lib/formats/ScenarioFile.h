// Moving AI scenario files (.scen): a start and a goal in each row.
#pragma once

#include "formats/Source.h"
#include "search/Scenarios.h"

namespace mazewright {

/// Refuses rows that were made for a map of another size.
Result<std::vector<Scenario>> readScenarios(const Source& source, Size mapSize);
Result<std::vector<Scenario>> readScenarioFile(const QString& path, Size mapSize);

} // namespace mazewright
