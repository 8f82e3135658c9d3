"""A position as it is shown, with what is laid over it; and the view that draws it.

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

from gyges_core.board import NORTH_HOME, SOUTH, SOUTH_HOME, SQUARES, THREE_GOALS, WAITING, shore_of
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP
from gyges_pocket.words import drop_in

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.position import Position

    from .canvas import Canvas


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

    def warn_of(self, threat: Sequence[int]) -> None:
        """Its tiles are dotted, in place of the last move's marks."""
        self.dotted, self.path, self.marks = list(threat), [], {}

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


# A look holds the tile's piece, its mark, and the rest of these.
RINGS = const(3)
MARK_SHIFT = const(3)
MARK = const(7 << 3)
UPWARDS = const(1 << 6)  # an *arm* of a route, from the middle of the tile
DOWNWARDS = const(1 << 7)
LEFTWARDS = const(1 << 8)
RIGHTWARDS = const(1 << 9)
ANY_ARM = const(15 << 6)
DOTTED_SHIFT = const(7)  # the arms of a dotted route lie so far above those of a solid one
OWN_GOAL = const(1 << 10)
CHOICE = const(1 << 11)
CURSOR = const(1 << 12)

_ARMS = {6: UPWARDS, -6: DOWNWARDS, -1: LEFTWARDS, 1: RIGHTWARDS}


class BoardView:
    """Draws a scene, sending only the tiles that have changed. The layout says where they are.

    All that a tile shows is one number, its *look*. oled_board.py and wooden_board.py paint those.
    """

    tile_cost = 1.0  # of sending one tile by itself, in tiles of a larger area

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.style = self.size = 0  # to change either, clear the canvas
        self._spare = [0] * TILES  # for the next looks, so that a draw makes little garbage

    if False:  # for the type checker: what a painter adds

        def draw_tile(self, spot: int, look: int, before: int) -> None: ...

        def draw_shores(self, shores: list[tuple[int, bool]]) -> None:
            """Each is a spot in its row, and whether it is the player's."""

        def draw_hand(self, rings: int) -> None:
            """In the status box."""

    def read_looks(self, scene: Scene, looks: list[int]) -> None:
        pieces = scene.pieces
        for tile in range(TILES):
            looks[tile] = pieces[tile]
        goal = FAR_HOME if scene.side == SOUTH else 0
        for tile in range(goal, goal + 6):
            looks[tile] |= OWN_GOAL
        for tile, mark in scene.marks.items():
            looks[tile] |= mark << MARK_SHIFT
        for tile in scene.choices:
            looks[tile] |= CHOICE
        sign = -1 if scene.flipped else 1
        for path, shift in ((scene.path, 0), (scene.dotted, DOTTED_SHIFT)):
            for index in range(1, len(path)):
                step = (path[index] - path[index - 1]) * sign
                looks[path[index - 1]] |= _ARMS[step] << shift
                looks[path[index]] |= _ARMS[-step] << shift
        tile = scene.cursor
        if tile >= 0:
            scoring = scene.hand and not 6 <= tile < FAR_HOME
            looks[tile] = CURSOR | (scene.hand if scoring else pieces[tile] or scene.hand)
        if scene.flipped:
            looks.reverse()

    def draw(self, scene: Scene) -> None:
        canvas, looks = self.canvas, self._spare
        self.read_looks(scene, looks)
        before = canvas.shown("looks") or [~CURSOR] * TILES
        if canvas.changed("looks", looks):
            self._spare = before
            # As lists, these could need a larger block than is free beside a colour board.
            changed = bytes(spot for spot in range(TILES) if looks[spot] != before[spot])
            # The cursor goes out first, so that a press is answered at once.
            moved = bytes(spot for spot in changed if (looks[spot] | before[spot]) & CURSOR)
            self._draw_tiles(looks, before, moved)
            self._draw_tiles(looks, before, bytes(spot for spot in changed if spot not in moved))
        position, side = scene.position, scene.side
        if canvas.changed("shores", (position.cells, position.homes, side, scene.flipped)):
            shores = []
            for owner in (1 - side, side):
                waiting = position.rules & THREE_GOALS and any(position.waiting(owner))
                if waiting or any(position.cells):
                    square = SOUTH_HOME + owner if waiting else shore_of(position.cells, owner)
                    tile = tile_of(square)
                    shores.append((TILES - 1 - tile if scene.flipped else tile, owner == side))
            self.draw_shores(shores)

    def draw_status(self, scene: Scene, progress: int, beat: int) -> None:
        """The box beside the board. On the player's turn, an arrow there points to their goal.

        Next to that is the piece in hand, or else the gauge of a job that has any `progress`.
        """
        canvas, way = self.canvas, "↑" if (scene.side == SOUTH) != scene.flipped else "↓"
        way = way if scene.position.turn == scene.side else ""
        if canvas.changed("status", (way, scene.hand, progress, beat)):
            x, y, width, height = canvas.layout.status
            canvas.erase(x, y, width, height)
            canvas.text(way, x + 3, y + drop_in(height))
            if progress >= 0:
                canvas.display.gauge(canvas.layout.status, progress, beat)
            self.draw_hand(scene.hand if progress < 0 else 0)
            canvas.send()

    def _draw_tiles(self, looks: list[int], before: list[int], spots: bytes) -> None:
        if spots:
            columns, rows = bytes(spot % 6 for spot in spots), spots[-1] // 6 - spots[0] // 6
            area = (max(columns) - min(columns) + 1) * (rows + 2)
            apart = len(spots) * self.tile_cost < area
            for spot in spots:
                self.draw_tile(spot, looks[spot], before[spot])
                if apart:
                    self.canvas.send()
            self.canvas.send()
