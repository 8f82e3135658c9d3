"""What the players are called, and which faces are theirs."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.storage.match import Match


# The saves know each by its place. The rival plays at the player's own strength.
OPPONENTS = (
    "name.child",
    "name.novice",
    "name.casual",
    "name.keen",
    "name.club",
    "name.master",
    "name.friend",
    "name.rival",
)
FRIEND, RIVAL = 6, 7
SIDES = ("name.south", "name.north")
RULE_NAMES = ("rule_set.full", "rule_set.beginner", "rule_set.full_3", "rule_set.beginner_3")
EMBLEM_NAMES = (
    "",
    "emblem.cat",
    "emblem.fox",
    "emblem.owl",
    "emblem.bee",
    "emblem.moon",
    "emblem.key",
)

# Places in tools/art/faces.txt, after the opponents. The player's is that of a friend.
TROPHY, SCALES = 8, 9
_SOUTH_FACE = const(10)  # and then North's, and the emblems


def emblem_face(side: int, emblem: int) -> int:
    emblem %= len(EMBLEM_NAMES)
    return _SOUTH_FACE + (emblem + 1 if emblem else side)


def face_of(match: Match, side: int) -> int:
    if not match.level:
        return emblem_face(side, match.emblems[side])
    return opponent_of(match) if side == NORTH else FRIEND


def _friend_key(side: int, emblem: int) -> str:
    return EMBLEM_NAMES[emblem % len(EMBLEM_NAMES)] or SIDES[side]


def friend_name(side: int, emblem: int) -> str:
    return words(_friend_key(side, emblem))


def opponent_of(match: Match) -> int:
    return RIVAL if match.even else match.level // 10 - 1


def name_key(match: Match, side: int) -> str:
    if not match.level:
        return _friend_key(side, match.emblems[side])
    return OPPONENTS[opponent_of(match)] if side == NORTH else "name.you"


def name_of(match: Match, side: int) -> str:
    return words(name_key(match, side))
