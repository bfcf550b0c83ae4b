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
    {
        std::size_t bytes = (size + 2 * margin + 2) * sizeof(T);
        void* first = allocateZeroed(bytes);
        m_memory.reset(first);
        m_first = static_cast<T*>(std::align(alignof(T), sizeof(T), first, bytes)) + margin;
    }

    T* data() { return m_first; }
    const T* data() const { return m_first; }
    T& operator[](std::ptrdiff_t index) { return m_first[index]; }
    const T& operator[](std::ptrdiff_t index) const { return m_first[index]; }

    /// Asks for an element that may soon be needed, without waiting for it.
    void prefetch([[maybe_unused]] std::ptrdiff_t index) const
    {
#ifdef __GNUC__
        __builtin_prefetch(m_first + index);
#endif
    }

private:
    struct Free
    {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> m_memory;
    T* m_first = nullptr;
};

} // namespace mazewright
