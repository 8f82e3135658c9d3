"""The ready-made handhelds, read from their files by the code that reads them on the board."""

import os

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


def wiring_of(name: str) -> Wiring:
    return parse(file_of(name), pins=EVERY_PIN)
