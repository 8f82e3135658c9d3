"""Writes squares, boards, moves and whole games. reading.py reads them back."""

from .board import BEGINNER, PASS, SIDE_NAMES, THREE_GOALS, WAITING, Move
from .game import Game
from .position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def square_name(square: int) -> str:
    return "SN"[square - 36] if square >= 36 else f"{square // 6 + 1}{square % 6 + 1}"


def format_board(cells: bytes) -> str:
    rows = [cells[first : first + 6] for first in range(30, -6, -6)]
    return "/".join("".join(".123"[rings] for rings in row) for row in rows)


def format_move(position: Position, move: Move, route: "list[int] | None" = None) -> str:
    """A legal move with all its bounces, along `route` or else a shortest one."""
    if move == PASS:
        return "pass"
    start, end, drop = move
    text = square_name(start) if start < 36 else "SN"[position.turn] + str(start - WAITING)
    for square in position.bounces(route or position.route(move)):
        text += "-" + square_name(square)
    if drop is None:
        return f"{text}-{square_name(end)}"
    return f"{text}x{square_name(end)}={square_name(drop)}"


def record_lines(game: Game) -> "Iterator[str]":
    """The game's record up to its current move, a line at a time."""
    position = game.start
    rules = "beginner" if position.rules & BEGINNER else "full"
    yield "Rules: " + rules + (", three goals" if position.rules & THREE_GOALS else "")
    yield "Board: " + format_board(position.cells)
    if position.rules & THREE_GOALS:
        homes = [
            "".join(str(kind + 1) * count for kind, count in enumerate(position.waiting(side)))
            for side in (0, 1)
        ]
        yield f"Waiting: {homes[0] or '-'} {homes[1] or '-'}"
        yield f"Score: {position.goals[0]}-{position.goals[1]}"
    yield "Turn: " + SIDE_NAMES[position.turn]
    yield ""
    for first in range(0, game.ply, 2):
        line = f"{first // 2 + 1}."
        for ply in range(first, min(first + 2, game.ply)):
            line += " " + format_move(position, game.move_at(ply))
            position = position.after(game.move_at(ply))
        yield line
    if game.resigned is not None:
        yield SIDE_NAMES[game.resigned] + " resigns"
