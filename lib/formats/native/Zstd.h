// One Zstandard frame with a checksum, written and read in chunks.
#pragma once

#include <QByteArray>

#include <memory>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace mazewright {

class Compressor
{
public:
    /// The frame is appended to `prefix`.
    explicit Compressor(QByteArray prefix);

    void write(QByteArrayView bytes) { pump(bytes, false); }
    QByteArray finish();

private:
    void pump(QByteArrayView bytes, bool last);

    std::shared_ptr<ZSTD_CCtx_s> m_context;
    QByteArray m_output;
    QByteArray m_buffer;
};

class Decompressor
{
public:
    explicit Decompressor(QByteArrayView frame);

    /// False if the frame is damaged or ends too soon.
    bool read(void* target, std::size_t size);
    /// Whether the frame ends here, with the right checksum and nothing after it.
    bool finish();

private:
    std::shared_ptr<ZSTD_DCtx_s> m_context;
    QByteArrayView m_rest;
    bool m_ended = false;
};

} // namespace mazewright
