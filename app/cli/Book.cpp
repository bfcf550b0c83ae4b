#include "publish/Book.h"
#include "cli/Command.h"
#include "formats/Files.h"
#include "generate/Generators.h"

#include <QFileInfo>

namespace mazewright {
namespace {

Result<ExitStatus> runBook(Invocation& call)
{
    Arguments& arguments = call.arguments;
    BookOptions options{
        .title = arguments.text("title"), .language = currentLanguage().toStdString(), .files = arguments.files()};
    options.generator.seed = GeneratorSetup::freshSeed();
    arguments.require("output");
    for (const char* option : {"count", "size"}) {
        if (options.files.isEmpty())
            arguments.require(option);
    }
    arguments.needs(options.files.isEmpty(),
                    {"count", "size", "to-size", "seed", "algorithm", "tiling", "weave", "difficulty"},
                    Phrase("Book", "The mazes come from files."));
    arguments.read("count", options.count, 1, BookOptions::maxCount);
    arguments.read("size", options.firstSize);
    options.lastSize = options.firstSize;
    arguments.read("to-size", options.lastSize);
    arguments.needs(options.count > 1, {"to-size"}, Phrase("Cli", "The book has only one maze."));
    arguments.read("tiling", options.tiling);
    arguments.read("weave", options.generator.weave, 0, 100);
    arguments.needs(options.tiling == TilingId::Square, {"weave"}, Phrase("Build", "Only squares can be woven."));
    arguments.read("difficulty", options.generator.difficulty);
    arguments.read("seed", options.generator.seed);
    arguments.read("algorithm", options.generator.algorithm);
    arguments.read("language", options.language);
    arguments.read("paper", options.paper);
    arguments.read("per-page", options.perPage);
    if (!findById(languages(), options.language))
        arguments.reject("language", arguments.text("language"),
                         Phrase("Cli", "Expected one of: %1.").arg(listIds(languages())));
    const QString output = arguments.text("output");
    if (output != standardStream && QFileInfo(output).suffix().toLower() != u"pdf")
        arguments.reject("output", output, Phrase("Cli", "Expected one of: %1.").arg("*.pdf"));
    if (arguments.error())
        return *arguments.error();
    if (const Status claimed = call.claimOutput(output, options.files); !claimed)
        return claimed.error();

    if (const Status written = writeFile(output, makeBook(options, call.progress), call.progress); !written)
        return written.error();
    if (options.files.isEmpty())
        reportSeed(call.report, options.generator.seed);
    return ExitDone;
}

} // namespace

Command bookCommand()
{
    return {.id = "book",
            .summary = Phrase("Cli", "Make a puzzle book with answers, from new mazes or from files."),
            .files = "[FILE...]",
            .fileCount = {0, BookOptions::maxCount},
            .options = {{"count", "N", Phrase("Cli", "How many mazes to generate.")},
                        {"size", "WxH", Phrase("Cli", "The size of the first maze.")},
                        {"to-size", "WxH", Phrase("Cli", "The size of the last maze.")},
                        {"tiling", "ID", Phrase("Cli", "One of: %1.").arg(listIds(choices<TilingId>()))},
                        {"weave", "PERCENT",
                         Phrase("Build", "The share of straight corridors that get a tunnel under them.")},
                        {"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(mazeGenerators()))},
                        {"difficulty", "LEVEL", Phrase("Cli", "One of: %1.").arg(listIds(choices<Difficulty>()))},
                        {"seed", "N", Phrase("Cli", "The same seed gives the same maze.")},
                        {"title", "TEXT", Phrase("Cli", "The title of the book.")},
                        {"language", "CODE", Phrase("Cli", "One of: %1.").arg(listIds(languages()))},
                        {"paper", "ID", Phrase("Cli", "One of: %1.").arg(listIds(choices<Paper>()))},
                        {"per-page", "N", Phrase("Cli", "One of: %1.").arg(listIds(choices<PerPage>()))},
                        {"output", "FILE", Phrase("Cli", "The PDF file to write."), "o"},
                        forceOption()},
            .run = runBook,
            .mayDraw = true};
}

} // namespace mazewright
