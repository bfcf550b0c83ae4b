#include "cli/Command.h"
#include "cli/Looks.h"
#include "formats/Files.h"
#include "formats/pictures/Images.h"
#include "generate/Generators.h"
#include "maze/editing/Transform.h"
#include "shapes/Lettering.h"

namespace mazewright {
namespace {

Lettering letteringOf(const Arguments& arguments)
{
    return {arguments.text("text"), arguments.text("font")};
}

Result<Maze> fieldOf(Invocation& call, Size size)
{
    const Arguments& arguments = call.arguments;
    QImage stencil;
    const ShapeInfo* shape = nullptr;
    if (arguments.has("mask")) {
        const Result<QImage> picture = readImage(arguments.text("mask"));
        if (!picture)
            return picture.error();
        stencil = stencilOfPicture(*picture, arguments.has("invert"));
    } else if (arguments.has("text")) {
        stencil = letteringOf(arguments).stencil();
    } else if (arguments.has("shape")) {
        const std::string id = arguments.text("shape").toStdString();
        if (!findById(shapes(), id))
            return Error{Phrase("Errors", "%1: %2")
                             .arg("--shape " + id)
                             .arg(Phrase("Cli", "Expected one of: %1.").arg(listIds(shapes())))};
        shape = findById(shapes(), id);
    } else {
        return Maze(size);
    }
    Result<ShapedMaze> shaped =
        shape ? shapeMaze(*shape, size, call.progress) : shapeMaze(stencil, size, call.progress);
    if (!shaped)
        return inFile(shaped.error(), arguments.text("mask"));
    if (shaped->bridges > 0)
        call.messages << translated(Plural("Shapes", "%1 bridge(s) join the shape's parts.").of(shaped->bridges))
                      << Qt::endl;
    if (arguments.has("text"))
        letteringOf(arguments).markEnds(shaped->maze);
    return std::move(shaped->maze);
}

Result<Project> openDrawing(Invocation& call, const Format& output)
{
    const QString path = call.arguments.text("from");
    Result<Import> opened = call.open(path);
    if (!opened)
        return opened.error();
    const bool isSaving = opened->format->kind == Format::Native && output.kind == Format::Native;
    if (const Status claimed = call.claimOutput(call.arguments.text("output"),
                                                {isSaving ? QString() : path, call.arguments.text("picture")});
        !claimed)
        return claimed.error();
    // Whatever made the file, building on it means growing walls unless the user says otherwise.
    opened->project.settings.generator.algorithm = GeneratorSetup().algorithm;
    return std::move(opened->project);
}

Phrase whyUnchanged(const Maze& maze, bool wasAnew)
{
    if (!wasAnew)
        return Phrase("Cli", "There was nothing left to add. See --anew and --replace-walls.");
    if (hasGrownWalls(maze, Site::wholeOf(maze.size())))
        return Phrase("Cli", "This seed gives the same maze again. Choose another with --seed.");
    return Phrase("Cli",
                  "These walls were drawn, imported or saved by an older version, so they stay. See --replace-walls.");
}

Result<Size> sizeOf(Arguments& arguments)
{
    TilingId tiling = arguments.has("rings") ? TilingId::Round : TilingId::Square;
    Size size;
    int rings = 1;
    arguments.read("tiling", tiling);
    const bool isRound = tiling == TilingId::Round;
    arguments.needs(isRound, {"rings", "levels"}, Phrase("Cli", "It goes with --tiling round."));
    arguments.needs(!isRound, {"size"}, Phrase("Cli", "A round maze takes --rings."));
    const bool sizesItself = arguments.has("text") && !arguments.has("rings") && !arguments.has("size");
    if (!sizesItself)
        arguments.require(isRound ? "rings" : "size");
    arguments.read("size", size);
    arguments.read("rings", rings, 1, Size::maxRings);
    arguments.read("levels", size.levels, 1, Size::maxLevels);
    if (arguments.error())
        return *arguments.error();
    if (sizesItself)
        return letteringOf(arguments).sizeFor(tiling, size.levels);
    return isRound ? Size::ofRings(rings, size.levels) : Size::checked(size.width, size.height, size.levels, tiling);
}

Result<Project> newField(Invocation& call)
{
    call.arguments.needs(call.arguments.has("mask") || call.arguments.has("picture"), {"invert"},
                         Phrase("Cli", "No file is read."));
    call.arguments.needs(false, {"drawing", "grid", "anew", "replace-walls"}, Phrase("Cli", "It goes with --from."));
    if (const Status claimed = call.claimOutput(call.arguments.text("output"),
                                                {call.arguments.text("mask"), call.arguments.text("picture")});
        !claimed)
        return claimed.error();
    const Result<Size> size = sizeOf(call.arguments);
    if (!size)
        return size.error();
    Result<Maze> field = fieldOf(call, *size);
    if (!field)
        return field.error();
    Project project{std::move(*field)};
    project.settings.generator.seed = GeneratorSetup::freshSeed();
    return project;
}

Status readSetup(Arguments& arguments, const Maze& maze, GeneratorSetup& setup)
{
    arguments.read("algorithm", setup.algorithm);
    arguments.read("seed", setup.seed);
    arguments.read("wall-run", setup.wallRun, 1, GeneratorSetup::maxWallRun);
    arguments.read("loops", setup.loops, 0, 100);
    arguments.read("weave", setup.weave, 0, 100);
    arguments.read("difficulty", setup.difficulty);
    arguments.read("density", setup.density, 1, GeneratorSetup::maxDensity);
    setup.farthestEnds |= arguments.has("farthest-ends");
    const auto generator = findGenerator(setup.algorithm);
    if (!generator)
        return generator.error();

    const Phrase unheeded = Phrase("Cli", "“%1” has no such setting.").arg(setup.algorithm);
    arguments.needs((*generator)->hasWallRun, {"wall-run"}, unheeded);
    arguments.needs(!(*generator)->makesMaze(), {"density"}, unheeded);
    arguments.needs((*generator)->makesMaze(), {"loops", "weave", "difficulty", "farthest-ends"}, unheeded);
    arguments.needs(maze.size().isSquare(), {"weave"}, Phrase("Build", "Only squares can be woven."));
    arguments.needs(maze.fixtures().drawnSolution.empty(), {"loops", "farthest-ends"},
                    Phrase("Build", "The drawn solution is to be the only one."));
    for (const char* marker : {"start", "goal"}) {
        arguments.exclude("farthest-ends", marker);
        setup.farthestEnds &= !arguments.has(marker);
    }
    return arguments.error() ? *arguments.error() : Status();
}

Status drawPicture(Invocation& call, Project& project)
{
    if (!call.arguments.has("picture"))
        return {};
    const Result<QImage> picture = readImage(call.arguments.text("picture"));
    if (!picture)
        return picture.error();
    const bool invert = call.arguments.has("invert") && !call.arguments.has("mask") && !call.arguments.has("from");
    return drawSolutionAs(project.maze, stencilOfPicture(*picture, invert), project.settings.generator.seed,
                          call.progress);
}

Result<ExitStatus> runGenerate(Invocation& call)
{
    Arguments& arguments = call.arguments;
    arguments.require("output");
    for (const char* field : {"size", "tiling", "rings", "levels", "mask", "text", "shape"})
        arguments.exclude("from", field);
    arguments.exclude("mask", "text");
    arguments.exclude("mask", "shape");
    arguments.exclude("text", "shape");
    for (const char* other : {"loops", "farthest-ends"})
        arguments.exclude("picture", other);
    arguments.needs(arguments.has("text"), {"font"}, Phrase("Cli", "It goes with --text."));
    QString font;
    arguments.readFont("font", font);
    if (arguments.error())
        return *arguments.error();
    const auto format = call.outputFormat(arguments.text("output"));
    if (!format)
        return format.error();
    Result<Project> project = arguments.has("from") ? openDrawing(call, **format) : newField(call);
    if (!project)
        return project.error();
    GeneratorSetup& setup = project->settings.generator;
    ExportOptions options = readExport(arguments, *project, **format);
    addMissingMarkers(project->maze);
    if (const Status placed = call.applyMarkers(project->maze); !placed)
        return placed.error();
    if (const Status read = readSetup(arguments, project->maze, setup); !read)
        return read.error();

    if (arguments.has("replace-walls"))
        clearWalls(project->maze);
    if (const Status drawn = drawPicture(call, *project); !drawn)
        return drawn.error();
    const bool isAnimated = (*format)->kind == Format::Animation;
    const std::int64_t stepLimit = isAnimated ? BuildLog::replayLimit : 0;
    Result<Generation> generation = arguments.has("anew") ? regenerate(project->maze, setup, call.progress, stepLimit)
                                                          : generate(project->maze, setup, call.progress, stepLimit);
    if (!generation)
        return generation.error();
    if (!generation->note.isEmpty())
        call.messages << translated(generation->note) << Qt::endl;
    else if (arguments.has("from") && generation->last == project->maze)
        call.messages << translated(whyUnchanged(project->maze, arguments.has("anew"))) << Qt::endl;
    project->maze = generation->last;
    if (arguments.has("picture") && !((*format)->holds & DrawnSolution)) {
        // The walls now hold the picture, so nothing is lost.
        Fixtures fixtures = project->maze.fixtures();
        fixtures.drawnSolution.clear();
        project->maze.setFixtures(std::move(fixtures));
    }
    options.shown = isAnimated ? Shown::Growth : Shown::MazeAlone;
    const MazeExport what{*project, {}, std::make_shared<Generation>(*generation), options};
    if (const Status saved = call.save(arguments.text("output"), what); !saved)
        return saved.error();

    reportSeed(call.report, setup.seed);
    call.report.add("steps", Phrase("Result", "Steps"), qint64(generation->log.count()));
    call.report.addSeconds("seconds", Phrase("Result", "Time"), generation->seconds);
    return ExitDone;
}

} // namespace

Command generateCommand()
{
    return {
        .id = "generate",
        .summary = Phrase("Cli", "Make a maze, or grow walls around a drawing."),
        .files = "",
        .fileCount = {0, 0},
        .options =
            std::vector<Option>{
                {"size", "WxH[xL]", Phrase("Cli", "Width, height and levels.")},
                {"tiling", "ID", Phrase("Cli", "One of: %1.").arg(listIds(choices<TilingId>()))},
                {"rings", "N", Phrase("Cli", "The rings of a round maze, around its centre.")},
                {"levels", "N", Phrase("Cli", "The levels of a round maze.")},
                {"from", "FILE", Phrase("Cli", "Build on what this file holds.")},
                {"anew", "", Phrase("Cli", "First take away what was grown, and keep what was drawn.")},
                {"replace-walls", "", Phrase("Cli", "First take away all walls, drawn ones too.")},
                {"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(generators()))},
                {"seed", "N", Phrase("Cli", "The same seed gives the same maze.")},
                {"difficulty", "LEVEL", Phrase("Cli", "One of: %1.").arg(listIds(choices<Difficulty>()))},
                {"wall-run", "N", Phrase("Cli", "How many segments a wall grows from its own tip.")},
                {"loops", "PERCENT", Phrase("Build", "The share of dead ends that are opened up into loops.")},
                {"weave", "PERCENT", Phrase("Build", "The share of straight corridors that get a tunnel under them.")},
                {"density", "PERCENT", Phrase("Build", "The share of cells that get an obstacle or terrain.")},
                {"farthest-ends", "", Phrase("Build", "Puts start and goal at the two ends of the longest path.")},
                {"mask", "PICTURE", Phrase("Cli", "Take the shape from the dark or opaque part of a picture.")},
                {"text", "TEXT", Phrase("Cli", "Take the shape from these letters.")},
                {"font", "FAMILY", Phrase("Cli", "The font of the letters.")},
                {"picture", "PICTURE", Phrase("Cli", "Let the solution draw the dark or opaque part of a picture.")},
                {"shape", "ID", Phrase("Cli", "One of: %1.").arg(listIds(shapes()))},
                {"output", "FILE", Phrase("Cli", "The file to write; its ending chooses the format."), "o"}} +
            markerOptions() + writingOptions() + importOptions(),
        .run = runGenerate,
        .mayDraw = true};
}

} // namespace mazewright
