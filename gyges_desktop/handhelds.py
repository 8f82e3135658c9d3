"""The ready-made handhelds, read from their files by the code that reads them on the board."""

import os
import tomllib

from gyges_pocket.device.discovery.handheld import (
    file_of,
    handheld_names,
    nearest_handheld,
)
from gyges_pocket.device.discovery.pins import EVERY_PIN
from gyges_pocket.device.discovery.settings_file import parse
from gyges_pocket.device.discovery.wiring import Wiring

from .errors import UserError

DEFAULT = "pico-oled"


def names() -> list[str]:
    return handheld_names(os.listdir)


def asked_for(text: str) -> str:
    name = nearest_handheld(text, names())
    if not name:
        raise UserError(f"there is no handheld '{text}'; there are {', '.join(names())}")
    return name


def wiring_of(name: str | None) -> Wiring:
    return parse(file_of(name or DEFAULT), pins=EVERY_PIN)


def fact(name: str | None, key: str) -> str:
    """A line of its file that is not a setting, such as USB; or nothing."""
    return str(tomllib.loads(file_of(name or DEFAULT).decode()).get(key, ""))
