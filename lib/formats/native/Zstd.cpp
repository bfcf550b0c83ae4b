#include "formats/native/Zstd.h"

#include <zstd.h>

namespace mazewright {

Compressor::Compressor(QByteArray prefix)
    : m_context(ZSTD_createCCtx(), ZSTD_freeCCtx),
      m_output(std::move(prefix)),
      m_buffer(qsizetype(ZSTD_CStreamOutSize()), Qt::Uninitialized)
{
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_compressionLevel, 1);
}

void Compressor::pump(QByteArrayView bytes, bool last)
{
    ZSTD_inBuffer input{bytes.data(), std::size_t(bytes.size()), 0};
    for (bool done = false; !done;) {
        ZSTD_outBuffer output{m_buffer.data(), std::size_t(m_buffer.size()), 0};
        const std::size_t left =
            ZSTD_compressStream2(m_context.get(), &output, &input, last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(left)) // With sound arguments, only memory can run out.
            throw std::bad_alloc();
        m_output.append(m_buffer.constData(), qsizetype(output.pos));
        done = last ? left == 0 : input.pos == input.size;
    }
}

QByteArray Compressor::finish()
{
    pump({}, true);
    return std::move(m_output);
}

Decompressor::Decompressor(QByteArrayView frame) : m_context(ZSTD_createDCtx(), ZSTD_freeDCtx), m_rest(frame) {}

bool Decompressor::read(void* target, std::size_t size)
{
    ZSTD_outBuffer output{target, size, 0};
    while (output.pos < size && !m_ended) {
        ZSTD_inBuffer input{m_rest.data(), std::size_t(m_rest.size()), 0};
        const std::size_t before = output.pos;
        const std::size_t left = ZSTD_decompressStream(m_context.get(), &output, &input);
        if (ZSTD_isError(left))
            return false;
        m_rest = m_rest.sliced(qsizetype(input.pos));
        m_ended = left == 0;
        if (input.pos == 0 && output.pos == before)
            break;
    }
    return output.pos == size;
}

bool Decompressor::finish()
{
    char surplus = 0;
    return !read(&surplus, 1) && m_ended && m_rest.isEmpty();
}

} // namespace mazewright
