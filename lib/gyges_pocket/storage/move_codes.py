"""A move as it is stored: in one number of two bytes."""

from micropython import const

from gyges_core.board import PASS, SQUARES, Move

__all__ = ("pack_move", "unpack_move")

_PASS = const(0xFFFF)
_ENDS = SQUARES + 2
_NO_DROP = SQUARES


def pack_move(move: Move) -> int:
    start, end, drop = move
    if move == PASS:
        return _PASS
    return int((start * _ENDS + end) * (_NO_DROP + 1) + (_NO_DROP if drop is None else drop))


def unpack_move(word: int) -> Move:
    if word == _PASS:
        return PASS
    word, drop = divmod(word, _NO_DROP + 1)
    return Move(word // _ENDS, word % _ENDS, None if drop == _NO_DROP else drop)
