// Moving AI scenario files (.scen): a start and a goal in each row.
#pragma once

#include "formats/Source.h"
#include "search/Scenarios.h"

namespace mazewright {

/// Refuses rows that were made for a map of another size. `notes` is told of titles that were left out.
Result<std::vector<Scenario>> readScenarios(const Source& source, Size mapSize, std::vector<Phrase>* notes = nullptr);
Result<std::vector<Scenario>> readScenarioFile(const QString& path, Size mapSize, std::vector<Phrase>* notes = nullptr);

} // namespace mazewright
