// The options that say how a maze is written, and how it looks.
#pragma once

#include "cli/Command.h"

namespace mazewright {

/// Those that readLook() takes.
std::vector<Option> lookOptions();
Option paperOption();
/// For a command that writes a maze.
std::vector<Option> writingOptions();

void readLook(Arguments& arguments, Look& look);
void readPaper(Arguments& arguments, std::string& paper);
/// Changes the project's look as the options say, and returns the rest of them.
ExportOptions readExport(Arguments& arguments, Project& project, const Format& format);

} // namespace mazewright
