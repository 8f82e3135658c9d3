"""A match as bytes, which docs/formats.md draws, and back again.

What changes with each move comes last, since the journal writes only from the first byte that
differs.
"""

from __future__ import annotations

import struct

from micropython import const

from gyges_core.board import (
    HIGHEST_LEVEL,
    LOWEST_LEVEL,
    PASS,
    SOUTH,
    SQUARES,
    THREE_GOALS,
    WAITING,
    IllegalError,
    Move,
    goal_of,
    pack_cells,
    unpack_cells,
)
from gyges_core.game import AGREEMENT, TIME, Game
from gyges_core.position import Position

from .match import STUDY, Match
from .saves import EMBLEMS

if False:  # for the type checker
    from collections.abc import Iterator

    from .saves import Saves


# The widths in bits of the fields of a number, from its lowest bit up.
# Kind, rules, set-up, warned, even, counts, placing, shortened, staked.
_OPTIONS = const((2, 2, 2, 2, 1, 1, 1, 1, 1))
# Moves undone, how it was ended, by whom, the result + 1, helped.
_STATE = const((10, 2, 1, 2, 1))
_RESIGNED = const(1)
_AGREED = const(2)
_OUT_OF_TIME = const(3)

_HEAD = const("<HBBB")  # the options, the level, the clock's minutes and its increment
_TICK = const(100)  # milliseconds in a clock's unit
_MOST = const(0xFFFF)  # in two bytes


def join_fields(widths: tuple[int, ...], *fields: int) -> int:
    """Raises OverflowError, and so saves nothing, rather than let one spill into the next."""
    if len(fields) != len(widths):
        raise OverflowError("a save has no place for a field")
    number = shift = 0
    for width, value in zip(widths, fields):
        if not 0 <= value < 1 << width:
            raise OverflowError(f"{value} is too wide for a field of {width} bits in a save")
        number |= int(value) << shift
        shift += width
    return number


def _pack_position(position: Position) -> bytes:
    homes = position.homes + position.goals if position.rules & THREE_GOALS else b""
    return pack_cells(position.cells) + bytes((position.turn,)) + homes


def pack_match(match: Match) -> Iterator[bytes]:
    """A move at a time, so that a long game needs no large block of memory."""
    game = match.game
    yield _before_the_moves(match)
    for ply in range(game.length):
        yield struct.pack("<H", pack_move(game.move_at(ply)))
    yield _after_the_moves(match)


def packed_size(match: Match) -> int:
    return len(_before_the_moves(match)) + 2 * match.game.length + len(_after_the_moves(match))


def _before_the_moves(match: Match) -> bytes:
    game, placing = match.game, match.placed is not None
    options = (match.kind, match.opening.rules, match.setup, match.warned, match.even, match.counts)
    flags = join_fields(_OPTIONS, *(options + (placing, bool(game.earlier), match.staked)))
    data = struct.pack(_HEAD, flags, match.level, match.minutes, match.increment)
    data += _pack_position(match.opening)
    if game.earlier:
        data += _pack_position(game.start) + struct.pack("<H", min(game.earlier, _MOST))
    return data + (match.placed or b"")


def _after_the_moves(match: Match) -> bytes:
    game = match.game
    words = [min(_MOST, left // _TICK) for left in match.left] if match.minutes else []
    ending, side = _ending(game)
    result = 0 if match.result is None else match.result + 1
    words.append(join_fields(_STATE, game.length - game.ply, ending, side, result, match.helped))
    return struct.pack(f"<{len(words)}H", *words)


def _ending(game: Game) -> tuple[int, int]:
    """How the players ended a game, if they did, and who lost by it."""
    if game.resigned is not None:
        return _RESIGNED, game.resigned
    reason = game.reason()
    if reason == TIME:
        return _OUT_OF_TIME, game.outcome() == SOUTH
    return _AGREED if reason == AGREEMENT else 0, 0


_HEAD_SIZE = const(5)


def open_match(saves: Saves, entry: int, *, moves: bool = True) -> Match:
    """Raises GygesError if the game is damaged. Without its `moves` it opens far sooner."""
    match = unpack_match(saves.journal.get(entry), moves=moves)
    match.emblems = saves.table(entry + EMBLEMS, 2)
    return match


def unpack_match(data: memoryview, *, moves: bool = True) -> Match:
    if len(data) <= _HEAD_SIZE:
        raise IllegalError("a stored game is cut short")
    flags, level, minutes, increment = struct.unpack_from(_HEAD, data)
    kind, rules, setup, warned, even, counts, placing, shortened, staked = split_fields(
        _OPTIONS, flags
    )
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
    if (
        end < 0
        or end % 2
        or kind > STUDY
        or not (level == 0 or LOWEST_LEVEL <= level <= HIGHEST_LEVEL)
    ):
        raise IllegalError("a stored game is of no known kind")
    if minutes:
        match.left = [ticks * _TICK for ticks in struct.unpack_from("<HH", data, end)]
    undone, ending, side, result, helped = split_fields(_STATE, data[-2] | data[-1] << 8)
    match.result, match.helped = result - 1 if result else None, bool(helped)
    game = match.game
    if placing:
        match.placed = bytes(data[:end])
        match.keep(match.placement())
    elif not moves:
        game.earlier += end // 2 - undone  # so that it can still tell how long it is
    else:
        for at in range(0, end, 2):
            push_stored(game, unpack_move(data[at] | data[at + 1] << 8))
        game.seek(game.length - undone)
        if ending == _AGREED:
            game.agree_draw()
        elif ending:
            (game.resign if ending == _RESIGNED else game.lose_on_time)(side)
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


def _unpack_position(data: memoryview, rules: int) -> tuple[Position, memoryview]:
    """The position at the start of `data`, and the rest."""
    size = 18 if rules & THREE_GOALS else 10
    head = bytes(data[:size]) + bytes(18)
    return Position(unpack_cells(head), head[9], rules, head[10:16], head[16:18]), data[size:]


def split_fields(widths: tuple[int, ...], number: int) -> list[int]:
    fields = []
    for width in widths:
        fields.append(number & (1 << width) - 1)
        number >>= width
    return fields


_PASS = const(0xFFFF)
_ENDS = SQUARES + 2
_NO_DROP = SQUARES


def pack_move(move: Move) -> int:
    start, end, drop = move
    if move == PASS:
        return _PASS
    if start > WAITING + 3 or end >= _ENDS or (drop or 0) >= _NO_DROP:
        raise OverflowError(f"{move} is too wide for a save")
    return int((start * _ENDS + end) * (_NO_DROP + 1) + (_NO_DROP if drop is None else drop))


def unpack_move(word: int) -> Move:
    if word == _PASS:
        return PASS
    word, drop = divmod(word, _NO_DROP + 1)
    return Move(word // _ENDS, word % _ENDS, None if drop == _NO_DROP else drop)
