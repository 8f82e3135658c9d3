"""Where things are on the page's board, in the units of its SVG. South is at the bottom."""

from dataclasses import dataclass, field

from gyges_core.board import NORTH, NORTH_HOME, SOUTH, SQUARES, THREE_GOALS, Move, scores
from gyges_core.position import Position

Point = tuple[int, int]

_PITCH = 40  # from one square to the next
_CORNER = (40, 268)  # the middle of square 11
_HOME_GAP = 45  # from a first row to the middle of the home behind it


def middle(square: int, column: int = 0) -> Point:
    """Of a square; for a home, of its part in that `column`."""
    x, y = _CORNER
    if square < SQUARES:
        return x + square % 6 * _PITCH, y - square // 6 * _PITCH
    return (
        x + column * _PITCH,
        y - 5 * _PITCH - _HOME_GAP if square == NORTH_HOME else y + _HOME_GAP,
    )


@dataclass
class Diagram:
    pieces: list[tuple[Point, int]]  # each with its rings
    route: list[Point] = field(default_factory=list)  # of the move that led here
    bounces: list[Point] = field(default_factory=list)
    drop: Point | None = None


def diagram_of(position: Position) -> Diagram:
    pieces = [(middle(square), rings) for square, rings in enumerate(position.cells) if rings]
    if not position.rules & THREE_GOALS:
        return Diagram(pieces)
    for side in (SOUTH, NORTH):
        kinds = [kind for kind, n in enumerate(position.waiting(side), 1) for _ in range(n)]
        (left, y), step = middle(SQUARES + side), 5 * _PITCH // max(5, len(kinds) - 1)
        pieces += [((left + index * step, y), rings) for index, rings in enumerate(kinds)]
    return Diagram(pieces)


def diagram_after(position: Position, move: Move) -> Diagram:
    """With the move's route and drop."""
    diagram, route = diagram_of(position.after(move)), position.route(move)
    if route:
        beside = [route[1], *route[:-1]]  # a route leaves and enters a home straight
        diagram.route = [middle(square, other % 6) for square, other in zip(route, beside)]
        diagram.bounces = [middle(square) for square in position.bounces(route)]
        diagram.drop = None if move.drop is None else middle(move.drop)
    if scores(move) and not position.rules & THREE_GOALS:
        diagram.pieces.append((diagram.route[-1], position.rings(move.start)))
    return diagram
