"""Writes a match as bytes, which docs/formats.md draws. unpacking.py reads them back.

What changes with each move comes last, since the journal writes only from the first byte that
differs.
"""

import struct

from micropython import const

from gyges_core.board import SOUTH, SQUARES, THREE_GOALS
from gyges_core.game import AGREEMENT, TIME

from .move_codes import pack_move

if False:  # for the type checker
    from collections.abc import Iterator

    from gyges_core.game import Game
    from gyges_core.position import Position

    from .match import Match

# The widths in bits of the fields of a number, from its lowest bit up.
# Kind, rules, set-up, warned, even, counts, placing, shortened, staked.
OPTIONS = (2, 2, 2, 2, 1, 1, 1, 1, 1)
STATE = (10, 2, 1, 2, 1)  # moves undone, how it was ended, by whom, the result + 1, helped
CELLS = (2, 2, 2, 2)
RESIGNED, AGREED, OUT_OF_TIME = range(1, 4)

HEAD = "<HBBB"  # the options, the level, the clock's minutes and its increment
TICK = const(100)  # milliseconds in a clock's unit
_MOST = const(0xFFFF)  # in two bytes


def _join(widths: "tuple[int, ...]", *fields: int) -> int:
    number = shift = 0
    for width, value in zip(widths, fields):
        number |= int(value) << shift
        shift += width
    return number


def _pack_position(position: "Position") -> bytes:
    cells = position.cells
    board = bytes([_join(CELLS, *cells[at : at + 4]) for at in range(0, SQUARES, 4)])
    homes = position.homes + position.goals if position.rules & THREE_GOALS else b""
    return board + bytes((position.turn,)) + homes


def pack_match(match: "Match") -> "Iterator[bytes]":
    """A move at a time, so that a long game needs no large block of memory."""
    game = match.game
    yield _before_the_moves(match)
    for ply in range(game.length):
        yield struct.pack("<H", pack_move(game.move_at(ply)))
    yield _after_the_moves(match)


def packed_size(match: "Match") -> int:
    return len(_before_the_moves(match)) + 2 * match.game.length + len(_after_the_moves(match))


def _before_the_moves(match: "Match") -> bytes:
    game, placement = match.game, match.placement
    options = (match.kind, match.opening.rules, match.setup, match.warned, match.even, match.counts)
    flags = _join(OPTIONS, *(options + (bool(placement), bool(game.earlier), match.staked)))
    data = struct.pack(HEAD, flags, match.level, match.minutes, match.increment)
    data += _pack_position(match.opening)
    if game.earlier:
        data += _pack_position(game.start) + struct.pack("<H", min(game.earlier, _MOST))
    if placement:
        for square in placement.placed:
            data += bytes((square, placement.cells[square]))
    return data


def _after_the_moves(match: "Match") -> bytes:
    game = match.game
    words = [min(_MOST, left // TICK) for left in match.left] if match.minutes else []
    ending, side = _ending(game)
    result = 0 if match.result is None else match.result + 1
    words.append(_join(STATE, game.length - game.ply, ending, side, result, match.helped))
    return struct.pack(f"<{len(words)}H", *words)


def _ending(game: "Game") -> "tuple[int, int]":
    """How the players ended a game, if they did, and who lost by it."""
    if game.resigned is not None:
        return RESIGNED, game.resigned
    reason = game.reason()
    if reason == TIME:
        return OUT_OF_TIME, game.outcome() == SOUTH
    return AGREED if reason == AGREEMENT else 0, 0
