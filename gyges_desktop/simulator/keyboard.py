"""Which key presses which button."""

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
}
_MEANINGS = {name: meaning for meaning, names in _KEYS.items() for name in names.split()}
_BY_SIGN = {getattr(pygame, "K_" + name): meaning for name, meaning in _MEANINGS.items()}
_BY_PLACE = {getattr(pygame, "KSCAN_" + key.upper()): what for key, what in _MEANINGS.items()}


def meaning_of(event: pygame.event.Event) -> str:
    """A button, "fill", "help" or nothing: by the key's sign, or in any other script its place."""
    return _BY_SIGN.get(event.key) or _BY_PLACE.get(event.scancode, "")
