"""Runs the real game on the board, with presses that come from a benchmark."""

import gc
import time

from gyges_pocket import modules
from gyges_pocket.app import App
from gyges_pocket.buttons import Buttons
from gyges_pocket.display import Display
from gyges_pocket.hardware import Hardware


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def free() -> int:
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]


class Rig(Hardware):
    def __init__(self) -> None:
        super().__init__()
        modules.unload([])
        self.events: list[tuple[int, bool]] = []
        display = Display(self)
        display.connect()
        self.app = App(self, display, Buttons(self))
        self.app.open("title")
        self.app.step()

    def button_event(self) -> "tuple[int, bool] | None":
        return self.events.pop(0) if self.events else None

    def entropy(self) -> int:
        return 1

    def press(self, button: int) -> int:
        """Milliseconds until all that the press changes is on the screen."""
        self.events += [(button, True), (button, False)]
        began = now()
        self.app.step()
        return now() - began

    def begin(self, digits: str, turn: int, level: int) -> None:
        from gyges_core.position import Position
        from gyges_pocket.match import game_payload

        self.app.replace("")
        self.app.saves.begin(game_payload(Position([int(d) for d in digits], turn), level))
        self.app.open("play")
