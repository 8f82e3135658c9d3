"""What a quiet move changes: the pieces that a side can land on, and how far up it can go.

Every long move in Gygès is a chain of landings, so these are what a player builds and spoils.
"""

from gyges_core.board import PASS, SOUTH, SQUARES, shore_of

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

__all__ = ("reach", "gains", "opened", "closed")


def reach(side: int, position: "Position") -> "Job[dict[int, list[int]]]":
    """A short route to each square, empty or not, on which `side` could end a run."""
    position = position if position.turn == side else position.after(PASS)
    found: dict[int, list[int]] = {}
    for start in position.starts():
        routes = position.routes_to_find(start)
        yield from routes.find()
        for end in routes.ends:
            route = routes.to(end)
            if end < SQUARES and (end not in found or len(route) < len(found[end])):
                found[end] = route
        yield
    return found


def gains(
    side: int, earlier: "Position", later: "Position", moved: "dict[int, int]"
) -> "Job[list[list[int]]]":
    """Routes that `side` has only in the `later` position, the furthest first.

    They lead to pieces beyond its shore that it could not land on, either there or where they were
    `moved` from. Failing those, they lead to a row that it could not get to.
    """
    before, after = (yield from reach(side, earlier)), (yield from reach(side, later))
    landings = [square for square in before if earlier.cells[square]]
    ends = [
        square
        for square in after
        if later.cells[square]
        and square // 6 != shore_of(later.cells, side) // 6
        and square not in landings
        and moved.get(square) not in landings
    ]
    sign = 1 if side == SOUTH else -1
    most = max([square // 6 * sign for square in before] + [-6])
    ends = ends or [
        square for square in after if not later.cells[square] and square // 6 * sign > most
    ]
    return [after[square] for square in sorted(ends, reverse=side == SOUTH)]


def opened(side: int, position: "Position", move: "Move") -> "Job[list[list[int]]]":
    return gains(side, position, position.after(move), {move.end: move.start, move.drop: move.end})


def closed(side: int, position: "Position", move: "Move") -> "Job[list[list[int]]]":
    return gains(side, position.after(move), position, {move.start: move.end, move.end: move.drop})
