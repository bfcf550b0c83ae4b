// The export of one maze, the same for the editor and the command line. It owns all that it needs, so a worker can run
// it.
#pragma once

#include "formats/Formats.h"

namespace mazewright {

enum class Shown { MazeAlone, Solution, Timeline, Growth };
template <>
std::span<const Choice<Shown>> choices();

/// What the user chooses besides the look, and is offered again the next time.
struct ExportOptions
{
    static constexpr double leastCellMm = 0.5;
    static constexpr double mostCellMm = 200;

    std::string formatId = "png";
    Shown shown = Shown::MazeAlone;
    int cellSize = 20;
    double cellMm = 0;      ///< 0 if a picture has no true size, or fills its paper.
    std::string paper = {}; ///< As paperSizeOf() takes it, or empty.
    bool transparent = false;
    ObjectOptions object = {};

    const Format& format() const { return *findById(formats(), formatId); }
};

/// The pixels for each cell that suit a true size.
int cellSizeFor(double cellMm, Size size, const Format& format);

struct MazeExport
{
    Project project;
    RunFrame search = {}; ///< What Shown::Timeline shows.
    std::shared_ptr<const Generation> growth = {};
    ExportOptions options = {};

    /// Why it cannot be done, as far as that can be told at once; or empty.
    Phrase problem() const;
    /// By the project's solver, found or not.
    Result<RunFrame> solution(Progress& progress) const;
    /// Without any search. It needs a paper that is sound.
    PictureOptions plainPicture() const;
    /// With the search that is to be shown, which may take solving.
    Result<PictureOptions> picture(Progress& progress) const;
    Status write(const QString& path, Progress& progress) const;
};

} // namespace mazewright
