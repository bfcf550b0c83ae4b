// mazewright-cli, apart from the process that it runs in.
#pragma once

#include "cli/Command.h"

namespace mazewright {

std::span<const Command> commands();

/// `arguments` begin with the program's name.
ExitStatus runCli(const QStringList& arguments, QTextStream& output, QTextStream& messages);

} // namespace mazewright
