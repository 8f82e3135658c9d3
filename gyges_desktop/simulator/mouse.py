"""Turns the pointer and its clicks into presses of the buttons, so there is still one game.

It looks inside the running program to see what is under the pointer, but changes nothing there.
"""

from itertools import product
from typing import Any

from gyges_pocket.device.lcd import scale_of
from gyges_pocket.screen import Searching
from gyges_pocket.screens.play.new_game import RUNGS
from gyges_pocket.ui.canvas import TALL_LINE, Box
from gyges_pocket.ui.cards import rung_box
from gyges_pocket.ui.charts import graph_x, side_graph
from gyges_pocket.ui.scene import TILES

from .handheld import Handheld

_TAP = 20  # milliseconds
_GRAPHS = ("Reviewing", "Browsing")
_KEYS = {"@": "A", "&": "B", ">": "RIGHT", "↓": "DOWN"}


class Mouse:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._taken_at = -1  # the tile on which the last click took up a piece

    def hover(self, x: int, y: int) -> None:
        """Brings the cursor, and so the route, or a menu's highlight, under the pointer."""
        app = self._handheld.pocket and self._handheld.pocket.app
        if app and app.drawn and not app.device.display.blank:
            self._point(app.screen, *self._dot_at(x, y))

    def click(self, x: int, y: int) -> None:
        pocket, self._taken_at = self._handheld.pocket, -1
        app, (x, y) = pocket and pocket.app, self._dot_at(x, y)
        if not app or app.device.display.blank:
            crash_screen = pocket and not app and pocket.crash_canvas
            self._press(crash_screen and _key_named_at(crash_screen, x, y) or "A")
            return
        screen = app.screen
        if isinstance(screen, Searching):
            self._press("B" if "&" in _text_at(app.device.display.shown, x, y) else "A")
            return
        on_an_arrow = hasattr(screen, "items") and _is_on_the_left_arrow(screen, x, y)
        if self._point(screen, x, y):
            tile = screen.scene.cursor if hasattr(screen, "scene") else -1
            self._press("LEFT" if on_an_arrow else "A")
            self._taken_at = tile if _is_carrying(screen) else -1
        elif type(screen).__name__ in _GRAPHS and (ply := _ply_at(screen, x, y)) is not None:
            self._press("" if hasattr(screen, "scene") else "RIGHT")
            self._step(ply - app.screen.game.ply, "LEFT", "RIGHT")
        elif hasattr(screen, "rung") and (rung := _rung_at(screen.pages.ladder, x, y)) is not None:
            self._step(rung - screen.rung, "LEFT", "RIGHT")
        elif hasattr(screen, "scene"):
            self._beside_the_board(screen, x, y)
        else:
            anywhere = "" if hasattr(screen, "items") else "A"
            self._press(_key_named_at(app.canvas, x, y) or anywhere)

    def release(self, x: int, y: int) -> None:
        """Puts down a piece that has been dragged to another tile."""
        taken_at, self._taken_at = self._taken_at, -1
        app = self._handheld.pocket and self._handheld.pocket.app
        if taken_at >= 0 and app and _is_carrying(screen := app.screen):
            while screen.picker.is_lifting:
                self._handheld.run(_TAP)
            if self._point(screen, *self._dot_at(x, y)) and screen.scene.cursor != taken_at:
                self._press("A")

    def _dot_at(self, x: int, y: int) -> tuple[int, int]:
        scale = scale_of(self._handheld.circuit.panel.size[1]) or 1
        return x // scale, y // scale

    def _press(self, button: str) -> None:
        if button:
            self._handheld.press(button, _TAP)

    def _step(self, count: int, back: str, on: str) -> None:
        for _ in range(abs(count)):
            self._press(on if count > 0 else back)

    def _point(self, screen: Any, x: int, y: int) -> bool:
        """Whether there is a menu's line or a tile to point at."""
        for index in range(len(getattr(screen, "items", ()))):
            if _is_on_line(screen, index, x, y):
                self._step(index - screen.index, "UP", "DOWN")
                return True
        for spot in range(TILES) if _has_a_cursor(screen) else ():
            if _within(screen.app.canvas.layout.tile_box(spot), x, y):
                return self._steer(screen, spot)
        return False

    def _beside_the_board(self, screen: Any, x: int, y: int) -> None:
        """A button's word is at the right of a line. A sentence that names one is no button."""
        left, top, _, _, pitch = screen.app.canvas.layout.side
        row = top + (y - top) // pitch * pitch
        line = _line_in(screen.app.canvas.shown(row << 8 | left)) if x >= left else None
        if key := _key_in(line[2]) if line else "":
            self._press(key)
        elif _is_placing(screen) and x >= left:
            self._press("UP")  # for another piece
        elif screen.on_a and not _has_a_cursor(screen):
            self._press("A")

    def _steer(self, screen: Any, spot: int) -> bool:
        """False if the cursor keeps to its row, and the spot is in another."""
        here = TILES - 1 - screen.scene.cursor if screen.scene.flipped else screen.scene.cursor
        rows, columns = spot // 6 - here // 6, spot % 6 - here % 6
        if rows and _is_placing(screen):
            return False
        self._step(rows, "DOWN", "UP")
        self._step(columns, "LEFT", "RIGHT")
        return True


