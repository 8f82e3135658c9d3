"""A position as it is shown, with what is laid over it. board_view.py draws it.

The board is shown as eight rows of six *tiles*. The first and last rows are the homes, so that a
goal is as wide as the row that it touches, and waiting pieces have somewhere to stand.

    42 43 44 45 46 47     North's home, South's goal
    36 37 38 39 40 41     squares 30 to 35
     .  .  .  .  .  .
     6  7  8  9 10 11     squares 0 to 5
     0  1  2  3  4  5     South's home, with two tiles each for its waiting 1s, 2s and 3s
"""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH_HOME, SOUTH, SOUTH_HOME, SQUARES, THREE_GOALS, WAITING
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.position import Position

TILES = const(48)
FAR_HOME = const(42)  # the first tile of North's
MORE = const(4)  # added to a waiting piece's rings, if its tile stands for two of them

# Marks. A tile has at most one.
ORIGIN = const(1)  # the piece set out from here
LANDING = const(2)  # and ended here
DROP = const(3)  # the piece that it replaced went here
AIM = const(4)  # a lesson wants a piece here
BORDERS = const(5)  # or shows this square's borders
GLOW = const(6)  # of the goal, as a piece arrives


def tile_of(square: int, column: int = 0) -> int:
    """A square's tile; for a home, the one in `column`."""
    if square < SQUARES:
        return square + 6
    return column + (FAR_HOME if square == NORTH_HOME else 0)


def square_of(tile: int) -> int:
    return SOUTH_HOME if tile < 6 else NORTH_HOME if tile >= FAR_HOME else tile - 6


def slot_of(side: int, rings: int, second: int = 0) -> int:
    """One of the two tiles on which a side's pieces of one kind wait."""
    tile = 2 * (rings - 1) + second
    return tile if side == SOUTH else TILES - 1 - tile


def tiles_of(route: Sequence[int]) -> list[int]:
    """A route leaves and enters a home straight."""
    tiles = [tile_of(square) for square in route]
    for end, beside in ((0, 1), (-1, -2)):
        if len(route) > 1 and route[end] >= SQUARES:
            tiles[end] = tile_of(route[end], route[beside] % 6)
    return tiles


class Scene:
    is_played = False  # whether its path is that of the last move

    def __init__(self, position: Position, side: int = SOUTH, *, flipped: bool = False) -> None:
        self.position = position
        self.side = side  # of the player who is looking, whose goal and shore stand out
        self.flipped = flipped  # North at the bottom
        self.pieces = bytearray(bytes(6) + position.cells + bytes(6))
        self.marks: dict[int, int] = {}
        self.choices: list[int] = []  # the tiles on which A works
        self.path: list[int] = []  # the tiles of a route
        self.dotted: list[int] = []  # and of one that could be taken, such as a threat
        self.cursor = -1
        self.hand = 0  # the rings of the piece being carried
        if position.rules & THREE_GOALS:
            for index, count in enumerate(position.homes):
                rings = index % 3 + 1
                for second in range(min(2, count)):
                    more = MORE if count > second + 2 else 0
                    self.pieces[slot_of(index // 3, rings, second)] = rings | more

    def showing(self, position: Position) -> Scene:
        """Another position, seen from the same side."""
        return Scene(position, self.side, flipped=self.flipped)

    def after(self, position: Position, move: Move, route: Sequence[int]) -> Scene:
        """The board after a move, which stays marked."""
        scene = self.showing(position.after(move))
        if route:
            scene.path, scene.is_played = tiles_of(route), True
            end = scene.path[-1]
            if move.start < SQUARES:
                scene.marks[scene.path[0]] = ORIGIN
            if move.end < SQUARES:
                scene.marks[end] = LANDING
            elif not position.rules & THREE_GOALS:
                scene.pieces[end] = position.rings(move.start)
            if move.drop is not None:
                scene.marks[tile_of(move.drop)] = DROP
        return scene

    def start_at(self, tile: int) -> int:
        """How a move from this tile begins: with its square, or with a waiting piece."""
        square = square_of(tile)
        if square == SOUTH_HOME + self.position.turn and self.pieces[tile]:
            return WAITING + self.pieces[tile] % MORE
        return square

    def tile_of_start(self, start: int) -> int:
        return slot_of(self.position.turn, start - WAITING) if start > WAITING else tile_of(start)

    def steer(self, button: int) -> None:
        """Moves the cursor a tile in the direction shown, unless it is at the edge."""
        column = self.cursor % 6
        forwards = button == (DOWN if self.flipped else UP)
        rightwards = button == (LEFT if self.flipped else RIGHT)
        if button in (UP, DOWN):
            tile = self.cursor + (6 if forwards else -6)
            self.cursor = tile if 0 <= tile < TILES else self.cursor
        elif column != (5 if rightwards else 0):
            self.cursor += 1 if rightwards else -1

    def hops_to(self, drop: int) -> list[int]:
        """The empty tiles on the straight way from the cursor to a drop."""
        first = self.cursor
        rows, columns = drop // 6 - first // 6, drop % 6 - first % 6
        count = max(abs(rows), abs(columns))
        way = [
            first + round(rows * step / count) * 6 + round(columns * step / count)
            for step in range(1, count + 1)
        ]
        return [tile for tile in way if not self.pieces[tile]]

    def lift(self, tile: int) -> None:
        self.hand, self.pieces[tile] = self.pieces[tile] % MORE, 0
        self.marks[tile] = ORIGIN

    def exchange(self, tile: int) -> None:
        """Puts the piece in hand on a tile, and takes up the one that was there."""
        self.pieces[tile], self.hand = self.hand, self.pieces[tile]
        self.marks[tile] = LANDING
