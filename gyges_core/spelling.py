"""Spells squares, boards and moves. reading.py reads them back."""

from .board import PASS, SQUARES, WAITING

if False:  # for the type checker
    from .board import Move
    from .position import Position

__all__ = ("square_name", "format_board", "format_move")


def square_name(square: int) -> str:
    return "SN"[square - SQUARES] if square >= SQUARES else f"{square // 6 + 1}{square % 6 + 1}"


def format_board(cells: bytes) -> str:
    rows = [cells[first : first + 6] for first in range(30, -6, -6)]
    return "/".join("".join(".123"[rings] for rings in row) for row in rows)


def format_move(position: "Position", move: "Move", route: "list[int] | None" = None) -> str:
    """A legal move with all its bounces, along `route` or else a shortest one."""
    if move == PASS:
        return "pass"
    start, end, drop = move
    text = square_name(start) if start < SQUARES else "SN"[position.turn] + str(start - WAITING)
    for square in position.bounces(route or position.route(move)):
        text += "-" + square_name(square)
    if drop is None:
        return f"{text}-{square_name(end)}"
    return f"{text}x{square_name(end)}={square_name(drop)}"
