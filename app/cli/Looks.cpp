#include "cli/Looks.h"

#include "formats/pictures/Images.h"
#include "render/Paper.h"

namespace mazewright {

namespace {

void readColour(Arguments& arguments, const char* option, std::optional<int>& colour)
{
    QRgb given = 0;
    arguments.readColour(option, given);
    if (arguments.has(option))
        colour = int(given & RGB_MASK);
}

void readEndPictures(Arguments& arguments, Look& look)
{
    for (const auto& [option, picture] :
         {std::pair("start-picture", &look.startPicture), std::pair("goal-picture", &look.goalPicture)}) {
        if (!arguments.has(option))
            continue;
        arguments.exclude(option, "no-markers");
        arguments.exclude(option, "ends");
        look.ends = Ends::Pictures;
        if (const Result<SharedText> read = readEndPicture(arguments.text(option)))
            *picture = *read;
        else
            arguments.reject(option, arguments.text(option), read.error().cause);
    }
}

void readObject(Arguments& arguments, ObjectOptions& object, const Format& format)
{
    arguments.needs(format.isObject(), {"wall-mm"}, Phrase("Export", "This is for things to cut or print only."));
    arguments.needs(format.kind == Format::Solid, {"height-mm", "floor-mm"}, Phrase("Export", "This is for STL only."));
    if (!format.isObject())
        return;
    arguments.read("cell-mm", object.cell, ObjectOptions::leastCell, ObjectOptions::most);
    object.wall = std::min(object.wall, object.cell / 4);
    arguments.read("wall-mm", object.wall, ObjectOptions::thinnest, ObjectOptions::most);
    arguments.read("height-mm", object.height, ObjectOptions::thinnest, ObjectOptions::most);
    arguments.read("floor-mm", object.floor, ObjectOptions::thinnest, ObjectOptions::most);
}

void readPictureSize(Arguments& arguments, ExportOptions& options, Size size)
{
    const Format& format = options.format();
    const bool hasTrueSize = format.kind == Format::Picture;
    arguments.needs(hasTrueSize || format.isObject(), {"cell-mm"}, Phrase("Export", "This format has no true size."));
    arguments.needs(hasTrueSize, {"paper", "cell-inches"}, Phrase("Export", "This format has no true size."));
    arguments.exclude("paper", "cell-size");
    arguments.exclude("cell-mm", "cell-inches");
    if (!format.isPicture())
        return;
    double inches = 0;
    arguments.read("cell-inches", inches, 0.02, 8);
    options.cellMm = inches * mmPerInch;
    arguments.read("cell-mm", options.cellMm, ExportOptions::leastCellMm, ExportOptions::mostCellMm);
    readPaper(arguments, options.paper);
    options.cellSize = options.cellMm > 0 ? cellSizeFor(options.cellMm, size, format)
                                          : PictureLayout::usualCellSize(size, format.limits);
    arguments.read("cell-size", options.cellSize, 1, PictureOptions::maxCellSize);
}

} // namespace

std::vector<Option> lookOptions()
{
    return {
        {"style", "ID", Phrase("Cli", "One of: %1.").arg(listIds(styles()))},
        {"black-and-white", "", Phrase("Look", "Black and white")},
        {"grid-lines", "", Phrase("Look", "Grid lines")},
        {"ends", "MARK", Phrase("Cli", "What marks start and goals: %1.").arg(listIds(choices<Ends>()))},
        {"start-picture", "PICTURE", Phrase("Cli", "Mark the start with this picture.")},
        {"goal-picture", "PICTURE", Phrase("Cli", "Mark the goals with this picture.")},
        {"no-markers", "", Phrase("Cli", "Leave out the marks for start and goals.")},
        {"closed", "", Phrase("Cli", "Open no entrance and no exit in the border.")},
        {"wall-width", "CELLS", Phrase("Cli", "The thickness of walls, as a share of a cell.")},
        {"wall-colour", "C", Phrase("Export", "Wall colour")},
        {"floor-colour", "C", Phrase("Export", "Floor colour")},
        {"path-colour", "C", Phrase("Export", "Path colour")},
    };
}

Option paperOption()
{
    return {"paper", "ID",
            Phrase("Cli", "A size such as 7.5x9.25in or 170x240mm, or one of: %1.").arg(listIds(papers()))};
}

std::vector<Option> writingOptions()
{
    return std::vector<Option>{
               {"format", "ID", Phrase("Cli", "Write this format, whatever the ending: %1.").arg(writableFormatIds())},
               {"lossy", "", Phrase("Cli", "Write even if the format cannot hold all of the maze.")},
               forceOption()} +
           lookOptions() +
           std::vector<Option>{{"transparent", "", Phrase("Export", "Transparent background")},
                               {"cell-size", "PX", Phrase("Cli", "The side of a cell, in pixels.")},
                               {"cell-mm", "MM", Phrase("Export", "Cell size in mm")},
                               {"cell-inches", "IN", Phrase("Export", "Cell size in inches")},
                               paperOption(),
                               {"title", "TEXT", Phrase("Cli", "A title over the maze, on paper.")},
                               {"name-line", "", Phrase("Export", "A line for a name")},
                               {"wall-mm", "MM", Phrase("Export", "Wall thickness in mm")},
                               {"height-mm", "MM", Phrase("Export", "Wall height in mm")},
                               {"floor-mm", "MM", Phrase("Export", "Floor thickness in mm")}};
}

void readLook(Arguments& arguments, Look& look)
{
    if (const std::string id = arguments.text("style").toLower().toStdString(); findById(styles(), id))
        look.setStyle(id);
    else if (arguments.has("style"))
        arguments.reject("style", arguments.text("style"),
                         Phrase("Cli", "Expected one of: %1.").arg(listIds(styles())));
    look.blackAndWhite |= arguments.has("black-and-white");
    look.gridLines |= arguments.has("grid-lines");
    look.openEnds &= !arguments.has("closed");
    arguments.needs(look.inEffect().lines != Lines::Passages, {"grid-lines"}, noGridInPassages());
    arguments.exclude("ends", "no-markers");
    arguments.read("ends", look.ends);
    if (arguments.has("no-markers"))
        look.ends = Ends::None;
    readEndPictures(arguments, look);

    if (arguments.has("wall-width"))
        arguments.read("wall-width", look.wallWidth.emplace(), Look::minWallWidth, Look::maxWallWidth);
    arguments.needs(!look.blackAndWhite, {"floor-colour", "wall-colour", "path-colour"}, noColourInBlackAndWhite());
    readColour(arguments, "floor-colour", look.floor);
    readColour(arguments, "wall-colour", look.wall);
    readColour(arguments, "path-colour", look.path);
}

void readPaper(Arguments& arguments, std::string& paper)
{
    if (!arguments.has("paper"))
        return;
    paper = arguments.text("paper").toLower().toStdString();
    if (const Result<QSizeF> size = paperSizeOf(paper); !size)
        arguments.reject("paper", arguments.text("paper"), size.error().cause);
}

ExportOptions readExport(Arguments& arguments, Project& project, const Format& format)
{
    const auto onlyPictures = Phrase("Export", "This is for pictures only.");
    const bool keepsLook = format.kind == Format::Native;
    for (const Option& option : lookOptions())
        arguments.needs(keepsLook || format.isPicture() ||
                            (format.isObject() && option.name == std::string_view("closed")),
                        {option.name}, onlyPictures);
    arguments.needs(format.isPicture(), {"cell-size", "transparent"}, onlyPictures);
    arguments.needs(format.canBeTransparent, {"transparent"}, Phrase("Export", "This format has no transparency."));
    arguments.needs(keepsLook || arguments.has("paper"), {"title", "name-line"},
                    Phrase("Cli", "It goes with --paper."));
    readLook(arguments, project.settings.look);
    Heading& heading = project.settings.heading;
    arguments.read("title", heading.title);
    if (arguments.text("title").size() > Heading::longestTitle)
        arguments.reject("title", arguments.text("title").left(20),
                         Phrase("Cli", "Expected up to %1 characters.").arg(Heading::longestTitle));
    heading.hasNameLine |= arguments.has("name-line");

    ExportOptions options{.formatId = std::string(format.id), .transparent = arguments.has("transparent")};
    readPictureSize(arguments, options, project.maze.size());
    readObject(arguments, options.object, format);
    return options;
}

} // namespace mazewright
