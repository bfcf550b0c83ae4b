#include "editor/play/Gamepad.h"

#include "search/Solution.h"

#ifdef MAZEWRIGHT_GAMEPAD
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace mazewright {

#ifdef MAZEWRIGHT_GAMEPAD

Gamepad::Gamepad()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window here.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepad::~Gamepad()
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input Gamepad::read()
{
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(m_opened);
    if (pad && !SDL_GameControllerGetAttached(pad))
        SDL_GameControllerClose(std::exchange(pad, nullptr));
    for (int device = 0; !pad && device < SDL_NumJoysticks(); ++device) {
        pad = SDL_IsGameController(device) ? SDL_GameControllerOpen(device) : nullptr;
        m_opened = SDL_JoystickGetDeviceInstanceID(device);
    }
    if (!pad)
        return {};

    const auto button = [pad](SDL_GameControllerButton which) { return int(SDL_GameControllerGetButton(pad, which)); };
    const auto axis = [pad](SDL_GameControllerAxis which) { return SDL_GameControllerGetAxis(pad, which) / 32768.0; };
    const Point stick{axis(SDL_CONTROLLER_AXIS_LEFTX) + button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                          button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                      axis(SDL_CONTROLLER_AXIS_LEFTY) + button(SDL_CONTROLLER_BUTTON_DPAD_DOWN) -
                          button(SDL_CONTROLLER_BUTTON_DPAD_UP)};
    constexpr double deadZone = 0.3;
    return {.heading = distance({}, stick) > deadZone ? std::optional(headingOf({}, stick)) : std::nullopt,
            .crouch = button(SDL_CONTROLLER_BUTTON_B) != 0,
            .jump = button(SDL_CONTROLLER_BUTTON_A) != 0,
            .climb = button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) - button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)};
}

#else

Gamepad::Gamepad() = default;
Gamepad::~Gamepad() = default;

Input Gamepad::read()
{
    return {};
}

#endif

} // namespace mazewright
