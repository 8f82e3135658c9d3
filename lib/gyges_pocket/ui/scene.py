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

from .canvas import Box

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.position import Position

    from .canvas import Canvas


TILES = const(48)
FAR_HOME = const(42)  # the first tile of North's
MORE = const(4)  # added to a waiting piece's rings, if its tile stands for two of them

# Marks. A tile has at most one, besides a hint's.
ORIGIN = const(1)  # the piece set out from here
LANDING = const(2)  # and ended here
DROP = const(3)  # the piece that it replaced went here
BORDERS = const(4)  # a lesson shows this square's
GLOW = const(5)  # of the goal, as a piece arrives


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
    last: tuple[Position, Move] | None = None  # the move whose route its path is

    def __init__(self, position: Position, side: int = SOUTH, *, flipped: bool = False) -> None:
        self.position = position
        self.side = side  # of the player who is looking, whose goal and shore stand out
        self.flipped = flipped  # North at the bottom
        self.pieces = bytearray(bytes(6) + position.cells + bytes(6))
        self.marks: dict[int, int] = {}
        self.choices: list[int] = []  # the tiles on which A works
        self.path: list[int] = []  # the tiles of a route
        self.dotted: Sequence[int] = ()  # and of one that could be taken, such as a threat
        self.hints: Sequence[int] = ()  # the tiles that the coach or a lesson points at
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
            scene.path, scene.last = tiles_of(route), (position, move)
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

    def hint(self, squares: Sequence[int | None]) -> None:
        """Points at a move's squares, or at the first of them. A goal needs no pointing at."""
        ends = [tile_of(end) for end in squares[1:] if end is not None and end < SQUARES]
        self.cursor = self.tile_of_start(squares[0] or 0)
        self.hints = [self.cursor] + ends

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
_RINGS = const(3)
_MARK_SHIFT = const(3)
_CHOICE = const(1 << 6)
_HINT = const(1 << 7)
_CURSOR = const(1 << 8)
_OWN_GOAL = const(1 << 9)
_WAITED_IN = const(1 << 10)  # of a home
_ARMS_SHIFT = const(11)  # then four bits for each kind of line: a route, the last move, a threat

# The *arms* of a line run from the middle of a tile to its sides.
_UPWARDS = const(1)
_DOWNWARDS = const(2)
_LEFTWARDS = const(4)
_RIGHTWARDS = const(8)
_ARMS = {6: _UPWARDS, -6: _DOWNWARDS, -1: _LEFTWARDS, 1: _RIGHTWARDS}

# A *stamp* is a picture as large as a square. Each panel's art begins with these, and goes on with
# its painter's own. Here is the first of each kind.
_LINES = const(0)  # a cross of arms, for each kind of line
_OFFERS = const(3)  # a choice that is empty, and one that is a piece
_HINTS = const(5)  # likewise
_SMALL_PIECES = const(7)  # for a home
_PLUS = const(10)  # beside a waiting piece that stands for two
_MARKS = const(11)

# The looks that the key to the marks shows, in its order.
_ACROSS = const(_LEFTWARDS + _RIGHTWARDS << _ARMS_SHIFT)
SAMPLES = const(
    (
        (2, _OWN_GOAL, 0, 0, 0),
        (_CURSOR, _CHOICE, _HINT, _HINT + 2, _ACROSS << 8),
        (1 << _MARK_SHIFT, _ACROSS << 4, (2 << _MARK_SHIFT) + 1, (3 << _MARK_SHIFT) + 2),
    )
)


