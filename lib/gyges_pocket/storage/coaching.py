"""The Coach setting, and how much help it gives in a game.

The player chooses OFF, AT_FIRST or ALWAYS, and the saves hold that as two numbers. WARNINGS is 1
for ALWAYS. CARE goes up by one for each threat that the player stops, and down by two for each that
they miss. Once it reaches RETIRED they need no more help, and AT_FIRST reads as OFF.
"""

from __future__ import annotations

from micropython import const

from .match import FRIENDS_GAME, OPPONENT_GAME
from .saves import CARE, WARNINGS

if False:  # for the type checker
    from .match import Match
    from .saves import Saves

OFF, AT_FIRST, ALWAYS = range(3)
RETIRED = const(6)  # the CARE at which nothing more is pointed out

_HIGHEST_LEVEL = const(30)  # against which a player is coached AT_FIRST


def coach_setting(saves: Saves) -> int:
    return ALWAYS if saves.get(WARNINGS) else AT_FIRST if saves.get(CARE) < RETIRED else OFF


def set_coach(saves: Saves, value: int) -> None:
    saves.set(WARNINGS, int(value == ALWAYS))
    saves.set(CARE, RETIRED if value == OFF else 0)


def coach_for(saves: Saves, match: Match, side: int) -> int:
    if match.kind == FRIENDS_GAME:
        return ALWAYS if match.warned >> side & 1 else OFF
    early = match.kind == OPPONENT_GAME and match.level <= _HIGHEST_LEVEL and not match.even
    value = coach_setting(saves)
    return value if early or value == ALWAYS else OFF
