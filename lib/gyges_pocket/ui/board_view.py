"""Draws a scene, sending only the tiles that have changed. layout.py says where they are.

    | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒     the mover's goal is chequered
    |  |||   .   |   .   .      a thin bar marks the other shore
    #   .   ||   .  |||  .      and a thick one the mover's
      _____________________

Pieces are wide, since the panel is, and their one-pixel gaps close up in its glow.
"""

from micropython import const

from gyges_core.board import SOUTH, SOUTH_HOME, THREE_GOALS, shore_of

from .layout import SIDE, STATUS, TILE, tile_box
from .scene import AIM, DROP, FAR_HOME, LANDING, MORE, ORIGIN, TILES, tile_of

if False:  # for the type checker
    from .canvas import Canvas
    from .scene import Scene

__all__ = ("STROKES", "TOWERS", "BoardView")

STROKES, TOWERS = range(2)

_MIDDLE = TILE // 2

# A tile's *look* is all that it shows, as one number: its piece, its mark, and these.
_RINGS = const(3)
_MARK_SHIFT = const(3)
_MARK = const(7 << 3)
_UP = const(1 << 6)
_DOWN = const(1 << 7)
_LEFTWARDS = const(1 << 8)
_RIGHTWARDS = const(1 << 9)
_GOAL = const(1 << 10)
_CHOICE = const(1 << 11)
_CURSOR = const(1 << 12)
_ARMS = {6: _UP, -6: _DOWN, -1: _LEFTWARDS, 1: _RIGHTWARDS}

_TILE_COST = const(320)  # of sending one tile by itself, in pixels of a larger area


def _draw_piece(
    canvas: "Canvas", style: int, rings: int, x: int, y: int, tall: int, lit: int
) -> None:
    """A piece `tall` pixels high, in the middle of a tile that begins at `x`."""
    for ring in range(rings):
        if style == STROKES:
            canvas.fill(x + 8 - 2 * rings + 4 * ring, y, 3, tall, lit)
        else:
            high = ((ring + 1) * tall + 2) // 3
            canvas.fill(x + 2 + 2 * ring, y + tall - high, 11 - 4 * ring, high, lit)


def _width_at(x: int) -> int:
    """Of a tile and the gap after it. The last gap is the side's."""
    return TILE + (x + TILE < SIDE[0])


