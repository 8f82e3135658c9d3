"""Why a move is illegal, as a name in faults.txt. Whether it is, only `Position` decides."""

from __future__ import annotations

from gyges_core.board import NEIGHBOURS, PASS, SQUARES, WAITING, home_of

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position

    from .routes import Routes


def refusal(fault: str) -> str:
    """In English. The handheld has words of its own."""
    with open(__file__[: __file__.rfind("faults.")] + "faults.txt") as file:
        return [line.strip().split(": ", 1)[1] for line in file if line.startswith(fault + ":")][0]


def fault_of(position: Position, move: Move, routes: Routes | None = None) -> str:
    """Of a move that is not legal. Its `routes` save a walk."""
    start, end, drop = move
    if move == PASS and position.winner is None:
        return "must move"
    if start not in position.starts():
        return fault_of_start(position, start)
    if end == start:
        return "stays"
    if end == home_of(position.turn):
        return "wrong goal"
    if end not in (routes or position.routes(start, end)).ends:
        return "border" if _only_borders_bar(position, start, end) else "no route"
    if end >= SQUARES or not position.cells[end]:
        return "nothing to replace"
    if not position.may_replace:
        return "must bounce"
    if drop is None:
        return "no drop"
    if not 0 <= drop < SQUARES or position.lifted(start)[drop]:
        return "occupied"
    is_same = drop == start and position.rings(start) == position.cells[end]
    return "unchanged" if is_same else "behind"


def fault_of_start(position: Position, start: int) -> str:
    """Why `start` is not one of its `starts`."""
    if position.winner is not None:
        return "over"
    if not position.rings(start):
        return "no piece"
    if not position.can_move(start):
        return "blocked"
    return "must enter" if position.starts()[0] > WAITING else "off shore"


def _only_borders_bar(position: Position, start: int, end: int) -> bool:
    """Whether the piece could reach `end` if it might cross a border twice."""
    cells = position.lifted(start)
    queue = [(position.origin(start), position.rings(start))]  # squares, with the steps left there
    for square, left in queue:
        for other in NEIGHBOURS[square]:
            if left == 1 and other == end:
                return True
            if other < SQUARES and bool(cells[other]) == (left == 1):
                onward = (other, left - 1 or cells[other])
                if onward not in queue:
                    queue.append(onward)
    return False
