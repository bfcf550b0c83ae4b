// A command's arguments, read into typed values. The first bad one is kept, so a command reads all and checks once.
#pragma once

#include "base/Table.h"
#include "language/Language.h"
#include "maze/Geometry.h"

#include <QColor>
#include <QCommandLineParser>

#include <optional>

namespace mazewright {

class Arguments
{
public:
    /// An option that is not among the `known` reads as not given.
    Arguments(const QCommandLineParser& parser, QStringList known) : m_parser(parser), m_known(std::move(known)) {}

    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const char* option) const
    {
        return m_known.contains(toQString(option)) && m_parser.isSet(toQString(option));
    }
    QString text(const char* option) const { return has(option) ? m_parser.value(toQString(option)) : QString(); }

    /// Of an option that may be repeated.
    QStringList texts(const char* option) const
    {
        return has(option) ? m_parser.values(toQString(option)) : QStringList();
    }

    // These leave the value alone if the option is not given.
    void read(const char* option, std::string& value) const;
    void read(const char* option, int& value, int least, int most);
    void read(const char* option, double& value, double least, double most);
    void read(const char* option, std::uint64_t& value);
    void read(const char* option, Size& value);
    void readFont(const char* option, QString& family);
    void readColour(const char* option, QRgb& value);
    void read(const char* option, std::vector<Cell>& values);
    template <class Enum>
        requires std::is_enum_v<Enum>
    void read(const char* option, Enum& value)
    {
        if (const auto* choice = findById(choices<Enum>(), text(option).toLower().toStdString()))
            value = choice->value;
        else if (has(option))
            reject(option, text(option), Phrase("Cli", "Expected one of: %1.").arg(listIds(choices<Enum>())));
    }

    void require(const char* option);
    /// For options that contradict one another.
    void exclude(const char* option, const char* other);
    /// Refuses those of the options that are given, unless they `apply`: an option is never ignored.
    void needs(bool apply, std::initializer_list<const char*> options, const Phrase& reason);
    void reject(const char* option, const QString& value, const Phrase& cause);
    const std::optional<Error>& error() const { return m_error; }

private:
    void fail(const Phrase& cause);

    const QCommandLineParser& m_parser;
    QStringList m_known;
    std::optional<Error> m_error;
};

} // namespace mazewright
