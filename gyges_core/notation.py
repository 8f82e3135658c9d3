"""Writes boards and records, as docs/records.md has them."""

from __future__ import annotations

from .board import BEGINNER, SIDE_NAMES, THREE_GOALS
from .game import AGREEMENT, RESIGNATION, TIME, Game
from .position import format_move as format_move

if False:  # for the type checker
    from collections.abc import Iterator


def format_board(cells: bytes) -> str:
    rows = [cells[first : first + 6] for first in range(30, -6, -6)]
    return "/".join("".join(".123"[rings] for rings in row) for row in rows)


def record_lines(game: Game) -> Iterator[str]:
    """The game's record up to its current move, a line at a time."""
    return (line for line in _record_steps(game) if line is not None)


def print_record(game: Game) -> Iterator[None]:
    """On the console, between blank lines, as a job."""
    print()
    for line in _record_steps(game):
        if line is not None:
            print(line)
        yield None
    print()


def _record_steps(game: Game) -> Iterator[str | None]:
    """The lines of the record up to the current move, and None now and then between them."""
    yield from _headings(game)
    yield ""
    position, line = game.start, ""
    for ply in range(game.ply):
        move = game.move_at(ply)
        route = yield from position.find_route(move)
        played = game.earlier + ply
        line = (line or f"{played // 2 + 1}.") + " " + format_move(position, move, route)
        position = position.after(move)
        if played % 2 or ply + 1 == game.ply:
            yield line
            line = ""
        else:
            yield None
    reason, outcome = game.reason(), game.outcome()
    if reason == AGREEMENT:
        yield "Draw agreed"
    elif reason in (RESIGNATION, TIME) and outcome is not None:
        yield SIDE_NAMES[1 - outcome] + (" loses on time" if reason == TIME else " resigns")


def _headings(game: Game) -> Iterator[str]:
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
    if game.earlier:
        yield f"Played: {game.earlier}"
