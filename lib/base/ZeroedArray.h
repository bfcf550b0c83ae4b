// A working array with a value for each cell. The system hands out zeroed pages on first touch, so a short search in a
// huge maze pays only for the part that it visits.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mazewright {

/// Large blocks get huge pages where there are any: they spare most page faults, and most misses of the address cache.
inline void* allocateZeroed(std::size_t bytes)
{
    void* const block = std::calloc(bytes, 1);
    if (!block)
        throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    void* aligned = block;
    if (bytes >= 4 * hugePage && std::align(hugePage, hugePage, aligned, bytes))
        madvise(aligned, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return block;
}

template <class T>
    requires std::is_trivially_copyable_v<T>
class ZeroedArray
{
public:
    ZeroedArray() = default;

    /// `margin` more elements may be read before the first and after the last.
    explicit ZeroedArray(std::size_t size, std::size_t margin = 0)
        : m_memory(static_cast<T*>(allocateZeroed((size + 2 * margin + 1) * sizeof(T)))),
          m_first(m_memory.get() + margin)
    {}

    T* data() { return m_first; }
    const T* data() const { return m_first; }
    T& operator[](std::ptrdiff_t index) { return m_first[index]; }
    const T& operator[](std::ptrdiff_t index) const { return m_first[index]; }

private:
    struct Free
    {
        void operator()(T* memory) const { std::free(memory); }
    };

    std::unique_ptr<T, Free> m_memory;
    T* m_first = nullptr;
};

} // namespace mazewright
