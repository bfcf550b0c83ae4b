// What a command found, noted once and printed either for people or as one JSON object.
#pragma once

#include "maze/Geometry.h"

#include <QJsonValue>

#include <span>

namespace mazewright {

class Report
{
public:
    /// `shown` is what people read, if that is not the value itself. Without a label it is for JSON alone.
    void add(const char* key, const Phrase& label, const QJsonValue& value, const QString& shown = {});
    void addSeconds(const char* key, const Phrase& label, double seconds);
    void addCells(const char* key, const Phrase& label, std::span<const Cell> cells);
    void addTable(const char* key, std::span<const Report> rows, const QString& shown);

    QByteArray json() const { return '{' + m_json + '}'; }
    QString text() const;

private:
    void append(const char* key, const QByteArray& json, const Phrase& label, const QString& shown);

    QByteArray m_json; ///< As text, since a QJsonArray of a million cells takes many times the memory.
    std::vector<std::pair<QString, QString>> m_rows;
    QString m_table;
};

} // namespace mazewright
