// A byte for each cell, kept in bands of rows that copies share until one of them writes. A snapshot thus costs a
// pointer for each band, and bands that were never written are all one band of zeros.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace mazewright {

class Plane
{
public:
    Plane(int width, int rowCount);

    const std::uint8_t* row(int index) const { return m_bands[index >> m_shift]->data() + offsetOf(index); }
    /// Valid until the plane is next copied.
    std::uint8_t* editRow(int index) { return editBand(index >> m_shift).data() + offsetOf(index); }
    /// Like writing to editRow(), but leaves the band shared if nothing changes.
    void setRow(int index, std::span<const std::uint8_t> bytes);

    /// Every bit that is set in any cell.
    std::uint8_t usedBits() const;
    std::uint8_t largest() const;

    bool operator==(const Plane& other) const;

private:
    friend class PlaneDiff;
    using Band = std::vector<std::uint8_t>;

    int offsetOf(int row) const { return (row & ((1 << m_shift) - 1)) * m_width; }
    Band& editBand(int index);
    template <class Combine>
    std::uint8_t fold(Combine combine) const;

    int m_width;
    int m_shift = 0; ///< A band has 2^m_shift rows.
    std::vector<std::shared_ptr<Band>> m_bands;
};

} // namespace mazewright
