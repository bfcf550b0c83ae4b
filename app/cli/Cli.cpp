#include "cli/Cli.h"

#include "base/Guarded.h"
#include "base/Version.h"
#include "cli/ProgressMeter.h"

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString overview()
{
    QString text = translated(Phrase("Cli", "Usage: %1").arg("mazewright-cli COMMAND [OPTIONS]")) + u"\n\n"_s;
    for (const Command& command : commands())
        text += u"  "_s + toQString(command.id).leftJustified(10) + translated(command.summary) + u'\n';
    return text + u'\n' + translated(Phrase("Cli", "Add --help after a command to see its options.")) + u'\n';
}

std::vector<Option> optionsOf(const Command& command)
{
    return command.options + std::vector<Option>{{"json", "", Phrase("Cli", "Print one JSON object.")},
                                                 {"help", "", Phrase("Cli", "Show this help."), "h"}};
}

Phrase usageOf(const Command& command)
{
    const std::string files = *command.files ? std::string(" ") + command.files : "";
    return Phrase("Cli", "Usage: %1").arg("mazewright-cli " + std::string(command.id) + files + " [OPTIONS]");
}

QString helpOf(const Command& command)
{
    QString text = translated(usageOf(command)) + u'\n' + translated(command.summary) + u"\n\n"_s;
    for (const Option& option : optionsOf(command)) {
        const QString shortName = option.shortName ? u"-%1, "_s.arg(toQString(option.shortName)) : QString();
        text += u"  %1--%2 %3"_s.arg(shortName, toQString(option.name), toQString(option.value)).leftJustified(26) +
                u' ' + translated(option.help) + u'\n';
    }
    return text;
}

Result<ExitStatus> runCommand(const Command& command, const QStringList& arguments, QTextStream& output,
                              QTextStream& messages)
{
    QCommandLineParser parser;
    QStringList known;
    for (const Option& option : optionsOf(command)) {
        QStringList names{toQString(option.name)};
        if (option.shortName)
            names << toQString(option.shortName);
        known << names;
        parser.addOption({names, {}, toQString(option.value)});
    }
    if (!parser.parse(arguments))
        return Error{Phrase("Errors", "%1: %2").arg(std::string(command.id)).arg(parser.errorText().toStdString())};
    if (parser.isSet(u"help"_s)) {
        output << helpOf(command);
        return ExitDone;
    }
    const qsizetype fileCount = parser.positionalArguments().size();
    if (fileCount < command.fileCount.first || fileCount > command.fileCount.second)
        return Error{usageOf(command)};

    Progress progress;
    Invocation call{Arguments(parser, known), {}, progress, messages};
    const Result<ExitStatus> status = [&]() -> Result<ExitStatus> {
        const ProgressMeter meter(progress);
        return guarded([&] { return command.run(call); });
    }();
    if (status)
        (call.writesToStandardOutput ? messages : output)
            << (call.arguments.has("json") ? QString::fromUtf8(call.report.json()) + u'\n' : call.report.text());
    return status;
}

Result<ExitStatus> dispatch(const QStringList& arguments, QTextStream& output, QTextStream& messages)
{
    const QString first = arguments.value(1);
    if (const Command* command = findById(commands(), first.toStdString()))
        return runCommand(*command, arguments.sliced(1), output, messages);
    if (first.isEmpty()) {
        messages << overview();
        return ExitFailed;
    }
    if (first == u"--version")
        output << "mazewright-cli " MAZEWRIGHT_VERSION "\n";
    else if (first == u"--help" || first == u"-h" || first == u"help")
        output << overview();
    else
        return Error{Phrase("Cli", "There is no command “%1”. There are: %2.")
                         .arg(first.toStdString())
                         .arg(listIds(commands()))};
    return ExitDone;
}

} // namespace

std::span<const Command> commands()
{
    static const std::vector<Command> table{generateCommand(), solveCommand(), compareCommand(), infoCommand(),
                                            convertCommand(),  bookCommand(),  playCommand()};
    return table;
}

ExitStatus runCli(const QStringList& arguments, QTextStream& output, QTextStream& messages)
{
    Result<ExitStatus> status = dispatch(arguments, output, messages);
    output.flush();
    if (output.status() != QTextStream::Ok)
        status = Error{Phrase("Cli", "The output cannot be written.")};
    if (!status)
        messages << "mazewright-cli: " << translated(status.error()) << Qt::endl;
    return status ? *status : ExitFailed;
}

} // namespace mazewright
