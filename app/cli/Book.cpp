#include "cli/BookRevision.h"
#include "cli/Looks.h"
#include "formats/Files.h"
#include "generate/Generators.h"
#include "publish/book/BookFile.h"
#include "publish/book/MazeRun.h"
#include "publish/book/Typesetter.h"
#include "shapes/Shapes.h"

#include <QFileInfo>

namespace mazewright {

namespace {

void readBookSetup(Arguments& arguments, BookSetup& setup)
{
    for (const auto& [option, text] : {std::pair("title", &setup.title),
                                       {"subtitle", &setup.subtitle},
                                       {"author", &setup.author},
                                       {"imprint", &setup.imprint},
                                       {"instructions", &setup.instructions}}) {
        if (arguments.has(option))
            *text = arguments.text(option);
        if (!setup.hasShortTexts())
            arguments.reject(option, text->left(20), textTooLong());
    }
    arguments.read("language", setup.language);
    if (!findById(languages(), setup.language))
        arguments.reject("language", arguments.text("language"),
                         Phrase("Cli", "Expected one of: %1.").arg(listIds(languages())));
    arguments.readFont("font", setup.font);
    readPaper(arguments, setup.paper);
    arguments.read("per-page", setup.perPage);
    if (arguments.has("per-page"))
        setup.answersPerPage = std::max(setup.perPage, setup.perPage == PerPage::One ? PerPage::Four : PerPage::Six);
    arguments.read("answers-per-page", setup.answersPerPage);
    arguments.exclude("answers-per-page", "no-answers");
    setup.hasBleed |= arguments.has("bleed");
    setup.hasBlankReverses |= arguments.has("blank-reverses");
    setup.turnsWideMazes &= !arguments.has("upright");
    setup.hasAnswers &= !arguments.has("no-answers");
    setup.hasPageNumbers &= !arguments.has("no-page-numbers");
    setup.hasGrades &= !arguments.has("no-difficulty");
    readLook(arguments, setup.look);
}

/// It has a count of 0 if none is asked for.
MazeRun readRun(Arguments& arguments)
{
    MazeRun run{.count = 0, .generator = {.seed = GeneratorSetup::freshSeed()}};
    const bool isWanted = arguments.files().isEmpty() || arguments.has("count");
    for (const char* option : {"count", "size"}) {
        if (isWanted)
            arguments.require(option);
    }
    arguments.needs(isWanted,
                    {"size", "to-size", "algorithm", "tiling", "shape", "weave", "difficulty", "to-difficulty"},
                    Phrase("Cli", "It goes with --count."));
    arguments.needs(isWanted || arguments.has("roll"), {"seed"}, Phrase("Cli", "It goes with --count."));
    arguments.read("count", run.count, 1, Book::maxCount);
    arguments.read("size", run.firstSize);
    run.lastSize = run.firstSize;
    arguments.read("to-size", run.lastSize);
    arguments.needs(run.count > 1, {"to-size", "to-difficulty"}, Phrase("Cli", "The book has only one maze."));
    arguments.read("tiling", run.tiling);
    arguments.read("shape", run.shape);
    if (arguments.has("shape") && !findById(shapes(), run.shape))
        arguments.reject("shape", arguments.text("shape"),
                         Phrase("Cli", "Expected one of: %1.").arg(listIds(shapes())));
    arguments.read("weave", run.generator.weave, 0, 100);
    arguments.needs(run.tiling == TilingId::Square, {"weave"}, Phrase("Build", "Only squares can be woven."));
    arguments.read("difficulty", run.generator.difficulty);
    if (arguments.has("to-difficulty")) {
        arguments.read("to-difficulty", run.lastDifficulty.emplace());
        arguments.needs(std::min(run.generator.difficulty, *run.lastDifficulty) >= Difficulty::Easy, {"to-difficulty"},
                        Phrase("Cli", "It and --difficulty each take one of: %1.")
                            .arg(listIds(choices<Difficulty>().subspan(int(Difficulty::Easy)))));
    }
    arguments.read("seed", run.generator.seed);
    arguments.read("algorithm", run.generator.algorithm);
    return run;
}

Status addMazes(Book& book, const QStringList& files, const MazeRun& run, Invocation& call)
{
    const int before = book.count();
    const auto append = [&](const Result<std::vector<BookEntry>>& more) {
        return more ? book.insert(book.count(), *more) : more.error();
    };
    if (const Status added = append(entriesFrom(files, book, call.progress)); !added)
        return added;
    if (const Status added = append(run.make(book, call.progress)); !added)
        return added;
    if (!call.arguments.has("keep-order"))
        sortByDifficulty(std::span(book.entries).subspan(before), call.progress);
    return {};
}

Result<ExitStatus> runBook(Invocation& call)
{
    Arguments& arguments = call.arguments;
    arguments.require("output");
    const QString output = arguments.text("output");
    const bool saves = formatWithEnding({&bookFormat(), 1}, output) != nullptr;
    if (output != standardStream && !saves && QFileInfo(output).suffix().toLower() != u"pdf")
        arguments.reject("output", output, Phrase("Cli", "Expected one of: %1.").arg("*.pdf, *.mazebook"));
    const MazeRun run = readRun(arguments);
    if (arguments.error())
        return *arguments.error();

    QStringList files = arguments.files();
    const QString revised = !files.isEmpty() && isBookFile(files.front()) ? files.takeFirst() : QString();
    const bool isOwnFile = saves && isSameFile(output, revised);
    if (const Status claimed = call.claimOutput(output, isOwnFile ? files : arguments.files()); !claimed)
        return claimed.error();
    if (saves && !isOwnFile && isBookFile(output) && !arguments.has("force"))
        return inFile({Phrase("Cli", "This would put one saved book over another. Add --force if that is meant.")},
                      output);
    Result<Book> book =
        revised.isEmpty() ? Book{{.language = currentLanguage().toStdString()}} : readBook(revised, call.progress);
    if (!book)
        return book.error();
    readBookSetup(arguments, book->setup);
    if (arguments.error())
        return *arguments.error();
    if (const Status added = addMazes(*book, files, run, call); !added)
        return added.error();
    if (const Status changed = reviseBook(*book, run.generator.seed, call); !changed)
        return changed.error();

    if (const Status written = writeFile(output, (saves ? encodeBook : pdfOf)(*book, call.progress), call.progress);
        !written)
        return written.error();
    if (run.count > 0 || arguments.has("roll"))
        reportSeed(call.report, run.generator.seed);
    call.report.add("mazes", Phrase("File", "Mazes"), book->count());
    if (const Result<BookPlan> plan = BookPlan::of(book->setup, book->count()))
        call.report.add("pages", Phrase("Book", "Pages"), plan->pageCount());
    return ExitDone;
}

std::vector<Option> runOptions()
{
    return {{"count", "N", Phrase("Cli", "How many mazes to generate.")},
            {"size", "WxH", Phrase("Cli", "The size of the first maze.")},
            {"to-size", "WxH", Phrase("Cli", "The size of the last maze.")},
            {"difficulty", "LEVEL", Phrase("Cli", "One of: %1.").arg(listIds(choices<Difficulty>()))},
            {"to-difficulty", "LEVEL", Phrase("Cli", "The difficulty of the last maze.")},
            {"tiling", "ID", Phrase("Cli", "One of: %1.").arg(listIds(choices<TilingId>()))},
            {"shape", "ID", Phrase("Cli", "One of: %1.").arg(listIds(shapes()))},
            {"weave", "PERCENT", Phrase("Build", "The share of straight corridors that get a tunnel under them.")},
            {"algorithm", "ID", Phrase("Cli", "One of: %1.").arg(listIds(mazeGenerators()))},
            {"seed", "N", Phrase("Cli", "The same seed gives the same maze.")},
            {"keep-order", "", Phrase("Cli", "Add the files in the order given, and the new mazes after them.")}};
}

std::vector<Option> pageOptions()
{
    return {{"title", "TEXT", Phrase("Cli", "The title of the book.")},
            {"subtitle", "TEXT", Phrase("Book", "Subtitle")},
            {"author", "TEXT", Phrase("Book", "Author")},
            {"imprint", "TEXT", Phrase("Book", "Copyright, publisher and ISBN, on the back of the title page.")},
            {"instructions", "TEXT", Phrase("Book", "A page of its own before the first maze.")},
            {"language", "CODE", Phrase("Cli", "One of: %1.").arg(listIds(languages()))},
            {"font", "FAMILY", Phrase("Shapes", "Font")},
            paperOption(),
            {"bleed", "", Phrase("Book", "Adds an eighth of an inch at the outer edges, which the printer cuts off.")},
            {"per-page", "N", Phrase("Cli", "One of: %1.").arg(listIds(choices<PerPage>()))},
            {"answers-per-page", "N", Phrase("Cli", "One of: %1.").arg(listIds(choices<PerPage>()))},
            {"blank-reverses", "", Phrase("Book", "Leave the back of each maze blank")},
            {"upright", "", Phrase("Cli", "Turn no wide maze sideways.")},
            {"no-answers", "", Phrase("Cli", "Leave out the answers.")},
            {"no-page-numbers", "", Phrase("Cli", "Leave out the page numbers.")},
            {"no-difficulty", "", Phrase("Cli", "Leave out the difficulty labels.")}};
}

} // namespace

Command bookCommand()
{
    return {.id = "book",
            .summary = Phrase("Cli", "Make or revise a puzzle book with answers, from new mazes and from files."),
            .files = "[BOOK] [FILE...]",
            .fileCount = {0, Book::maxCount + 1},
            .options =
                runOptions() + revisionOptions() + pageOptions() + lookOptions() +
                std::vector<Option>{
                    {"output", "FILE", Phrase("Cli", "The .pdf to print, or the .mazebook to keep and revise."), "o"},
                    forceOption()},
            .run = runBook,
            .mayDraw = true};
}

} // namespace mazewright
