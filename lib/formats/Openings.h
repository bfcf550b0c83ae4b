// A maze without markers is entered and left through the two openings in its border.
#pragma once

#include "formats/Format.h"

namespace mazewright {

/// Does nothing to a maze that has a marker, or any other number of doors.
void markDoors(Import& import);

} // namespace mazewright