def _has_a_cursor(screen: Any) -> bool:
    board = hasattr(screen, "scene")
    return board and bool(screen.picker or _is_placing(screen) or screen.pointable)


def _is_carrying(screen: Any) -> bool:
    picker = getattr(screen, "picker", None)
    return bool(picker and picker.chosen and not picker.move)


def _is_placing(screen: Any) -> bool:
    """Whether a piece is in hand that no move has lifted."""
    return bool(screen.scene.hand and screen.scene.choices and not screen.picker)


def _within(box: tuple[int, int, int, int], x: int, y: int) -> bool:
    left, top, width, height = box
    return left <= x < left + width and top <= y < top + height


def _is_on_line(menu: Any, index: int, x: int, y: int) -> bool:
    left, top, width, _, height = menu.place(index) or (0, 0, 0, 0, 0)
    return _within((left, top, width, height), x, y)


def _is_on_the_left_arrow(menu: Any, x: int, y: int) -> bool:
    item = menu.items[menu.index]
    if not (hasattr(item, "names") and _is_on_line(menu, menu.index, x, y)):
        return False
    left, _, width, _, _ = menu.place(menu.index)
    arrow: int = left + width - menu.app.canvas.width_of(item.shown(chosen=True)[1])
    return -2 <= x - arrow < 6


def _rung_at(ladder: Box, x: int, y: int) -> int | None:
    return next((rung for rung in range(len(RUNGS)) if _within(rung_box(ladder, rung), x, y)), None)


def _ply_at(screen: Any, x: int, y: int) -> int | None:
    """On a review's graph."""
    canvas, length = screen.app.canvas, screen.review.length
    box = side_graph(canvas) if hasattr(screen, "scene") else canvas.pages().summary_graph
    if not _within(box, x, y):
        return None
    return min(range(length + 1), key=lambda ply: abs(graph_x(box, ply, length) - x))


def _line_in(shown: Any) -> Any:
    """What the canvas remembers of a line of text. None where a picture covers that."""
    return shown if isinstance(shown, tuple) and isinstance(shown[0], str) else None


def _text_at(shown: dict[object, Any], x: int, y: int) -> str:
    """The whole line under the pointer, in a picture that stands with no canvas."""
    for top, start in product(range(y, y - TALL_LINE, -1), range(x, -1, -1)):
        if line := _line_in(shown.get(top << 8 | start)):
            return str(line[0] + line[2])
    return ""


def _key_in(text: str) -> str:
    return next((button for sign, button in _KEYS.items() if sign in text), "")


def _key_named_at(canvas: Any, x: int, y: int) -> str:
    """The button whose sign is in the text under the pointer."""
    pitch, edge = canvas.layout.line, canvas.layout.whole[0] + canvas.layout.width
    for top, start in product(range(y, y - pitch, -1), range(x, -1, -1)):
        line = _line_in(canvas.shown(top << 8 | start))
        if line:
            left, _, right = line
            text = right if right and (not left or x >= edge - canvas.width_of(right)) else left
            return _key_in(text)
    return ""
