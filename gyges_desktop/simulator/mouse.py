"""Turns a click on the panel into presses of the handheld's buttons, so there is still one game.

It looks inside the running program to see what is under the pointer, but changes nothing there.
"""

from typing import Any

from gyges_pocket.device.display import WIDTH
from gyges_pocket.ui.graph import graph_x
from gyges_pocket.ui.layout import FOOT, GRAPH, LINE, STATUS, tile_box
from gyges_pocket.ui.scene import TILES

from .handheld import Handheld

_TAP = 20  # milliseconds
_KEYS = {"@": "A", "&": "B", ">": "RIGHT"}


class Mouse:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld

    def click(self, x: int, y: int) -> None:
        pocket = self._handheld.pocket
        app = pocket and pocket.app
        if not app or app.device.display.blank:
            crash_screen = pocket and not app and getattr(pocket, "canvas", None)
            self._press(crash_screen and _key_named_at(crash_screen, x, y) or "A")
            return
        screen = app.screens[-1]
        if hasattr(screen, "items") and self._on_menu(screen, x, y):
            return
        if hasattr(screen, "scene"):
            self._on_board(screen, x, y)
        else:
            self._press(
                _key_named_at(app.canvas, x, y) or ("" if hasattr(screen, "items") else "A")
            )

    def _press(self, button: str) -> None:
        if button:
            self._handheld.press(button, _TAP)

    def _on_menu(self, menu: Any, x: int, y: int) -> bool:
        for index, item in enumerate(menu.items):
            left, width, row, _ = menu.place(index) or (0, 0, -1, 0)
            if row == y // LINE and left <= x < left + width:
                arrow = left + width - menu.app.canvas.width_of(item.shown(True)[1])
                back = hasattr(item, "names") and index == menu.index and -2 <= x - arrow < 6
                self._point_at(menu, index)
                self._press("LEFT" if back else "A")
                return True
        return False

    def _point_at(self, menu: Any, index: int) -> None:
        for _ in menu.items:
            across = menu.place(index)[0] - menu.place(menu.index)[0]
            if across:
                self._press("RIGHT" if across > 0 else "LEFT")
            elif index != menu.index:
                self._press("DOWN" if index > menu.index else "UP")

    def _on_board(self, screen: Any, x: int, y: int) -> None:
        canvas = screen.app.canvas
        spots = [spot for spot in range(TILES) if _within(tile_box(spot, screen.low), x, y)]
        ply = _ply_at(screen, x, y) if hasattr(screen, "review") else None
        if ply is not None:
            for _ in range(abs(ply - screen.game.ply)):
                self._press("RIGHT" if ply > screen.game.ply else "LEFT")
        elif key := _key_named_at(canvas, x, y) if y < FOOT[2] * LINE or not screen.low else "":
            self._press(key)
        elif getattr(screen, "picker", None) or _is_placing(screen) or screen.pointable:
            if spots and self._steer(screen, spots[0]):
                self._press("A")
            elif not spots and _is_placing(screen) and _within(STATUS, x, y):
                self._press("UP")  # on the piece in hand
        elif screen.on_a:
            self._press("A")

    def _steer(self, screen: Any, spot: int) -> bool:
        """False if the cursor keeps to its row, and the spot is in another."""
        here = TILES - 1 - screen.scene.cursor if screen.scene.flipped else screen.scene.cursor
        rows, columns = spot // 6 - here // 6, spot % 6 - here % 6
        if rows and _is_placing(screen):
            return False
        for button in ["UP" if rows > 0 else "DOWN"] * abs(rows):
            self._press(button)
        for button in ["RIGHT" if columns > 0 else "LEFT"] * abs(columns):
            self._press(button)
        return True


def _is_placing(screen: Any) -> bool:
    """Whether a piece is in hand that no move has lifted."""
    return bool(screen.scene.hand and screen.scene.choices and not getattr(screen, "picker", None))


def _within(box: tuple[int, int, int, int], x: int, y: int) -> bool:
    left, top, width, height = box
    return left <= x < left + width and top <= y < top + height


def _ply_at(screen: Any, x: int, y: int) -> int | None:
    """On the graph."""
    if not _within(GRAPH, x, y):
        return None
    return min(
        range(screen.review.length + 1), key=lambda ply: abs(graph_x(ply, screen.review.length) - x)
    )


def _key_named_at(canvas: Any, x: int, y: int) -> str:
    """The button whose sign is in the text under the pointer."""
    for start in range(x, -1, -1):
        line = canvas.shown(y // LINE * LINE * WIDTH + start)
        if line:
            left, _, right = line
            text = right if right and (not left or x >= WIDTH - canvas.width_of(right)) else left
            above = canvas.shown((y // LINE - 1) * LINE * WIDTH + start)
            text += "@" * (above == ("", False, "@"))  # a long word has its sign over it
            return next((button for sign, button in _KEYS.items() if sign in text), "")
    return ""
