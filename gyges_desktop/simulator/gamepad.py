"""Which of the six buttons the gamepads hold. A stick does as the pad of directions does."""

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
}
_AXES = {0: ("LEFT", "RIGHT"), 1: ("UP", "DOWN")}
_TILTED = 0.5
_PRESSES = pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN
_RELEASES = pygame.CONTROLLERBUTTONUP, pygame.JOYBUTTONUP
_NAMED = _PRESSES[0], _RELEASES[0]


class Gamepads:
    """SDL names the buttons of most. Of any other, the first two are taken for A and B."""

    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._sticks: dict[int, object] = {}  # each sends events only while it is open
        self._named: dict[int, object] = {}
        self._holding: dict[
            tuple[int, str, int], str
        ] = {}  # by a gamepad, a kind of part, and which

    @property
    def held(self) -> set[str]:
        return set(self._holding.values()) - {""}

    def take(self, event: pygame.event.Event) -> None:
        pad = event.dict.get("instance_id", 0)
        if event.type == pygame.JOYDEVICEADDED:
            stick = pygame.joystick.Joystick(event.device_index)
            self._sticks[stick.get_instance_id()] = stick
            if controller.is_controller(event.device_index):
                self._named[stick.get_instance_id()] = controller.Controller(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._holding = {part: name for part, name in self._holding.items() if part[0] != pad}
        elif event.type == pygame.JOYAXISMOTION:
            self._tilt(pad, "stick", event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            self._tilt(pad, "hat", 0, event.value[0])
            self._tilt(pad, "hat", 1, -event.value[1])
        elif event.type in _PRESSES + _RELEASES and (
            pad not in self._named or event.type in _NAMED
        ):
            name = _BUTTONS.get(event.button, "") if event.type in _PRESSES else ""
            self._holding[pad, "button", event.button] = name

    def _tilt(self, pad: int, part: str, axis: int, value: float) -> None:
        if axis in _AXES:
            self._holding[pad, part, axis] = _AXES[axis][value > 0] if abs(value) > _TILTED else ""
