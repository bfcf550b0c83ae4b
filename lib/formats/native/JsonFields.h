// A writer and a strict reader with the same interface, so that one `describe(fields, value)` lists a type's fields
// for both. A missing field keeps its default; one of the wrong type or out of range is noted as a fault.
#pragma once

#include "base/Table.h"
#include "language/Language.h"
#include "maze/Geometry.h"
#include "project/Look.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <optional>

namespace mazewright {

inline QJsonArray toJson(Cell cell)
{
    return {cell.x, cell.y, cell.z};
}

class JsonWriter
{
public:
    template <class T>
    static QJsonValue encode(const T& value)
    {
        if constexpr (std::is_same_v<T, Cell>) {
            return toJson(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return toQString(value);
        } else if constexpr (std::is_same_v<T, SharedText>) {
            return toQString(value.view());
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            return QString::number(value); // JSON numbers are not exact past 2^53.
        } else if constexpr (std::is_enum_v<T>) {
            return toQString(choiceOf(value).id);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
            return value;
        } else if constexpr (requires { value.has_value(); }) {
            return value ? encode(*value) : QJsonValue();
        } else if constexpr (requires { value.begin(); }) {
            QJsonArray array;
            for (const auto& item : value)
                array.append(encode(item));
            return array;
        } else {
            JsonWriter writer;
            T fields = value;
            describe(writer, fields);
            return writer.m_object;
        }
    }

    template <class T, class... Limits>
    void operator()(const char* key, const T& value, Limits...)
    {
        m_object.insert(QLatin1StringView(key), encode(value));
    }

private:
    QJsonObject m_object;
};

class JsonReader
{
public:
    explicit JsonReader(QJsonObject object) : m_object(std::move(object)) {}

    /// The first field that was wrong, or empty.
    const std::string& fault() const { return m_fault; }

    template <class T>
    void operator()(const char* key, T& value)
    {
        const QJsonValue json = m_object.value(QLatin1StringView(key));
        if (!json.isUndefined() && !decode(json, value))
            noteFault(key);
    }

    template <class T, class Number>
    void operator()(const char* key, T& value, Number least, Number most)
    {
        (*this)(key, value);
        if (const std::optional<Number> given = value; given && (*given < least || *given > most))
            noteFault(key);
    }

    /// An id from a table.
    template <class Row>
    void operator()(const char* key, std::string& id, std::span<const Row> table)
    {
        (*this)(key, id);
        if (!findById(table, id))
            noteFault(key);
    }

    void noteFault(const std::string& key)
    {
        if (m_fault.empty())
            m_fault = key;
    }

private:
    template <class T>
    bool decode(const QJsonValue& json, T& value)
    {
        if constexpr (std::is_same_v<T, Cell>) {
            return json.toArray().size() == 3 && decode(json[0], value.x) && decode(json[1], value.y) &&
                   decode(json[2], value.z);
        } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, SharedText>) {
            value = T(json.toString().toStdString());
            return json.isString();
        } else if constexpr (std::is_same_v<T, QString>) {
            value = json.toString();
            return json.isString();
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            bool isNumber = false;
            value = json.toString().toULongLong(&isNumber);
            return isNumber;
        } else if constexpr (std::is_enum_v<T>) {
            const Choice<T>* choice = findById(choices<T>(), json.toString().toStdString());
            value = choice ? choice->value : value;
            return choice != nullptr;
        } else if constexpr (std::is_same_v<T, bool>) {
            value = json.toBool();
            return json.isBool();
        } else if constexpr (std::is_same_v<T, int>) {
            constexpr int largest = 1 << 30;
            value = json.toInt(largest);
            return value > -largest && value < largest;
        } else if constexpr (std::is_same_v<T, double>) {
            value = json.toDouble();
            return json.isDouble();
        } else if constexpr (requires { value.has_value(); }) {
            return json.isNull() || decode(json, value.emplace());
        } else if constexpr (requires { value.begin(); }) {
            const QJsonArray array = json.toArray();
            value.clear();
            return json.isArray() && std::all_of(array.begin(), array.end(), [&](const QJsonValue& item) {
                       return decode(item, value.emplace_back());
                   });
        } else {
            JsonReader reader(json.toObject());
            describe(reader, value);
            noteFault(reader.m_fault);
            return json.isObject();
        }
    }

    QJsonObject m_object;
    std::string m_fault;
};

} // namespace mazewright
