"""All that outlives the power switch, and the key under which each part is kept.

Settings and the list of games are here, since the title needs them. library.py keeps a game, and
packing.py reads one. What the player has achieved is in progress.py and mistakes.py.
Every change is in nvm by the time that its method returns.
"""

from __future__ import annotations

import struct

from micropython import const

from .journal import VERSION, Journal

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_pocket.device.spare import Spare

    from .journal import Change

# These numbers are part of the save format: add to the end, and never reuse one.
SETTINGS, RESULTS, LESSONS, PUZZLES, RATING, PUZZLE_RATING, SERIES, WIRING, LANGUAGE = range(1, 10)
(
    WELCOMED,
    BRIGHTNESS,
    MUTED,
    WARNINGS,
    KEEP_STILL,
    OPPONENT,
    RULES,
    SETUP,
    SOUTH_ROW,
    NORTH_ROW,
    FIRST,
    _,
    CLOCK,
    HANDICAP,
    CARE,
    SOUTH_EMBLEM,
    NORTH_EMBLEM,
    SERIES_LENGTH,
    HALF_TIME,
    PUZZLE_KIND,
    TAUGHT_LANDINGS,
    UNAIDED,
    WORDS_MET,
) = range(23)

# A game's key is called its *entry*.
IN_PROGRESS = const(32)  # + its kind
FINISHED = const(40)  # + a place on the shelf
SHELF = const(15)  # finished games
NOTES = const(16)  # + a finished game's entry: what its review found
EMBLEMS = const(64)  # + any game's entry: those of its two players


def table_change(key: int, numbers: Sequence[int]) -> Change:
    """For the journal. A table's numbers are from 0 to 65,535."""
    return key, (struct.pack(f"<{len(numbers)}H", *numbers),)


def removal(entry: int) -> list[Change]:
    """For the journal: a game goes, with its emblems and its notes."""
    keys = (0, EMBLEMS, NOTES) if entry >= FINISHED else (0, EMBLEMS)
    return [(entry + key, ()) for key in keys]


class Saves:
    def __init__(self, nvm: Any, spare: Spare | None = None) -> None:
        self.journal = Journal(nvm, spare)
        self._open()

    def reload(self) -> None:
        """Reads nvm again, forgetting any change that failed half-way."""
        self.journal.load()
        self._open()

    def _open(self) -> None:
        found = self.journal.found
        # Until an older save is migrated, and while a newer one is there, nothing is saved.
        self.older, self.newer = 0 < found < VERSION, found > VERSION
        self.damaged = found < 0 or self.journal.flawed
        self._settings = self.table(SETTINGS)

    def get(self, setting: int) -> int:
        """0 until it is set."""
        return self._settings[setting] if setting < len(self._settings) else 0

    def set(self, setting: int, value: int) -> None:
        if value != self.get(setting):
            self._settings += [0] * (setting + 1 - len(self._settings))
            self._settings[setting] = value
            self.put_table(SETTINGS, self._settings)

    def brightness(self) -> int:
        """From 0 to 3. It is stored so that a new handheld's 0 stands for the usual, 2."""
        return self.get(BRIGHTNESS) % 4 ^ 2

    def set_brightness(self, step: int) -> None:
        self.set(BRIGHTNESS, step ^ 2)

    def table(self, key: int, least: int = 0) -> list[int]:
        """An entry's numbers, and then zeros until there are `least`."""
        data = self.journal.get(key)
        count = len(data) // 2
        return list(struct.unpack_from(f"<{count}H", data)) + [0] * (least - count)

    def put_table(self, key: int, numbers: Sequence[int]) -> None:
        self.journal.put([table_change(key, numbers)])

    def in_progress(self) -> list[int]:
        """The entries of those games, the latest first."""
        return self._between(IN_PROGRESS, FINISHED)

    def finished(self) -> list[int]:
        return self._between(FINISHED, FINISHED + SHELF)

    def _between(self, first: int, end: int) -> list[int]:
        return [key for key in reversed(self.journal.keys()) if first <= key < end]

    def drop(self, entry: int) -> None:
        self.journal.put(removal(entry))

    def language(self) -> str:
        """The code of the one that the player has chosen, if they have."""
        return str(bytes(self.journal.get(LANGUAGE)), "utf-8")

    def set_language(self, code: str) -> None:
        self.journal.put([(LANGUAGE, [code.encode()])])

    def wiring(self) -> bytes:
        return bytes(self.journal.get(WIRING))

    def remember_wiring(self, learned: bytes) -> None:
        if learned != self.wiring():
            self.journal.put([(WIRING, [learned])])
