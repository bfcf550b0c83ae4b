#include "editor/widgets/Broadcast.h"

namespace mazewright {

Broadcast* Broadcast::instance()
{
    static Broadcast broadcast;
    return &broadcast;
}

} // namespace mazewright
