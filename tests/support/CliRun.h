// The command line, run within the test's process.
#pragma once

#include "cli/Cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace mazewright::testing {

struct CliRun
{
    explicit CliRun(const char* commandLine)
    {
        QTextStream outputStream(&output);
        QTextStream messageStream(&messages);
        status = runCli(QProcess::splitCommand(QStringLiteral("mazewright-cli ") + QString::fromUtf8(commandLine)),
                        outputStream, messageStream);
    }

    QJsonValue operator[](const char* key) const
    {
        return QJsonDocument::fromJson(output.toUtf8())[QString::fromUtf8(key)];
    }

    QString output;
    QString messages;
    ExitStatus status;
};

} // namespace mazewright::testing
