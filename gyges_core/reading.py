"""Reads squares, boards and moves as people write them."""

from __future__ import annotations

from .board import (
    PASS,
    SIDE_NAMES,
    SQUARES,
    WAITING,
    IllegalError,
    Move,
    UnreadableError,
    const,
    home_of,
)
from .position import Position, square_name
from .rules.routes import runs_from
from .rules.trail import Trail

_LONGEST = const(200)  # characters; no board or move comes near it


def quoted(text: str) -> str:
    """Someone's text, made short and safe for an error message."""
    shown = "".join(char if char >= " " else "?" for char in text[:40])
    return "'" + shown + ("...'" if len(text) > 40 else "'")


def parse_board(text: str) -> bytes:
    """The cells of a board written as six rows, North's first."""
    rows = text[:_LONGEST].split("/" if "/" in text else None)
    rows = ["".join(row.split()) for row in rows if row.strip()]
    if len(rows) != 6 or len(text) > _LONGEST:
        raise UnreadableError(f"a board is six rows joined by '/', unlike {quoted(text)}")
    cells = []
    for row in reversed(rows):
        if len(row) != 6 or not all(char in ".0123" for char in row):
            raise UnreadableError(f"a row is six of '.', 0, 1, 2 and 3, unlike {quoted(row)}")
        cells += [0 if char == "." else int(char) for char in row]
    return bytes(cells)


def parse_square(text: str) -> int:
    """A square from 11 to 66 or from a1 to f6, or the goal N or S."""
    text = text.strip().lower()
    if text in ("s", "n"):
        return home_of("sn".index(text))
    if len(text) == 2 and text[1] in "123456":
        second = int(text[1]) - 1
        if text[0] in "123456":
            return (int(text[0]) - 1) * 6 + second
        if text[0] in "abcdef":
            return second * 6 + "abcdef".index(text[0])
    raise UnreadableError(f"{quoted(text)} is not a square (11 to 66, a1 to f6, N or S)")


def parse_move(position: Position, text: str) -> Move:
    """The legal move that `text` names. Raises UnreadableError or IllegalError."""
    return parse_route(position, text)[0]


def parse_route(position: Position, text: str) -> tuple[Move, list[int]]:
    """The move, and a route for it over the bounces that `text` lists."""
    if len(text) > _LONGEST:
        raise UnreadableError(f"{quoted(text)} is too long for a move")
    plain = text.strip().lower().rstrip("!?+#").replace("×", "x")
    for dash in ("‐", "‑", "‒", "–", "—", "−"):
        plain = plain.replace(dash, "-")
    if plain == "pass":
        position.check(PASS)
        return PASS, []
    way, replaces, swap = plain.partition("x")
    names = way.split("-")
    drop = None
    if replaces:
        if swap.count("=") != 1:
            raise UnreadableError("a replacement ends in x, the square, = and the drop: 13x35=33")
        landing, name = swap.split("=")
        names.append(landing)
        drop = parse_square(name)
    if len(names) < 2 or "=" in way:
        raise UnreadableError("a move looks like 14-15-35 or 13x35=33")
    squares = [parse_square(name) for name in names[1:]]
    move = Move(_parse_start(position, names[0].strip()), squares.pop(), drop)
    if squares and position.winner is None:
        if move.start not in position.starts():
            position.check(move)
        route = _route_over(position, move, squares)
        position.check(move)
        return move, route
    position.check(move)
    return move, position.route(move)


def _parse_start(position: Position, name: str) -> int:
    if len(name) == 2 and name[0] in "sn" and name[1] in "123":
        if "sn".index(name[0]) != position.turn:
            raise IllegalError(f"it is {SIDE_NAMES[position.turn]}'s turn")
        return WAITING + int(name[1])
    start = parse_square(name)
    if start >= SQUARES:
        raise UnreadableError("a move from home starts with its side and rings, as in S2-13")
    return start


def _route_over(position: Position, move: Move, bounces: list[int]) -> list[int]:
    cells = position.lifted(move.start)
    for square in bounces:
        if square >= SQUARES or not cells[square]:
            raise IllegalError(f"there is no piece on {square_name(square)} to bounce on")
    usual = position.routes(move.start, move.end)
    reachable = move.end in usual.ends
    if reachable and position.bounces(usual.to(move.end)) == bounces:
        return usual.to(move.end)
    landings = bounces + [move.end]
    trail = Trail(position, move.start)
    if all(trail.land(square) for square in landings):
        return trail.route()
    # Name the first run that fails, unless the writer has just left some bounces out.
    route = _with_more_bounces(position, move.start, landings) if reachable else None
    if route:
        return route
    target = landings[len(trail.landings)]
    if target in (move.start, home_of(position.turn)):
        position.check(move)
    name = square_name(target)
    if runs_from(cells, trail.route()[-1], trail.steps, (target,)):
        raise IllegalError(f"the run to {name} crosses a border that the move has crossed")
    raise IllegalError(
        f"{name} cannot be reached in exactly {trail.steps} steps over empty squares"
    )


def _with_more_bounces(position: Position, start: int, landings: list[int]) -> list[int] | None:
    """A route that lands on `landings` in order, and between them on other pieces, once each."""
    cells = position.lifted(start)
    ends = [square for square in range(SQUARES) if cells[square]] + landings[-1:]
    origin = position.origin(start)
    runs = {origin: runs_from(cells, origin, position.rings(start), ends)}
    todo = [(bytes((origin,)), 0, 0)]
    while todo:
        route, crossed, done = todo.pop()
        here = route[-1]
        if here not in runs:
            runs[here] = runs_from(cells, here, cells[here], ends)
        for borders, squares in runs[here]:
            if borders & crossed:
                continue
            end = squares[-1]
            listed = end == landings[done]
            if listed and done + 1 == len(landings):
                return list(route + squares)
            if listed or end < SQUARES and cells[end] and squares[-1:] not in route:
                todo.append((route + squares, crossed | borders, done + listed))
    return None
