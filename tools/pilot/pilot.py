"""Works a handheld by its buttons: the simulated one, or the emulated Pico.

A pilot looks inside the running program to decide what to press, but changes nothing there. What it
says is on the screen, it reads from the panel's pixels.
"""

from abc import ABC, abstractmethod
from typing import Any

from gyges_core.board import WAITING, Move
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_desktop.simulator.handheld import HOLD, Handheld
from gyges_pocket.app import RUN
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.ui.layout import FOOT, LINES, SIDE, WHOLE
from gyges_pocket.ui.scene import tile_of
from tools.pico.live import LiveHandheld

from . import glass


class Piloting(ABC):
    pocket: Any  # the running program

    @abstractmethod
    def run(self, milliseconds: int) -> None: ...

    @abstractmethod
    def press(self, button: str, hold: int = HOLD) -> None: ...

    @abstractmethod
    def pixels(self) -> bytes: ...

    @property
    def app(self) -> Any:
        """The running App, or None while the crash screen shows."""
        return self.pocket.app

    @property
    def screen(self) -> Any:
        return self.app.screens[-1]

    @property
    def screen_name(self) -> str:
        return type(self.screen).__name__

    @property
    def text(self) -> str:
        """The words on the panel, joined by spaces: beside a board, and then under it."""
        screen = self.app and self.screen
        left, _, top, lines = getattr(screen, "area", WHOLE)
        areas = [
            (row, left * (row < top + lines or not hasattr(screen, "match")))
            for row in range(LINES)
        ]
        if hasattr(screen, "scene"):
            areas = [(row, 0 if screen.low and row >= FOOT[2] else SIDE[0]) for row in range(LINES)]
        pixels = self.pixels()
        return " ".join(filter(None, (glass.read_line(pixels, *area) for area in areas)))

    @property
    def board(self) -> str:
        """The pieces on the panel, written as a board is, top row first."""
        return glass.read_board(self.pixels(), self.screen.low)[0]

    def keys(self, names: str) -> None:
        for name in names.split():
            self.press(name)

    def afresh(self, name: str = "A") -> None:
        """A press that is not part of a run."""
        self.run(RUN)
        self.press(name)

    def settle(self) -> None:
        """Waits until the screen is waiting for the player."""
        for _ in range(3000):
            if not self.screen.busy:
                return
            self.run(100)
        raise AssertionError(f"{self.screen_name} is still busy after five minutes")

    def point_at(self, label: str) -> Any:
        menu = self.screen
        labels = [item.label.split(". ")[-1] for item in menu.items]
        assert label in labels, f"no '{label}' among {labels}"
        wanted = labels.index(label)
        while menu.index != wanted:
            if self.screen_name == "Pause" and menu.index % 3 != wanted % 3:
                self.press("RIGHT" if menu.index % 3 < wanted % 3 else "LEFT")
            else:
                self.press("DOWN" if menu.index < wanted else "UP")
        return menu.items[wanted]

    def wait_out_a_run(self) -> None:
        """So that the next press is not ignored. The game goes on, and the screen may change."""
        if self.app.ignores_a_run:
            self.run(RUN)

    def confirm(self, hold: int = HOLD) -> None:
        """Presses A, as someone who has first looked at the screen."""
        self.wait_out_a_run()
        self.press("A", hold)

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.confirm()

    def set(self, label: str, value: str) -> None:
        choice = self.point_at(label)
        for _ in range((choice.names.index(value) - choice.value) % len(choice.names)):
            self.press("RIGHT")

    def new_game(self, **options: str) -> None:
        """From the title. Options are the menu's labels, with Setup and Warn for short."""
        self.choose("New game")
        if self.screen_name == "Welcome":
            self.choose("Play now")
        for label, value in options.items():
            self.set({"Setup": "Set-up", "Warn": "Warn of a loss"}.get(label, label), value)
        self.choose("Start")
        self.settle()

    def pause(self, *labels: str) -> None:
        self.press("B")
        self.choose(*labels)

    def go_home(self) -> None:
        """To the title, from anywhere."""
        for _ in range(80):
            if self.screen_name == "Title":
                return
            labels = [item.label for item in getattr(self.screen, "items", ())]
            exits = [label for label in labels if label in ("Title", "Leave")]
            if exits:
                self.choose(exits[0])
            else:
                self.run(RUN if self.app.ignores_a_run else 1)
                self.press("B")
        raise AssertionError(f"no way out of {self.screen_name}")

    def steer(self, tile: int) -> None:
        """Rows first, and then columns."""
        for _ in range(13):
            scene = self.screen.scene
            if scene.cursor == tile:
                return
            rows, columns = tile // 6 - scene.cursor // 6, tile % 6 - scene.cursor % 6
            onwards = ((rows or columns) > 0) != scene.flipped
            self.press((("DOWN", "UP") if rows else ("LEFT", "RIGHT"))[onwards])
        raise AssertionError(f"the cursor does not reach tile {tile}")

    def take(self, square: int, hold: int = HOLD) -> None:
        """Presses A on a square, a goal or a waiting piece."""
        self._point(square)
        self.confirm(hold)
        while self.app and getattr(self.screen, "picker", None) and self.screen.busy:
            self.run(10)

    def _point(self, square: int) -> None:
        scene = self.screen.scene
        waits = square > WAITING
        self.steer(scene.tile_of_start(square) if waits else tile_of(square, scene.cursor % 6))

    def aim(self, move: Move, hold: int = HOLD) -> None:
        """Enters all of a move but its last A."""
        squares = [square for square in move if square is not None]
        if hasattr(self.screen.picker, "steps"):  # in a puzzle, each landing is given
            landings = self.position.bounces(self.position.route(move))
            squares[1:1] = landings + [move.end] * (move.drop is not None)
        for square in squares[:-1]:
            self.take(square, hold)
        self._point(squares[-1])

    def enter(self, move: Move, hold: int = HOLD) -> None:
        self.aim(move, hold)
        self.confirm(hold)

    def play(self, move: Move) -> None:
        self.enter(move)
        self.settle()

    def play_on(self, level: float) -> None:
        """The move that this level would choose."""
        self.play(Thought(self.position, level, self.screen.match.game.ply).finish())

    def play_out(self, level: float) -> None:
        """To the last board, choosing each move as that level would."""
        while self.screen.picker:
            self.play_on(level)

    @property
    def position(self) -> Position:
        """The position in which a move is being picked."""
        seen = self.screen.picker.position
        return Position(seen.cells, seen.turn, seen.rules, seen.homes, seen.goals)


class Pilot(Handheld, Piloting):
    """Of the simulator."""

    @property
    def match(self) -> Any:
        """The last game played, as it is saved."""
        saves = self.app.saves
        entries = saves.in_progress() + saves.finished()
        return open_match(saves, max(entries, key=saves.journal.keys().index))

    @property
    def game(self) -> Any:
        return self.match.game

    def restart(self) -> None:
        self.switch_off()
        self.run(300)


class PicoPilot(LiveHandheld, Piloting):
    """Of the emulated Pico."""
