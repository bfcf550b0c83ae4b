// Formats without files.
#pragma once

#include "formats/Formats.h"

namespace mazewright::testing {

inline Result<QByteArray> written(const Project& project, std::string_view format, const PictureOptions& picture = {})
{
    Progress progress;
    return findById(formats(), format)->write({project, picture, progress});
}

inline Result<Import> readBack(const QByteArray& bytes)
{
    Progress progress;
    return importBytes(bytes, progress);
}

} // namespace mazewright::testing
