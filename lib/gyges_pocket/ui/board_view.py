"""Draws a scene, sending only the tiles that have changed. layout.py says where they are.

| ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒     the player's goal is chequered
|  |||   .   |   .   .      a thin bar marks the other shore
#   .   ||   .  |||  .      and a thick one the player's
  _____________________
"""

from micropython import const

from gyges_core.board import SOUTH, SOUTH_HOME, THREE_GOALS, shore_of

from .layout import TILE, tile_box
from .looks import CURSOR, draw_piece, draw_tile, read_looks
from .scene import TILES, tile_of

if False:  # for the type checker
    from .canvas import Canvas
    from .scene import Scene

__all__ = ("BoardView",)

_TILE_COST = const(320)  # of sending one tile by itself, in pixels of a larger area


class BoardView:
    def __init__(self, style: int, size: int) -> None:
        self.style, self.size = style, size
        self._square = tile_box(6, size)[3]  # its height
        self._spare = [0] * TILES  # for the next looks, so that a draw makes little garbage

    def draw(self, canvas: "Canvas", scene: "Scene") -> None:
        looks = self._spare
        read_looks(scene, looks)
        before = canvas.shown("looks") or [~CURSOR] * TILES
        if canvas.changed("looks", looks):
            self._spare = before
            stale = [spot for spot in range(TILES) if looks[spot] != before[spot]]
            # The cursor goes out first, so that a press is answered at once.
            moved = [spot for spot in stale if (looks[spot] | before[spot]) & CURSOR]
            self._draw_tiles(canvas, looks, before, moved)
            self._draw_tiles(canvas, looks, before, [spot for spot in stale if spot not in moved])
        position, side = scene.position, scene.side
        if canvas.changed("shores", (position.cells, position.homes, side, scene.flipped)):
            left, y, _, height = tile_box(0, self.size)
            canvas.erase(0, 0, left, y + height)
            for owner in (1 - side, side):
                waiting = position.rules & THREE_GOALS and any(position.waiting(owner))
                if not (waiting or any(position.cells)):
                    continue
                tile = tile_of(SOUTH_HOME + owner if waiting else shore_of(position.cells, owner))
                _, y, _, height = tile_box(TILES - 1 - tile if scene.flipped else tile, self.size)
                # Taller than a piece's bars, so that it is not counted among them.
                canvas.fill(0, y, 2 if owner == side else 1, height)
            canvas.send()

    def draw_status(self, canvas: "Canvas", scene: "Scene", progress: int, beat: int) -> None:
        """On the player's turn, their way; and the piece in hand, or a job's percent and pulse."""
        way = "↑" if (scene.side == SOUTH) != scene.flipped else "↓"
        way = way if scene.position.turn == scene.side else ""
        if canvas.changed("status", (way, scene.hand, progress, beat)):
            left, y, width, height = canvas.layout.status
            x = left + width - TILE - 1
            canvas.erase(left, y, width, height)
            canvas.text(way, left + 3, y + 1)
            if progress >= 0:
                canvas.pulse(progress, beat)
            else:
                draw_piece(canvas, self.style, scene.hand, x, y + 2, 6, 1)
            canvas.send()

    def _draw_tiles(
        self, canvas: "Canvas", looks: "list[int]", before: "list[int]", spots: "list[int]"
    ) -> None:
        if spots:
            columns, rows = [spot % 6 for spot in spots], spots[-1] // 6 - spots[0] // 6
            area = (max(columns) - min(columns) + 1) * TILE * (rows + 2) * self._square
            apart = len(spots) * _TILE_COST < area
            for spot in spots:
                draw_tile(canvas, self.style, self.size, looks[spot], before[spot], spot)
                if apart:
                    canvas.send()
            canvas.send()
