// Everything that reads what users give it, as the fuzzer sees it.
#pragma once

#include <QByteArrayList>

#include <functional>
#include <span>
#include <string>

namespace mazewright::testing {

struct Reader
{
    std::string id;
    /// Reads the bytes, and uses whatever comes of them. Returns whether they were taken; a broken promise is fatal.
    std::function<bool(const QByteArray&)> read;
    /// Sound inputs, for the fuzzer to start from.
    std::function<QByteArrayList()> samples;
};

std::span<const Reader> readers();

} // namespace mazewright::testing
