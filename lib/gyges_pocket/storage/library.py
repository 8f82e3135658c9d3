"""Keeps games: one in progress of each kind, and the latest finished; and the help they get."""

from __future__ import annotations

from micropython import const

from gyges_pocket.device.spare import SECTOR

from .match import FRIENDS_GAME, OPPONENT_GAME
from .packing import pack_match, packed_size
from .saves import CARE, EMBLEMS, FINISHED, IN_PROGRESS, SHELF, WARNINGS, removal, table_change

if False:  # for the type checker
    from .journal import Change
    from .match import Match
    from .saves import Saves


LONGEST_GAME = const(700)  # moves; one that grows longer gives up its oldest, down to KEPT_MOVES
KEPT_MOVES = const(300)

_FULL = const(3500)  # bytes of the sector that entries may take; the log needs the rest
_ROOM_FOR_A_GAME = const(560)  # 50 moves. With less, compact before a game and not in it.
_LONG_LOG = const(1700)  # bytes, beyond which reading it would hold up the title


def begin(saves: Saves, match: Match) -> None:
    journal = saves.journal
    journal.put(_with_emblems(_changes(saves, match, finished=False), match))
    if journal.room < max(_ROOM_FOR_A_GAME, SECTOR - journal.size - _LONG_LOG):
        journal.compact()


def save(saves: Saves, match: Match) -> None:
    """Keeps a game in progress, which becomes the last played."""
    saves.journal.put(_changes(saves, match, finished=False))


def note_help(saves: Saves, match: Match) -> None:
    """A rated game in which the player takes help can lose points, but win none."""
    if match.rated:
        match.helped = match.staked = True
        save(saves, match)


def shelve(saves: Saves, match: Match, along: list[Change]) -> None:
    """Moves a game that has ended to the finished ones, and makes other changes with that."""
    match.result = match.game.outcome()
    saves.journal.put(_with_emblems(_changes(saves, match, finished=True), match) + along)


def _with_emblems(changes: list[Change], match: Match) -> list[Change]:
    """They go before the game, which is the last change, so that its moves are quick to add."""
    emblems = match.emblems if any(match.emblems) else ()
    return changes[:-1] + [table_change(changes[-1][0] + EMBLEMS, emblems), changes[-1]]


def _changes(saves: Saves, match: Match, *, finished: bool) -> list[Change]:
    """To make room, the oldest finished games go first, and then this one's oldest moves."""
    journal, entry = saves.journal, IN_PROGRESS + match.kind
    if match.game.length > LONGEST_GAME:
        match.game.shorten(KEPT_MOVES)
    over = journal.size + packed_size(match) - len(journal.get(entry)) - _FULL
    shelf = saves.finished() if finished or over > 0 else []
    changes: list[Change] = []
    while shelf and (over > 0 or len(shelf) + finished > SHELF):
        over -= len(journal.get(shelf[-1]))
        changes += removal(shelf.pop())
    if over > 0:
        match.game.shorten(KEPT_MOVES)
    if finished:
        changes += removal(entry)
        entry = min(key for key in range(FINISHED, FINISHED + SHELF) if key not in shelf)
    return changes + [(entry, pack_match(match))]


# The coach's help is saved as two numbers. WARNINGS is 1 for ALWAYS. CARE gains one for each threat
# that the player stops, and loses two for each missed. From RETIRED on, AT_FIRST reads as OFF.
OFF, AT_FIRST, ALWAYS = range(3)
RETIRED = const(6)  # the CARE at which nothing more is pointed out

_COACHED_LEVEL = const(30)  # the highest against which a player is coached AT_FIRST


def coach_setting(saves: Saves) -> int:
    return ALWAYS if saves.get(WARNINGS) else AT_FIRST if saves.get(CARE) < RETIRED else OFF


def set_coach(saves: Saves, value: int) -> None:
    saves.set(WARNINGS, int(value == ALWAYS))
    saves.set(CARE, RETIRED if value == OFF else 0)


def coach_for(saves: Saves, match: Match, side: int) -> int:
    if match.kind == FRIENDS_GAME:
        return ALWAYS if match.warned >> side & 1 else OFF
    early = match.kind == OPPONENT_GAME and match.level <= _COACHED_LEVEL and not match.even
    value = coach_setting(saves)
    return value if early or value == ALWAYS else OFF
