"""Draws a scene, sending only the tiles that have changed. The layout says where they are.

All that a tile shows is one number, its *look*. oled_board.py and wooden_board.py paint those.
"""

from __future__ import annotations

from micropython import const

from gyges_core.board import SOUTH, SOUTH_HOME, THREE_GOALS, shore_of

from .font import drop_in
from .scene import FAR_HOME, TILES, tile_of

if False:  # for the type checker
    from .canvas import Canvas
    from .scene import Scene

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
            changed = [spot for spot in range(TILES) if looks[spot] != before[spot]]
            # The cursor goes out first, so that a press is answered at once.
            moved = [spot for spot in changed if (looks[spot] | before[spot]) & CURSOR]
            self._draw_tiles(looks, before, moved)
            self._draw_tiles(looks, before, [spot for spot in changed if spot not in moved])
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
                canvas.pulse(canvas.layout.status, progress, beat)
            self.draw_hand(scene.hand if progress < 0 else 0)
            canvas.send()

    def _draw_tiles(self, looks: list[int], before: list[int], spots: list[int]) -> None:
        if spots:
            columns, rows = [spot % 6 for spot in spots], spots[-1] // 6 - spots[0] // 6
            area = (max(columns) - min(columns) + 1) * (rows + 2)
            apart = len(spots) * self.tile_cost < area
            for spot in spots:
                self.draw_tile(spot, looks[spot], before[spot])
                if apart:
                    self.canvas.send()
            self.canvas.send()
