"""Runs the real game on the board, with presses that come from a benchmark.

The game is imported only once the heap has been cut down, so the rig's own code costs it nothing.
"""

import gc
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

UP, DOWN, LEFT, RIGHT, A, B = range(6)


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def free() -> int:
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]


class Rig:
    def __init__(self, heap: int) -> None:
        self._ballast: object = None
        while free() > heap:
            self._ballast = (self._ballast, bytearray((free() - heap) // 2))
        from gyges_pocket.device import installed
        from gyges_pocket.device.firmware import Firmware

        installed.check(Firmware())
        from gyges_pocket.main import Pocket

        self.pocket = Pocket(Firmware())
        self.pocket.power_on()
        self.app = self.pocket.open_app(True)
        self.least = heap  # free bytes, whenever `weigh` has looked
        self.deaf = 0  # the longest time between looks at the buttons
        self.cut_short = 0  # searches that ran out of memory
        self._seed = 1
        self.app.device.entropy = self.chance  # type: ignore[method-assign]

    def chance(self) -> int:
        self._seed = self._seed * 171 % 30269
        return self._seed

    @property
    def screen(self) -> "Any":
        return self.app.screens[-1]

    def is_at(self, name: str) -> bool:
        return type(self.screen).__name__ == name

    def step(self) -> None:
        thought = getattr(self.screen, "thought", None)
        began = self.app.device.now()
        self.app.step()
        self.deaf = max(self.deaf, self.app.device.now() - began)
        if thought and thought.cut_short and thought is not getattr(self.screen, "thought", None):
            self.cut_short += 1

    def press(self, *buttons: int) -> None:
        for button in buttons:
            self.app.ignores_a_run = False  # these presses are all meant
            self.app.device.buttons.found += [(button, False), (button, True)]
            self.step()
            self.app.device.buttons.poll(0)

    def home(self) -> None:
        self.app.home()
        self.app.step()

    def weigh(self) -> None:
        self.least = min(self.least, free())

    def settle(self, weigh: bool = False) -> None:
        """Runs until the screen waits for a press. Weighing takes time."""
        steps = 0
        while self.screen.busy:
            self.step()
            steps += 1
            if weigh and steps % 16 == 1:
                self.weigh()
        self.step()

    def point_at(self, label: str) -> None:
        menu = self.screen
        wanted = [item.label for item in menu.items].index(label)
        while menu.index != wanted:
            across = wanted % 3 - menu.index % 3 if self.is_at("Pause") else 0
            self.press(
                RIGHT if across > 0 else LEFT if across else DOWN if menu.index < wanted else UP
            )

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press(A)

    def take(self, tile: int) -> None:
        scene = self.screen.scene
        while scene.cursor != tile:
            rows = tile // 6 - scene.cursor // 6
            onwards = (tile > scene.cursor) != scene.flipped
            self.press((UP if onwards else DOWN) if rows else RIGHT if onwards else LEFT)
        self.press(A)

    def begin(self, digits: str, turn: int, level: int) -> None:
        """Opens a game on a board, which is given from South's side."""
        from gyges_core.position import Position
        from gyges_pocket.storage.match import Match

        self.app.saves.library.begin(Match(Position([int(d) for d in digits], turn), level))
        self.home()
        self.choose("Continue")
