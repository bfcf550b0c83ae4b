// What a file format is to the rest of the program.
#pragma once

#include "formats/Contents.h"
#include "formats/Project.h"
#include "formats/Source.h"
#include "render/Picture.h"

namespace mazewright {

struct Format;

struct Import
{
    Project project;
    std::vector<Phrase> notes = {}; ///< What the reader had to judge.
    const Format* format = nullptr;
};

struct ReadRequest
{
    const Source& source;
    Progress& progress;
};

struct WriteRequest
{
    const Project& project;
    const PictureOptions& picture;
    Progress& progress;
};

struct Format
{
    enum Kind { Native, Data, Picture };

    std::string_view id;
    Phrase name;
    Kind kind;
    std::vector<std::string_view> endings; ///< The first is the one that is written.
    /// Whether the content is meant to be in this format, sound or not. Null, with `read`, for a pure export.
    bool (*recognises)(const Source&) = nullptr;
    Result<Import> (*read)(const ReadRequest&) = nullptr;
    Result<QByteArray> (*write)(const WriteRequest&) = nullptr;
    unsigned holds = Everything;
};

} // namespace mazewright
