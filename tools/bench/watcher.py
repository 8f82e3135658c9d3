"""A pilot of the emulated Pico that watches its memory. The tour and the monkey are made of it."""

import argparse

from gyges_desktop import handhelds
from gyges_desktop.install.settings import language_line, line_of
from gyges_desktop.languages import catalogue
from gyges_pocket.words import ENGLISH
from tools.pico.emulator import deployed, limited
from tools.pilot.errands import screen_names
from tools.pilot.pilot import PicoPilot

from .boards import LEAST_FREE, LEAST_FREE_IN_COLOUR, full_library, plain_copy

# In a maker's own settings.toml, which does not enlarge the stack. It brings up a notice.
_MISTAKE = line_of("COLOUR", "blue")
_TAP = 50  # milliseconds


class Crash(Exception):
    """The game has shown its crash screen."""


def add_board_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--full", action="store_true", help="start from a full library")
    parser.add_argument("--plain", action="store_true", help="a plain copy, with the whole heap")
    parser.add_argument("--heap", type=int, help="take away all but so many bytes")
    parser.add_argument("--firmware", help="instead of PICO_FIRMWARE")
    parser.add_argument("--language", default=ENGLISH, choices=catalogue.codes())


class Watcher(PicoPilot):
    """It fails on a crash, on any MemoryError or lack of stack whether caught or not, on a module
    that is in memory twice, on a screen that was never reached, and on too little free heap.
    """

    patience = 120_000

    def __init__(self, args: argparse.Namespace, handheld: str) -> None:
        self.handheld, self.language = handheld, args.language
        self.ready_made = handheld != handhelds.DEFAULT
        first = line_of("HANDHELD", handheld) if self.ready_made else line_of("BUZZER", "GP12")
        settings = (first + _MISTAKE + language_line(args.language)).encode()
        files = (plain_copy() if args.plain else deployed()) | {"settings.toml": settings}
        if args.heap and not args.plain:
            files = limited(files, args.heap)
        nvm = full_library() if args.full else None
        super().__init__(files, nvm, ["--handheld", handheld], firmware=args.firmware)
        in_colour = handhelds.wiring_of(handheld).in_colour
        self.least_allowed = 0 if args.plain else LEAST_FREE_IN_COLOUR if in_colour else LEAST_FREE
        self.presses = self.names = 0
        self.least: dict[str, int] = {}  # free bytes, on each screen and in each search
        self.twice: set[str] = set()
        self._place = ""

    def run_on(self) -> None:
        """Looks round whenever the game rests."""
        super().run_on()
        while not (self.pocket and self.app):  # it is starting, as a plain copy does now and then
            if "Traceback" in self.console:
                raise Crash(self.console[-1500:])
            self.run(100, exact=True)
            super().run_on()
        place = self.screen_name
        if place == "Searching":
            place += " " + self.screen.name
        if place != self._place:
            self.free()
            self.twice.update(self.modules().twice)
            self.names = max(self.names, len(self.interned()))
        if self.samples:
            least = min(sample.free for sample in self.samples)
            self.least[place] = min(least, self.least.get(place, least))
        self.samples.clear()
        self._place = place

    def press(self, button: str, hold: float = _TAP, exact: bool = False) -> None:
        self.presses += 1
        super().press(button, hold, exact)

    def report(self) -> tuple[bool, str]:
        """Whether all was well, and the figures."""
        missed = screen_names() - set(self.least)
        missed -= {"Alerts", "Restoring", "Checking"}  # which may end before the game rests
        if self.ready_made:  # it knows its buttons
            missed.discard("Teaching")
        least = sorted((free, name) for name, free in self.least.items())
        lines = [
            f"{self.handheld}: {self.presses} presses and {self.moves_played} moves"
            f" in {self.now / 60_000:.0f} emulated minutes",
            "Never reached: " + (", ".join(sorted(missed)) or "none"),
            "Least free heap: " + ", ".join(f"{free} ({name})" for free, name in least[:6]),
            "Python's stack: at most {} of {} bytes".format(*self.pystack),
            f"MemoryErrors: {self.memory_errors or 'none'}",
            f"Out of stack: {self.pystack_errors or 'never'}",
            f"Names learnt: at most {self.names}",
            "In memory twice: " + (", ".join(sorted(self.twice)) or "none"),
        ]
        faults = missed or self.memory_errors or self.pystack_errors or self.twice
        return not faults and least[0][0] >= self.least_allowed, "\n".join(lines)
