"""The maker's settings.toml, checked by the code that reads it on the board."""

from pathlib import Path

from gyges_desktop.errors import UserError
from gyges_pocket.device.discovery.settings_file import parse
from gyges_pocket.device.discovery.wiring import LARGEST_FILE
from gyges_pocket.device.installed import SETTINGS_FILE

from .template import TEMPLATE

_PINS_OF_ANY_BOARD = range(48)


def settings_template() -> bytes:
    return TEMPLATE.encode()


def read_settings(file: Path, pico: bool = True) -> bytes:
    """Its first bytes, enough to tell whether it is too large. Prints what is wrong in it."""
    with file.open("rb") as stream:
        content = stream.read(LARGEST_FILE + 1)
    for problem in parse(content, pins=() if pico else _PINS_OF_ANY_BOARD).problems:
        print(f"Warning: {SETTINGS_FILE}: {problem}")
    return content


def settings_to_carry(file: Path | None) -> bytes:
    content = read_settings(file) if file else settings_template()
    if len(content) > LARGEST_FILE:
        raise UserError(f"{file} is too large to be a {SETTINGS_FILE}")
    return content
