"""Reads a stored game back from the bytes that packing.py wrote."""

import struct

from micropython import const

from gyges_core.board import PASS, SQUARES, THREE_GOALS, IllegalError, Move, goal_of
from gyges_core.game import Game
from gyges_core.levels import HIGHEST, LOWEST
from gyges_core.placement import Placement
from gyges_core.position import Position

from .match import ALTERNATING, STUDY, Match
from .move_codes import unpack_move
from .packing import AGREED, CELLS, HEAD, OPTIONS, RESIGNED, STATE, TICK
from .saves import EMBLEMS

if False:  # for the type checker
    from .saves import Saves

_HEAD_SIZE = const(5)


def open_match(saves: "Saves", entry: int, moves: bool = True) -> Match:
    """Raises GygesError if the game is damaged. Without its `moves` it opens far sooner."""
    match = unpack_match(saves.journal.get(entry), moves)
    match.emblems = saves.table(entry + EMBLEMS, 2)
    return match


def unpack_match(data: memoryview, moves: bool = True) -> Match:
    if len(data) <= _HEAD_SIZE:
        raise IllegalError("a stored game is cut short")
    flags, level, minutes, increment = struct.unpack_from(HEAD, data)
    kind, rules, setup, warned, even, counts, placing, shortened, staked = _split(OPTIONS, flags)
    opening, data = _unpack_position(data[_HEAD_SIZE:], rules)
    match = Match(opening, level, kind, setup)
    match.warned, match.even, match.counts = warned, bool(even), bool(counts)
    match.staked = bool(staked)
    match.set_clock(minutes, increment)
    if shortened:
        start, data = _unpack_position(data, rules)
        match.game = Game(start)
        match.game.earlier, data = int.from_bytes(bytes(data[:2]), "little"), data[2:]
    end = len(data) - (6 if minutes else 2)
    if end < 0 or end % 2 or kind > STUDY or not (level == 0 or LOWEST <= level <= HIGHEST):
        raise IllegalError("a stored game is of no known kind")
    if minutes:
        match.left = [ticks * TICK for ticks in struct.unpack_from("<HH", data, end)]
    undone, ending, side, result, helped = _split(STATE, data[-2] | data[-1] << 8)
    match.result, match.helped = result - 1 if result else None, bool(helped)
    game = match.game
    if placing:
        match.placement = Placement(opening.turn, setup == ALTERNATING, rules)
        for at in range(0, end, 2):
            match.placement.place(data[at], data[at + 1])
        match.settle_rows()
    elif not moves:
        game.earlier += end // 2 - undone  # so that it can still tell how long it is
    else:
        for at in range(0, end, 2):
            push_stored(game, unpack_move(data[at] | data[at + 1] << 8))
        game.seek(game.length - undone)
        if ending == AGREED:
            game.agree_draw()
        elif ending:
            (game.resign if ending == RESIGNED else game.lose_on_time)(side)
    return match


def push_stored(game: Game, move: Move) -> None:
    """Checks only that a move fits the board. That is quick, and the checksum vouches for more."""
    position, (start, end, drop) = game.position, move
    cells = position.cells
    if move == PASS:
        fits = True
    elif not position.rings(start) or end == start:
        fits = False
    elif end >= SQUARES:
        fits = end == goal_of(position.turn) and drop is None
    elif drop is None:
        fits = not cells[end]
    else:
        fits = bool(cells[end] and drop < SQUARES and (drop == start or not cells[drop]))
    if not fits or position.winner is not None:
        raise IllegalError("a stored move does not fit the board")
    game.push_trusted(move)


def _unpack_position(data: memoryview, rules: int) -> "tuple[Position, memoryview]":
    """The position at the start of `data`, and the rest."""
    size = 18 if rules & THREE_GOALS else 10
    head = bytes(data[:size]) + bytes(18)
    cells = [rings for byte in head[:9] for rings in _split(CELLS, byte)]
    return Position(cells, head[9], rules, head[10:16], head[16:18]), data[size:]


def _split(widths: "tuple[int, ...]", number: int) -> "list[int]":
    fields = []
    for width in widths:
        fields.append(number & (1 << width) - 1)
        number >>= width
    return fields
