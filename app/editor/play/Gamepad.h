// The first gamepad that is plugged in. In a build without SDL there never is one.
#pragma once

#include "play/Scene.h"

namespace mazewright {

class Gamepad
{
public:
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    Input read();

private:
    int m_opened = -1; ///< SDL's instance id.
};

} // namespace mazewright
