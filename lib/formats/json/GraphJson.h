// Any maze as JSON, for game engines and scripts; docs/formats.md describes it.
#pragma once

#include "formats/Format.h"

namespace mazewright {

Result<Import> readGraphJson(const ReadRequest& request);
Result<QByteArray> writeGraphJson(const WriteRequest& request);

} // namespace mazewright
