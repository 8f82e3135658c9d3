"""Which language a handheld starts in: the one that was asked for, or this PC's."""

import contextlib
import locale
import warnings

from gyges_desktop.errors import UserError
from gyges_pocket.device.settings_file import nearest_language
from gyges_pocket.words import ENGLISH

from .catalogue import codes


def asked_for(name: str) -> str:
    code = nearest_language(name, codes())
    if not code:
        raise UserError(f"there is no language '{name}'; there are {', '.join(codes())}")
    return code


def of_this_pc() -> str:
    """English, if the game does not have it."""
    name = None
    # It was deprecated for a time, but alone asks Windows too, and needs no locale to be installed.
    with warnings.catch_warnings(action="ignore"), contextlib.suppress(ValueError):
        name = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))[0]
    return nearest_language(name or "", codes()) or ENGLISH