class BoardView:
    """Draws a scene, sending only the tiles that have changed. The layout says where they are.

    All that a tile shows is one number, its *look*, and it is drawn as stamps, one over another.
    oled_board.py and wooden_board.py add what differs between the panels.
    """

    tile_cost = 1.0  # of sending one tile by itself, in tiles of a larger area

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        (_, _, width, height), home = canvas.layout.tile, canvas.layout.home
        self.whole, self.middle = (
            Box(0, 0, width, height),
            Box(0, (height - home) // 2, width, home),
        )
        self._spare = [0] * TILES  # for the next looks, so that a draw makes little garbage

    if False:  # for the type checker: what a painter adds

        def put(self, stamp: int, x: int, y: int, part: Box) -> None:
            """A `part` of a stamp whose corner is at x and y."""

        def draw_square(self, spot: int, box: Box, *, lit: bool) -> None:
            """With nothing on it, but the cursor if it is `lit`."""

        def draw_home(self, spot: int, box: Box, *, lit: bool, own: bool, waits: bool) -> None:
            """Likewise. It may be the player's `own` goal, and may have pieces waiting."""

        def draw_piece(self, rings: int, box: Box, *, hinted: bool) -> None:
            """Or with no rings, none. It is called for every tile."""

    def draw(self, scene: Scene) -> None:
        canvas, looks, position = self.canvas, self._spare, scene.position
        _read_looks(scene, looks)
        before = canvas.shown("looks") or [~_CURSOR] * TILES
        if canvas.changed("looks", looks):
            self._spare = before
            # As lists, these could need a larger block than is free beside a colour board.
            changed = bytes(spot for spot in range(TILES) if looks[spot] != before[spot])
            # The cursor goes out first, so that a press is answered at once.
            moved = bytes(spot for spot in changed if (looks[spot] | before[spot]) & _CURSOR)
            self._draw_tiles(looks, moved)
            self._draw_tiles(looks, bytes(spot for spot in changed if spot not in moved))
        if canvas.changed("shores", (position.cells, position.homes, scene.side, scene.flipped)):
            self._draw_shores(scene)

    def draw_tile(self, spot: int, box: Box, look: int) -> None:
        x, y, _, _ = box
        rings, lit, mark = look & _RINGS, bool(look & _CURSOR), look >> _MARK_SHIFT & 7
        put, part, at_home = self.put, self.whole, not 6 <= spot < FAR_HOME
        if at_home:  # it is lower than a square, and takes the middle of each stamp
            part = self.middle
            y -= part.y
            own = look & (_OWN_GOAL | _CHOICE) == _OWN_GOAL  # a chequer would hide a choice
            waits = bool(look & _WAITED_IN)
            self.draw_home(spot, box, lit=lit, own=own, waits=waits)
        else:
            self.draw_square(spot, box, lit=lit)
        if rings and look & _CHOICE and not lit:
            put(_OFFERS + 1, x, y, part)
        if rings and look & _HINT:
            put(_HINTS + 1, x, y, part)
        line, arms = _LINES, look >> _ARMS_SHIFT
        while arms:
            if arms & 15:
                self._draw_arms(line, x, y, part, arms)
            line, arms = line + 1, arms >> 4
        if look & _CHOICE and not rings:
            put(_OFFERS, x, y, part)
        if mark and not (rings and mark == ORIGIN):
            put(_MARKS + mark - 1, x, y, part)
        if look & _HINT and not rings:
            put(_HINTS, x, y, part)
        self.draw_piece(rings, box, hinted=bool(look & _HINT))
        if rings and at_home:
            put(_SMALL_PIECES + rings - 1, x, y, part)
        if look & MORE:
            put(_PLUS, x, y, part)

    def draw_shore(self, box: Box, *, own: bool) -> None:
        """A bar at the left of a row's first tile. The player's is longer and thicker."""
        x, y, _, height = box
        short = 0 if own else height // 4
        self.canvas.fill(x - 2, y + short, 1 + own, height - 2 * short)

    def _draw_tiles(self, looks: list[int], spots: bytes) -> None:
        if spots:
            columns, rows = bytes(spot % 6 for spot in spots), spots[-1] // 6 - spots[0] // 6
            area = (max(columns) - min(columns) + 1) * (rows + 2)
            apart = len(spots) * self.tile_cost < area
            for spot in spots:
                self.draw_tile(spot, self.canvas.layout.tile_box(spot), looks[spot])
                if apart:
                    self.canvas.send()
            self.canvas.send()

    def _draw_arms(self, stamp: int, x: int, y: int, part: Box, arms: int) -> None:
        """Two parts of a cross, three dots thick: one across, and one down."""
        _, top, width, height = part
        column, row = width // 2 - 1, self.whole.height // 2 - 1
        left = 0 if arms & _LEFTWARDS else column + 1
        right = width if arms & _RIGHTWARDS else column + 2
        bottom = top + height if arms & _DOWNWARDS else row + 2
        top = top if arms & _UPWARDS else row + 1
        self.put(stamp, x, y, Box(left, row, right - left, 3))
        self.put(stamp, x, y, Box(column, top, 3, bottom - top))

    def _draw_shores(self, scene: Scene) -> None:
        canvas, position = self.canvas, scene.position
        x, y, _, height = canvas.layout.tile_box(0)
        canvas.erase(0, 0, x, y + height)
        for owner in (1 - scene.side, scene.side):
            waiting = any(position.waiting(owner))
            if waiting or any(position.cells):
                tile = tile_of(SOUTH_HOME + owner if waiting else shore_of(position.cells, owner))
                row = 7 - tile // 6 if scene.flipped else tile // 6
                self.draw_shore(canvas.layout.tile_box(6 * row), own=owner == scene.side)
        canvas.send()


def _read_looks(scene: Scene, looks: list[int]) -> None:
    pieces, goal = scene.pieces, FAR_HOME if scene.side == SOUTH else 0
    for tile in range(TILES):
        looks[tile] = pieces[tile]
    for side, first in enumerate((0, FAR_HOME)):
        home = _OWN_GOAL * (first == goal) | _WAITED_IN * any(scene.position.waiting(side))
        for tile in range(first, first + 6):
            looks[tile] |= home
    for tile, mark in scene.marks.items():
        looks[tile] |= mark << _MARK_SHIFT
    for tile in scene.choices:
        looks[tile] |= _CHOICE
    for tile in scene.hints:
        looks[tile] |= _HINT
    sign = -1 if scene.flipped else 1
    for path, line in ((scene.path, bool(scene.last)), (scene.dotted, 2)):
        for index in range(1, len(path)):
            step, shift = (path[index] - path[index - 1]) * sign, _ARMS_SHIFT + 4 * line
            looks[path[index - 1]] |= _ARMS[step] << shift
            looks[path[index]] |= _ARMS[-step] << shift
    tile = scene.cursor
    if tile >= 0:
        if scene.hand and not (pieces[tile] and 6 <= tile < FAR_HOME):
            looks[tile] += scene.hand - pieces[tile]
        looks[tile] |= _CURSOR
    if scene.flipped:
        looks.reverse()
