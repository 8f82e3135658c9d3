"""Runs the real game on the board, with presses that come from a benchmark."""

import gc
import time

from gyges_pocket import modules
from gyges_pocket.app import App
from gyges_pocket.device.buttons import DOWN, A, Buttons
from gyges_pocket.device.display import Display
from gyges_pocket.device.hardware import Hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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

    def press(self, button: int) -> None:
        self.events += [(button, True), (button, False)]
        self.app.step()

    @property
    def screen(self) -> "Any":
        return self.app.screens[-1]

    def is_at(self, name: str) -> bool:
        return type(self.screen).__name__ == name

    def settle(self) -> None:
        """Runs until the screen waits for a press."""
        self.app.step()
        while self.screen.task and not getattr(self.screen, "picker", None):
            self.app.step()

    def point_at(self, label: str) -> None:
        while self.screen.items[self.screen.index].label != label:
            self.press(DOWN)

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press(A)

    def begin(self, digits: str, turn: int, level: int) -> None:
        from gyges_core.position import Position
        from gyges_pocket.storage.match import game_payload

        self.app.replace("")
        self.app.saves.begin(game_payload(Position([int(d) for d in digits], turn), level))
        self.app.open("play")