class BoardView:
    def __init__(self, style: int, low: bool) -> None:
        self.style = style
        self.low = low
        self._home, self._square = tile_box(0, low)[3], tile_box(6, low)[3]  # their heights
        self._spare = [0] * TILES  # for the next looks, so that a draw makes little garbage

    def draw(self, canvas: "Canvas", scene: "Scene") -> None:
        looks = self._spare
        _read_looks(scene, looks)
        before = canvas.shown("looks") or [~_CURSOR] * TILES
        if canvas.changed("looks", looks):
            self._spare = before
            stale = [spot for spot in range(TILES) if looks[spot] != before[spot]]
            # The cursor goes out first, so that a press is answered at once.
            moved = [spot for spot in stale if (looks[spot] | before[spot]) & _CURSOR]
            self._draw_tiles(canvas, looks, before, moved)
            self._draw_tiles(canvas, looks, before, [spot for spot in stale if spot not in moved])
        position, side = scene.position, scene.heading
        if canvas.changed("shores", (position.cells, position.homes, side, scene.flipped)):
            left, y, _, height = tile_box(0, self.low)
            canvas.erase(0, 0, left, y + height)
            for owner in (1 - side, side):
                at_home = position.rules & THREE_GOALS and any(position.waiting(owner))
                if not (at_home or any(position.cells)):
                    continue
                tile = tile_of(SOUTH_HOME + owner if at_home else shore_of(position.cells, owner))
                _, y, _, height = tile_box(TILES - 1 - tile if scene.flipped else tile, self.low)
                canvas.fill(0, y + 1, 2 if owner == side else 1, height - 2)
            canvas.send()

    def draw_status(self, canvas: "Canvas", scene: "Scene", progress: int, beat: int) -> None:
        """Which way the mover is heading; and the piece in hand, or a job's percent and pulse."""
        if canvas.changed("status", (scene.heading, scene.flipped, scene.hand, progress, beat)):
            left, y, width, height = STATUS
            x = left + width - TILE - 1
            canvas.erase(left, y, width, height)
            canvas.text("↑" if (scene.heading == SOUTH) != scene.flipped else "↓", left + 3, y + 1)
            if progress >= 0:
                canvas.fill(x + beat % 4 * 4, y + 2, 3, 3)
                canvas.fill(x, y + 6, 1 + TILE * progress // 100, 1)
            else:
                _draw_piece(canvas, self.style, scene.hand, x, y + 2, 6, 1)
            canvas.send()

    def _draw_tiles(
        self, canvas: "Canvas", looks: "list[int]", before: "list[int]", spots: "list[int]"
    ) -> None:
        if spots:
            columns, rows = [spot % 6 for spot in spots], spots[-1] // 6 - spots[0] // 6
            area = (max(columns) - min(columns) + 1) * TILE * (rows + 2) * self._square
            singly = len(spots) * _TILE_COST < area
            for spot in spots:
                x, y, _, height = tile_box(spot, self.low)
                look = looks[spot]
                if look & ~_CHOICE != before[spot]:  # most of a lift's tiles only become choices
                    self._draw_tile(canvas, look, x, y, height)
                if look & _CHOICE:
                    _draw_choice(canvas, look, x, y, height)
                if look & _MARK:
                    _draw_mark(canvas, look, x, y, height)
                if singly:
                    canvas.send()
            canvas.send()

    def _draw_tile(self, canvas: "Canvas", look: int, x: int, y: int, height: int) -> None:
        rings, middle, is_home = look & _RINGS, height // 2, height == self._home
        tall = 3 if is_home else 5 if self.low else 6
        top = y + (height > 3)
        if look & _CURSOR and tall == height:  # so that the cursor keeps an edge
            tall, top = 2, y + (y == 0)
        canvas.erase(x, y, _width_at(x), height)
        if look & _CURSOR:
            canvas.fill(x, y, TILE, height)
        elif is_home and not rings:
            outer = y + (y > 0)  # a dark row parts a home from the board
            if look & _GOAL:
                canvas.text("░" if self.low else "▒", x, outer, False, height - 1)
                canvas.fill(x + TILE, outer, TILE + 1 - _width_at(x), height - 1, 0)
            else:
                canvas.fill(x, y + height - 1 if y else 0, _width_at(x), 1)
        elif not rings and look & _MARK != ORIGIN << _MARK_SHIFT:
            canvas.fill(x + _MIDDLE, y + middle, 1, 1)
        # An arm of the route stops short of a piece, which would otherwise seem wider.
        reach = (_MIDDLE - 1 - 2 * rings if self.style == STROKES else 1) if rings else _MIDDLE + 1
        if look & _LEFTWARDS:
            canvas.fill(x, y + middle, reach + (rings == 3), 1)
        if look & _RIGHTWARDS:
            canvas.fill(x + TILE - reach, y + middle, reach + 1, 1)
        if look & _UP:
            canvas.fill(x + _MIDDLE, y, 1, 1 if rings else middle + 1)
        if look & _DOWN:
            length = max(1, y + height - top - tall) if rings else middle + 1
            canvas.fill(x + _MIDDLE, y + height - length, 1, length)
        lit = 0 if look & _CURSOR else 1
        _draw_piece(canvas, self.style, rings, x, top, tall, lit)
        if look & MORE:
            canvas.fill(x + TILE - 1, top + 1, 1, 1, lit)


def _read_looks(scene: "Scene", looks: "list[int]") -> None:
    pieces = scene.pieces
    for tile in range(TILES):
        looks[tile] = pieces[tile]
    goal = FAR_HOME if scene.heading == SOUTH else 0
    for tile in range(goal, goal + 6):
        looks[tile] |= _GOAL
    for tile, mark in scene.marks.items():
        looks[tile] |= mark << _MARK_SHIFT
    for tile in scene.choices:
        looks[tile] |= _CHOICE
    path, sign = scene.path, -1 if scene.flipped else 1
    for index in range(1, len(path)):
        step = (path[index] - path[index - 1]) * sign
        looks[path[index - 1]] |= _ARMS[step]
        looks[path[index]] |= _ARMS[-step]
    if scene.cursor >= 0:
        looks[scene.cursor] = _CURSOR | (scene.pieces[scene.cursor] or scene.hand)
    if scene.flipped:
        looks.reverse()


def _draw_choice(canvas: "Canvas", look: int, x: int, y: int, height: int) -> None:
    if look & _RINGS:
        canvas.fill(x + 1, y + height - 1, TILE - 2, 1)
    elif look & _GOAL:
        canvas.fill(x, y if y else height - 1, _width_at(x), 1)
    else:
        canvas.fill(x + _MIDDLE - 1, y + height // 2 - 1, 3, 3)


def _draw_mark(canvas: "Canvas", look: int, x: int, y: int, height: int) -> None:
    mark, middle = (look & _MARK) >> _MARK_SHIFT, y + height // 2
    if mark == ORIGIN and not look & _RINGS:
        canvas.fill(x + _MIDDLE - 2, middle - 1, 5, 3, 0)
        canvas.frame(x + _MIDDLE - 3, max(y, middle - 2), 7, min(5, height))
    elif mark == LANDING:
        for side, inner in ((x, x + 1), (x + TILE - 1, x + TILE - 2)):
            for edge, arm in ((y, y), (y + height - 1, y + height - 3)):
                canvas.fill(inner, edge, 1, 1)
                canvas.fill(side, arm, 1, 3)
    elif mark == DROP:
        for edge in (y, y + height - 1):
            for dash in range(x, x + TILE, 2):
                canvas.fill(dash, edge, 1, 1)
        for dash in range(y, y + height, 2):
            canvas.fill(x, dash, 1, 1)
            canvas.fill(x + TILE - 1, dash, 1, 1)
    elif mark == AIM and not look & _RINGS:
        canvas.text("◆", x + _MIDDLE - 3, middle - 3)
