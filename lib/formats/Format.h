// What a file format is to the rest of the program.
#pragma once

#include "formats/Contents.h"
#include "formats/Source.h"
#include "formats/objects/ObjectOptions.h"
#include "project/Project.h"
#include "render/Picture.h"

namespace mazewright {

struct Format;

/// What a picture shows.
enum class Drawing { Unknown, Lines, Blocks, Pixels };
template <>
std::span<const Choice<Drawing>> choices();

/// Corrections to what a reader would judge on its own.
struct ImportOptions
{
    bool invert = false; ///< Swaps wall and floor.
    Drawing drawing = Drawing::Unknown;
    int columns = 0; ///< 0 leaves it to the reader.
    int rows = 0;
    bool mayGuess = false; ///< The user will see the result, so what is in doubt need not be refused.

    bool operator==(const ImportOptions&) const = default;
};

/// The picture that a maze was read from.
struct Original
{
    QImage picture;
    QRectF grid; ///< Where the maze lies on it.
    Drawing drawing;
};

struct Import
{
    Project project;
    std::vector<Phrase> notes = {}; ///< What the reader had to judge.
    const Format* format = nullptr;
    bool mayBeInverted = false; ///< The reader had to judge which value is the wall.
    std::optional<Original> original = {};
    bool isSizeInDoubt = false; ///< Some text may be cells or not, as `columns` and `rows` decide.
};

struct ReadRequest
{
    const Source& source;
    const ImportOptions& options;
    Progress& progress;
};

struct WriteRequest
{
    const Project& project;
    const PictureOptions& picture;
    Progress& progress;
    const Generation* growth = nullptr; ///< What an animation is to show, if not the picture's search.
    QString name = {};                  ///< Of the file, without its ending, for a format that names what it holds.
    ObjectOptions object = {};
};

/// What a format is written for, which is how they are offered.
enum class Purpose { Pictures, Objects, Text, Games, Micromouse };
template <>
std::span<const Choice<Purpose>> choices();

struct Format
{
    enum Kind { Native, Data, Cut, Solid, Picture, Animation };

    std::string_view id;
    Phrase name;
    Kind kind;
    std::vector<std::string_view> endings; ///< The first is the one that is written.
    /// Whether the content is meant to be in this format, sound or not. Null, with `read`, for a pure export.
    bool (*recognises)(const Source&) = nullptr;
    Result<Import> (*read)(const ReadRequest&) = nullptr;
    Result<QByteArray> (*write)(const WriteRequest&) = nullptr;
    unsigned holds = Everything;
    PictureLimits limits = {};
    bool canBeTransparent = false;

    Purpose purpose = isPicture() ? Purpose::Pictures : Purpose::Text;

    bool isObject() const { return kind == Cut || kind == Solid; }
    bool isPicture() const { return kind >= Picture; }
};

} // namespace mazewright
