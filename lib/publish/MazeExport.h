// The export of one maze, the same for the editor and the command line. It owns all that it needs, so a worker can run
// it.
#pragma once

#include "formats/Formats.h"

namespace mazewright {

enum class Shown { MazeAlone, Solution, Timeline, Growth };
template <>
std::span<const Choice<Shown>> choices();

/// What the user chooses, and is offered again the next time.
struct ExportOptions
{
    std::string formatId = "png";
    Shown shown = Shown::MazeAlone;
    int cellSize = 20;
    double wallWidth = Style().wallWidth;
    QRgb floor = Colours::print().floor;
    QRgb wall = Colours::print().wall;
    QRgb path = Colours::print().path;
    bool transparent = false;
    bool markers = true;
    bool openEnds = true;
    ObjectOptions object = {};

    const Format& format() const { return *findById(formats(), formatId); }
};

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
    /// With the search that is to be shown, which may take solving.
    Result<PictureOptions> picture(Progress& progress) const;
    Status write(const QString& path, Progress& progress) const;
};

} // namespace mazewright
