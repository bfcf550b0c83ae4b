// The languages that the product speaks, and phrases and errors in the current one.
#pragma once

#include "base/Result.h"

#include <QString>

#include <functional>
#include <span>

namespace mazewright {

struct Language
{
    std::string_view id;
    QStringView ownName;
};

std::span<const Language> languages();
/// The first of the system's preferred languages that we speak, or English.
QString systemLanguage();
QString currentLanguage();
/// Installs the translations, ours and Qt's, and the way to write numbers. Needs a QCoreApplication.
void setLanguage(const QString& id);
bool isRightToLeft();

QString translated(const Phrase& phrase);
/// In another language than the current one.
std::function<QString(const Phrase&)> translatorFor(const QString& id);
/// "file, line 3: cause".
QString translated(const Error& error);

/// Keeps "20 × 16", "(3, 7)" or a path in its order within a right-to-left sentence.
QString isolated(const QString& text);
QString formatNumber(std::int64_t number);
QString formatDecimal(double number, int decimals);
QString formatPercent(double percent, int decimals);
QString formatSeconds(double seconds);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace mazewright
