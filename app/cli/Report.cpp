#include "cli/Report.h"

#include "language/Language.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mazewright {

void Report::append(const char* key, const QByteArray& json, const Phrase& label, const QString& shown)
{
    m_json.append(m_json.isEmpty() ? "\"" : ",\"").append(key).append("\":").append(json);
    if (!label.isEmpty() && !shown.isEmpty())
        m_rows.emplace_back(translated(label), shown);
}

void Report::add(const char* key, const Phrase& label, const QJsonValue& value, const QString& shown)
{
    const QByteArray inBrackets = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    const bool isWhole = value.toDouble() == double(value.toInteger());
    const QString plain = !value.isDouble() ? value.toString()
                          : isWhole         ? formatNumber(value.toInteger())
                                            : formatDecimal(value.toDouble(), 3);
    append(key, inBrackets.sliced(1, inBrackets.size() - 2), label, shown.isEmpty() ? plain : shown);
}

void Report::addSeconds(const char* key, const Phrase& label, double seconds)
{
    add(key, label, seconds, formatSeconds(seconds));
}

void Report::addCells(const char* key, const Phrase& label, std::span<const Cell> cells)
{
    using std::to_string;
    std::string json;
    std::string shown;
    for (const Cell cell : cells) {
        json +=
            (json.empty() ? "[" : ",[") + to_string(cell.x) + ',' + to_string(cell.y) + ',' + to_string(cell.z) + ']';
        shown += (shown.empty() ? "" : " ") + textOf(cell);
    }
    append(key, QByteArray::fromStdString('[' + json + ']'), label, toQString(shown));
}

void Report::addTable(const char* key, std::span<const Report> rows, const QString& shown)
{
    QByteArrayList objects;
    for (const Report& row : rows)
        objects << row.json();
    append(key, '[' + objects.join(',') + ']', {}, {});
    m_table = shown;
}

QString Report::text() const
{
    qsizetype widest = 0;
    for (const auto& row : m_rows)
        widest = std::max(widest, row.first.size());
    QString text;
    for (const auto& [label, shown] : m_rows)
        text += label.leftJustified(widest + 2) + shown + u'\n';
    return text + m_table;
}

} // namespace mazewright
