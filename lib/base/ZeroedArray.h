// A working array with a value for each cell. The system hands out zeroed pages on first touch, so a short search in a
// huge maze pays only for the part that it visits.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace mazewright {

template <class T>
    requires std::is_trivially_copyable_v<T>
class ZeroedArray
{
public:
    ZeroedArray() = default;

    /// `margin` more elements may be read before the first and after the last.
    explicit ZeroedArray(std::size_t size, std::size_t margin = 0)
        : m_memory(static_cast<T*>(std::calloc(size + 2 * margin + 1, sizeof(T))))
    {
        if (!m_memory)
            throw std::bad_alloc();
        m_first = m_memory.get() + margin;
    }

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
