#include "formats/json/GraphJson.h"

#include "formats/Formats.h"

#include <QTextStream>

namespace mazewright {

Format jsonFormat()
{
    const auto recognises = [](const Source& source) {
        const QByteArrayView bytes = source.bytes();
        const QByteArray start = QTextStream(bytes.first(std::min<qsizetype>(bytes.size(), 1000)).toByteArray())
                                     .readAll()
                                     .simplified()
                                     .remove(u' ')
                                     .toLatin1();
        return start.startsWith("{\"");
    };
    return {.id = "json",
            .name = Phrase("Formats", "JSON graph of cells"),
            .kind = Format::Data,
            .endings = {"json"},
            .recognises = recognises,
            .read = readGraphJson,
            .write = writeGraphJson,
            .purpose = Purpose::Games};
}

} // namespace mazewright
