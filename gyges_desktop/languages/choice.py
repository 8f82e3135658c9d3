"""Which language a handheld starts in: the one that was asked for, or this PC's."""

import contextlib
import locale
import os
import warnings

from gyges_desktop.errors import UserError
from gyges_pocket.device.settings_file import nearest_language
from gyges_pocket.words import ENGLISH

from .binary import compiled, is_sound
from .catalogue import codes


def asked_for(name: str) -> str:
    code = nearest_language(name, codes())
    if not code:
        raise UserError(f"there is no language '{name}'; there are {', '.join(codes())}")
    compiled(code)  # so that a translator's slip is told now, and in one line
    return code


def of_this_pc() -> str:
    """The first that the game has, of those that the PC lists; or else English."""
    names = [name.partition(".")[0] for name in os.environ.get("LANGUAGE", "").split(":") if name]
    # It was deprecated for a time, but alone asks Windows too, and needs no locale to be installed.
    with warnings.catch_warnings(action="ignore"), contextlib.suppress(ValueError):
        names = names or [locale.getdefaultlocale(("LC_ALL", "LC_MESSAGES", "LANG"))[0] or ""]
    found = filter(None, (nearest_language(name, codes()) for name in names))
    return next(filter(is_sound, found), ENGLISH)
