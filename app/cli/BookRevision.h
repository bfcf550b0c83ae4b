// The options of `book` that change single mazes. Their numbers mean the mazes as they stood before any of them.
#pragma once

#include "cli/Command.h"
#include "publish/book/Book.h"

namespace mazewright {

std::vector<Option> revisionOptions();
Status reviseBook(Book& book, std::uint64_t seed, Invocation& call);

} // namespace mazewright
