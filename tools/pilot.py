"""Works the simulated handheld by its buttons, for tests, pictures and the soak.

It looks inside the running program to decide what to press, but changes nothing there.
"""

import sys
from types import FrameType
from typing import Any

from gyges_core.board import Move
from gyges_core.position import Position
from gyges_desktop.simulator.handheld import HOLD, Handheld


class Pilot(Handheld):
    @property
    def app(self) -> Any:
        """The running App, or None while the program is elsewhere."""
        assert self._thread and self._thread.ident
        frame: FrameType | None = sys._current_frames()[self._thread.ident]
        while frame and frame.f_code.co_name != "_play":
            frame = frame.f_back
        return frame and frame.f_locals["app"]

    @property
    def screen(self) -> Any:
        return self.app.screens[-1]

    @property
    def screen_name(self) -> str:
        return type(self.screen).__name__

    @property
    def game(self) -> Any:
        return self.app.saves.match().game

    @property
    def text(self) -> str:
        """The lines of text on the screen, joined by spaces."""
        shown = self.app.canvas._shown
        lines = [shown[place] for place in sorted(key for key in shown if isinstance(key, int))]
        return " ".join(part for line in lines for part in line if part and isinstance(part, str))

    def keys(self, names: str) -> None:
        for name in names.split():
            self.press(name)

    def restart(self) -> None:
        self.switch_off()
        self.run(200)

    def settle(self) -> None:
        """Waits until the screen has nothing more to do by itself."""
        for _ in range(1200):
            if not self.screen.task or getattr(self.screen, "picker", None):
                return
            self.run(100)
        raise AssertionError(f"{self.screen_name} is still busy after two minutes")

    def point_at(self, label: str) -> Any:
        menu = self.screen
        for _ in menu.items:
            if menu.items[menu.index].label == label:
                return menu.items[menu.index]
            self.press("DOWN")
        raise AssertionError(f"no '{label}' in: {self.text}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press("A")

    def set(self, label: str, value: str) -> None:
        choice = self.point_at(label)
        for _ in range(choice.names.index(value) - choice.value + len(choice.names)):
            if choice.names[choice.value] != value:
                self.press("RIGHT")

    def new_game(self, **options: str) -> None:
        """From the title. Options are the menu's labels, with Setup for Set-up."""
        self.choose("New game")
        if self.screen_name == "Welcome":
            self.choose("Play now")
        for label, value in options.items():
            self.set(label.replace("Setup", "Set-up"), value)
        self.choose("Start")

    def steer(self, choice: int) -> None:
        picker = self.screen.picker
        for _ in picker.choices:
            if picker.cursor == choice:
                return
            scene = self.screen.scene
            (x, y), (to_x, to_y) = (
                scene.corner(scene.place_of(s)) for s in (picker.cursor, choice)
            )
            self.press(
                "UP" if to_y < y else "DOWN" if to_y > y else "LEFT" if to_x < x else "RIGHT"
            )
        raise AssertionError(f"the cursor does not reach {choice}")

    def enter(self, move: Move, hold: int = HOLD) -> None:
        for choice in move:
            if choice is not None:
                self.steer(choice)
                self.press("A", hold)

    def play(self, move: Move) -> None:
        self.enter(move)
        self.settle()

    @property
    def position(self) -> Position:
        """The position in which a move is being picked."""
        position: Position = self.screen.picker.position
        return position
