#include "cli/Arguments.h"

#include <QFontDatabase>

namespace mazewright {
namespace {

/// Two or three whole numbers, or nothing.
std::vector<qlonglong> numbersIn(const QString& text, QChar separator)
{
    std::vector<qlonglong> numbers;
    for (const QString& part : text.split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive)) {
        bool isNumber = false;
        numbers.push_back(part.toLongLong(&isNumber));
        if (!isNumber)
            return {};
    }
    return numbers.size() == 2 || numbers.size() == 3 ? numbers : std::vector<qlonglong>();
}

std::string spelled(const char* option)
{
    return std::string("--") + option;
}

} // namespace

void Arguments::read(const char* option, std::string& value) const
{
    if (has(option))
        value = text(option).toStdString();
}

void Arguments::read(const char* option, int& value, int least, int most)
{
    bool isNumber = false;
    const int number = text(option).toInt(&isNumber);
    if (isNumber && number >= least && number <= most)
        value = number;
    else if (has(option))
        reject(option, text(option), Phrase("Cli", "Expected a whole number from %1 to %2.").arg(least).arg(most));
}

void Arguments::read(const char* option, double& value, double least, double most)
{
    bool isNumber = false;
    const double number = text(option).replace(u',', u'.').toDouble(&isNumber);
    const auto spell = [](double limit) { return QString::number(limit).toStdString(); };
    if (isNumber && number >= least && number <= most)
        value = number;
    else if (has(option))
        reject(option, text(option),
               Phrase("Cli", "Expected a number from %1 to %2.").arg(spell(least)).arg(spell(most)));
}

void Arguments::read(const char* option, std::uint64_t& value)
{
    bool isNumber = false;
    const std::uint64_t number = text(option).toULongLong(&isNumber);
    if (isNumber)
        value = number;
    else if (has(option))
        reject(option, text(option), Phrase("Cli", "Expected a whole number that is not negative."));
}

void Arguments::read(const char* option, Size& value)
{
    if (!has(option))
        return;
    const auto numbers = numbersIn(text(option).replace(u'×', u'x'), u'x');
    const Result<Size> size = numbers.empty()
                                  ? Error{Phrase("Cli", "Expected a size such as 20x16 or 20x16x3.")}
                                  : Size::checked(numbers[0], numbers[1], numbers.size() > 2 ? numbers[2] : 1);
    if (size)
        value = *size;
    else
        reject(option, text(option), size.error().cause);
}

void Arguments::read(const char* option, std::vector<Cell>& values)
{
    const auto isFarOut = [](qlonglong number) { return number < -Size::maxCells || number > Size::maxCells; };
    for (const QString& value : texts(option)) {
        const auto numbers = numbersIn(value, u',');
        if (numbers.empty() || std::ranges::any_of(numbers, isFarOut))
            reject(option, value, Phrase("Cli", "Expected a cell such as 3,7 or 3,7,1."));
        else
            values.push_back({int(numbers[0]), int(numbers[1]), numbers.size() > 2 ? int(numbers[2]) : 0});
    }
}

void Arguments::readColour(const char* option, QRgb& value)
{
    if (const QColor colour = QColor::fromString(text(option)); colour.isValid())
        value = colour.rgb();
    else if (has(option))
        reject(option, text(option), Phrase("Cli", "Expected a colour such as #1f2637 or navy."));
}

void Arguments::readFont(const char* option, QString& family)
{
    if (has(option) && QFontDatabase::hasFamily(text(option)))
        family = text(option);
    else if (has(option))
        reject(option, text(option), Phrase("Cli", "No such font is installed."));
}

void Arguments::require(const char* option)
{
    if (!has(option))
        fail(Phrase("Cli", "The option %1 is missing.").arg(spelled(option)));
}

void Arguments::exclude(const char* option, const char* other)
{
    if (has(option) && has(other))
        fail(Phrase("Cli", "The options %1 and %2 do not go together.").arg(spelled(option)).arg(spelled(other)));
}

void Arguments::needs(bool apply, std::initializer_list<const char*> options, const Phrase& reason)
{
    for (const char* option : options) {
        if (!apply && has(option))
            fail(Phrase("Cli", "The option %1 would have no effect. %2").arg(spelled(option)).arg(reason));
    }
}

void Arguments::reject(const char* option, const QString& value, const Phrase& cause)
{
    fail(Phrase("Errors", "%1: %2").arg(spelled(option) + ' ' + value.toStdString()).arg(cause));
}

void Arguments::fail(const Phrase& cause)
{
    if (!m_error)
        m_error = Error{cause};
}

} // namespace mazewright
