"""The languages beside the player's: which are on the drive, and English for the console."""

from __future__ import annotations

from gyges_pocket import TEXT

from .words import COMPILED, ENGLISH, Words

if False:  # for the type checker
    from typing import Any


def installed_languages(firmware: Any) -> list[str]:
    """The codes of those on the drive."""
    names = [name for name in firmware.os.listdir(TEXT[:-1]) if name[0] != "."]
    return sorted([name[: -len(COMPILED)] for name in names if name.endswith(COMPILED)])


def in_english(firmware: Any, facts: list[tuple[str, dict[str, Any]]]) -> list[str]:
    """For the console. Each is given as a key and its places."""
    english = Words()
    english.open(firmware, ENGLISH)
    texts = [english(key, **places) for key, places in facts]
    english.close()
    return texts
