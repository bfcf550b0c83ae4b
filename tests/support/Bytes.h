// Formats without files.
#pragma once

#include "formats/Formats.h"

namespace mazewright::testing {

inline Result<QByteArray> written(const Project& project, std::string_view format, const PictureOptions& picture = {})
{
    Progress progress;
    const Format& found = *findById(formats(), format);
    const Phrase objection = objectionTo(found, project.maze.size());
    return objection.isEmpty() ? found.write({project, picture, progress}) : Error{objection};
}

inline Result<Import> readBack(const QByteArray& bytes)
{
    Progress progress;
    return importBytes(bytes, progress);
}

} // namespace mazewright::testing
