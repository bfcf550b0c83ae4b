#include "cli/BookRevision.h"

namespace mazewright {

namespace {

/// Its index, or -1 after a refusal.
int mazeIn(Arguments& arguments, const char* option, const QString& text, int count)
{
    if (const int number = text.toInt(); number >= 1 && number <= count)
        return number - 1;
    arguments.reject(option, text, Phrase("Cli", "Expected a whole number from %1 to %2.").arg(1).arg(count));
    return -1;
}

void renameMazes(Book& book, Arguments& arguments)
{
    for (const QString& value : arguments.texts("rename")) {
        const QString name = value.section(u':', 1);
        if (name.size() > BookSetup::longestLine)
            arguments.reject("rename", value.left(20), textTooLong());
        if (const int index = mazeIn(arguments, "rename", value.section(u':', 0, 0), book.count()); index >= 0)
            book.entries[index].name = name;
    }
}

void rollMazes(Book& book, std::uint64_t seed, Invocation& call)
{
    for (const QString& value : call.arguments.texts("roll")) {
        const int index = mazeIn(call.arguments, "roll", value, book.count());
        if (index < 0)
            continue;
        if (const Result<SharedPuzzle> rolled = book.entries[index].puzzle->rolled(seed++, call.progress))
            book.entries[index].puzzle = *rolled;
        else
            call.arguments.reject("roll", value, rolled.error().cause);
    }
}

} // namespace

std::vector<Option> revisionOptions()
{
    return {{"rename", "N:TEXT", Phrase("Cli", "Give maze N a name.")},
            {"roll", "N", Phrase("Cli", "Grow maze N anew.")},
            {"move", "N:PLACE", Phrase("Cli", "Move maze N to another place.")},
            {"title-maze", "N", Phrase("Cli", "Show maze N on the title page.")},
            {"remove", "N", Phrase("Cli", "Take maze N out.")}};
}

Status reviseBook(Book& book, std::uint64_t seed, Invocation& call)
{
    Arguments& arguments = call.arguments;
    const int count = book.count();
    renameMazes(book, arguments);
    rollMazes(book, seed, call);
    if (arguments.has("title-maze"))
        book.putOnTitlePage(mazeIn(arguments, "title-maze", arguments.text("title-maze"), count));

    for (int index = 0; index < count; ++index)
        book.entries[index].id = index;
    for (const QString& value : arguments.texts("move")) {
        const int id = mazeIn(arguments, "move", value.section(u':', 0, 0), count);
        if (const int to = mazeIn(arguments, "move", value.section(u':', 1), count); id >= 0 && to >= 0)
            book.move(int(std::ranges::find(book.entries, id, &BookEntry::id) - book.entries.begin()), to);
    }
    for (const QString& value : arguments.texts("remove"))
        std::erase_if(book.entries, [id = mazeIn(arguments, "remove", value, count)](const BookEntry& entry) {
            return entry.id == id;
        });
    return arguments.error() ? *arguments.error() : Status();
}

} // namespace mazewright
