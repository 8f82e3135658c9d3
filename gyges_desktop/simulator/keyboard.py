"""Which key presses which button, or gives which command to the window."""

import pygame

# Each key's name in pygame. Its place on an American keyboard has the same name.
_KEYS = {
    "UP": "UP KP_8",
    "DOWN": "DOWN KP_2",
    "LEFT": "LEFT KP_4",
    "RIGHT": "RIGHT KP_6",
    "A": "a z RETURN KP_ENTER SPACE",
    "B": "b x ESCAPE BACKSPACE",
    "fill": "F11 f",
    "help": "F1 h",
    "board": "F2 v",
}
_MEANINGS = {name: meaning for meaning, names in _KEYS.items() for name in names.split()}
_BY_SIGN = {getattr(pygame, "K_" + name): meaning for name, meaning in _MEANINGS.items()}
_BY_PLACE = {getattr(pygame, "KSCAN_" + key.upper()): what for key, what in _MEANINGS.items()}
_COMMAND_PLACES = {pygame.KSCAN_Z: pygame.K_z, pygame.KSCAN_Y: pygame.K_y}


def meaning_of(event: pygame.event.Event) -> str:
    """A button, a command or nothing: by the key's sign, or in any other script its place."""
    if event.dict.get("mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _command_of(event)
    return _BY_SIGN.get(event.key) or _BY_PLACE.get(event.scancode, "")


def _command_of(event: pygame.event.Event) -> str:
    """Of a key with Ctrl or Cmd: "undo", "redo" or nothing."""
    sign = event.key if 0 < event.key < 128 else _COMMAND_PLACES.get(event.scancode)
    if sign == pygame.K_z:
        return "redo" if event.mod & pygame.KMOD_SHIFT else "undo"
    return "redo" if sign == pygame.K_y else ""
