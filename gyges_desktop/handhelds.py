"""The ready-made handhelds, read from their files by the code that reads them on the board."""

import tomllib

from gyges_pocket.device.settings_file import (
    file_of,
    handheld_names,
    nearest_handheld,
    parse,
)
from gyges_pocket.device.wiring import EVERY_PIN, Wiring

from .errors import UserError

DEFAULT = "pico-oled"


def names() -> list[str]:
    return handheld_names()


def asked_for(text: str) -> str:
    name = nearest_handheld(text)
    if not name:
        raise UserError(f"there is no handheld '{text}'; there are {', '.join(names())}")
    return name


def wiring_of(name: str | None) -> Wiring:
    return parse(file_of(name or DEFAULT), pins=EVERY_PIN).wiring


def fact(name: str | None, key: str) -> str:
    """A line of its file that is not a setting, such as USB; or nothing."""
    return str(tomllib.loads(file_of(name or DEFAULT).decode()).get(key, ""))
