"""Works a handheld by its buttons: the simulated one, or the emulated Pico.

A pilot looks inside the running program to decide what to press, but changes nothing there. What it
says is on the screen, it reads from the panel's pixels. It is told menu lines in English, and finds
them in any language.
"""

from abc import ABC, abstractmethod
from types import SimpleNamespace
from typing import Any, cast

from gyges_core.board import WAITING, Move
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_desktop.languages.catalogue import sentence
from gyges_desktop.simulator.handheld import HOLD, Handheld
from gyges_pocket.storage.packing import open_match
from gyges_pocket.ui.canvas import LINE, SIDE_X, Canvas, Layout
from gyges_pocket.ui.names import OPPONENTS
from gyges_pocket.ui.page import Pages
from gyges_pocket.ui.scene import tile_of
from tools.pico.live import LiveHandheld

from . import glass
from .meanings import meanings

_LABELS = {
    "rules": "Rules",
    "first": "First to move",
    "rows": "Rows",
    "row": "Your row",
    "coach": "Coach",
    "south": "Player 1",
    "north": "Player 2",
    "match": "Match",
    "clock": "Clock",
    "less_time": "Less time for",
}
_EXITS = ("Main menu", "Leave", "Leave or resign")
_SMALL = Layout(LINE)
_PAGES = Pages(cast(Canvas, SimpleNamespace(layout=_SMALL)))
_LINES, _FOOT = _SMALL.whole.lines, _SMALL.foot.y // LINE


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
        return self.app.screen

    @property
    def screen_name(self) -> str:
        return type(self.screen).__name__

    @property
    def is_choosing(self) -> bool:
        """Whether the player is to enter a move."""
        return bool(getattr(self.screen, "picker", None))

    @property
    def text(self) -> str:
        """The small words on the panel, joined by spaces: with a board, those beside it."""
        screen = self.app and self.screen
        area = getattr(screen, "area", (0,))
        if hasattr(screen, "scene"):
            areas = [(row, SIDE_X) for row in range(_LINES)]
        elif area == _PAGES.card_menu:  # its headline is large, and is not read
            areas = [(row, area[0] * (row < _FOOT)) for row in range(area[1] // LINE, _LINES)]
        else:
            areas = [(row, area[0] * (area[0] == _PAGES.title_menu[0])) for row in range(_LINES)]
        pixels = self.pixels()
        return " ".join(filter(None, (glass.read_line(pixels, *area) for area in areas)))

    @property
    def caption(self) -> str:
        """The sentences beside a board."""
        lines = (glass.read_line(self.pixels(), row, SIDE_X) for row in range(_LINES - 1))
        said = {line.replace(" ", "") for line in self.screen.lines}
        return " ".join(line for line in lines if line and line.replace(" ", "") in said)

    @property
    def players(self) -> str:
        """Their names and scores beside a board, North's first."""
        return glass.read_players(self.pixels())

    @property
    def board(self) -> str:
        """The pieces on the panel, written as a board is, top row first."""
        return glass.read_board(self.pixels())[0]

    @property
    def labels(self) -> list[str]:
        """Of a menu's lines, without their numbers."""
        return [item.label.split(". ")[-1] for item in getattr(self.screen, "items", ())]

    @property
    def language_code(self) -> str:
        code: str = self.app.canvas.font.words.code
        return code

    def means(self, text: str, english: str) -> bool:
        return text == english or english in meanings(text, self.language_code)

    def offers(self, label: str) -> bool:
        return any(self.means(each, label) for each in self.labels)

    def keys(self, names: str) -> None:
        for name in names.split():
            self.press(name)

    def settle(self) -> None:
        """Waits until the screen is waiting for the player."""
        for _ in range(3000):
            if not self.screen.busy:
                return
            self.run(100)
        raise AssertionError(f"{self.screen_name} is still busy after five minutes")

    def point_at(self, label: str) -> Any:
        menu, labels = self.screen, self.labels
        assert self.offers(label), f"no '{label}' among {labels}"
        wanted = [self.means(each, label) for each in labels].index(True)
        while menu.index != wanted:
            self.press("DOWN" if menu.index < wanted else "UP")
        return menu.items[wanted]

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press("A")

    def set(self, label: str, value: str) -> None:
        for _ in self.point_at(label).names:
            choice = self.point_at(label)
            if self.means(choice.names[choice.value], value):
                return
            self.press("RIGHT")
        raise AssertionError(f"'{label}' has no '{value}'")

    def new_game(self, against: str = "Child", **options: str) -> None:
        """From the title, `against` an opponent or "A friend". See _LABELS for the options."""
        self.choose("Two players" if against == "A friend" else "Play")
        for _ in OPPONENTS if against != "A friend" else ():
            if not self.means(self.screen.items[0].label, "Play " + against):
                self.press("RIGHT")
        for name, value in options.items():
            if self.offers(_LABELS[name]):
                self.set(_LABELS[name], value)
            else:
                self.choose("Options")
                self.set(_LABELS[name], value)
                self.press("B")
        self.choose(self.labels[0])
        while self.screen_name in ("Welcome", "Unfinished"):
            self.choose("Play now" if self.screen_name == "Welcome" else "Start a new one")
        self.settle()

    def speak(self, language: str) -> None:
        """From the title."""
        if self.language_code != language:
            self.choose("More", "Language 中文")
            self.choose(sentence(language, "language.name"))

    def pause(self, *labels: str) -> None:
        self.press("B")
        self.choose(*labels)

    def go_home(self) -> None:
        """To the title, from anywhere."""
        for _ in range(80):
            if self.screen_name == "Title":
                return
            exits = [
                label for label in self.labels if any(self.means(label, way) for way in _EXITS)
            ]
            if exits:
                self.choose(exits[0])
            else:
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
        self.press("A", hold)
        while self.app and self.is_choosing and self.screen.busy:
            self.run(10)

    def _point(self, square: int) -> None:
        scene = self.screen.scene
        waits = square > WAITING
        self.steer(scene.tile_of_start(square) if waits else tile_of(square, scene.cursor % 6))

    def aim(self, move: Move, hold: int = HOLD) -> None:
        """Enters all of a move but its last A."""
        squares = [square for square in move if square is not None]
        if hasattr(self.screen.picker, "steps"):  # in "win now", each landing is given
            squares[1:1] = self.position.bounces(self.position.route(move))
        for square in squares[:-1]:
            self.take(square, hold)
        self._point(squares[-1])

    def enter(self, move: Move, hold: int = HOLD) -> None:
        self.aim(move, hold)
        self.press("A", hold)

    def play(self, move: Move) -> None:
        self.enter(move)
        self.settle()

    def play_on(self, level: float) -> None:
        """The move that this level would choose."""
        self.play(Thought(self.position, level, self.screen.match.game.ply).finish())

    def play_out(self, level: float) -> None:
        """To the last board, choosing each move as that level would."""
        while self.is_choosing:
            self.play_on(level)

    def read_on(self) -> list[str]:
        """Turns the pages beside a board, until there is something else to do. Returns them."""
        self.settle()
        pages, state = [], self.app.state
        while self.app.state is state and self.screen.lines and not self.screen.picker:
            pages.append(self.caption)
            self.press("A")
            self.settle()
        return pages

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

    @property
    def moves_played(self) -> int:
        """By the console."""
        return self.console.count("\nSouth: ") + self.console.count("\nNorth: ")
