"""Presses the emulated Pico's buttons at random, through every screen of the unchanged game.

Between bursts of random presses and legal moves, it runs an errand to some screen. It fails on a
crash, on any MemoryError or lack of stack whether caught or not, on a module that is in memory
twice, on a screen that was never reached, and on too little free heap.
"""

import argparse
import itertools
import random
import sys
from collections import Counter
from typing import Any

from gyges_core.opponent import Thought
from gyges_desktop import handhelds
from gyges_desktop.install.settings import language_line, line_of
from gyges_desktop.languages import catalogue
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.words import ENGLISH
from tools.pico.emulator import deployed, limited
from tools.pilot.errands import ERRANDS, screen_paths, teach
from tools.pilot.pilot import PicoPilot

from .boards import LEAST_FREE, full_library, plain_copy

# In a maker's own settings.toml, which does not enlarge the stack. It brings up a notice.
_MISTAKE = line_of("COLOUR", "blue")
_MOODS = ([2, 2, 2, 2, 6, 1], [1, 4, 1, 1, 3, 1], [1, 1, 1, 1, 1, 1], [2, 1, 1, 2, 8, 0])
_TAP = 50  # milliseconds
_PAUSES = {0: 70, 300: 18, 700: 8, 2500: 3, 9000: 1}  # after a press, with their odds


class Crash(Exception):
    """The game has shown its crash screen."""


class Monkey(PicoPilot):
    def __init__(self, seed: int, language: str, ready_made: bool, **board: Any) -> None:
        super().__init__(**board)
        self.language = language  # to which it returns, if random presses have chosen another
        self.ready_made = ready_made
        self.rng = random.Random(seed)
        self.presses = self.strayed = 0
        self.seen: Counter[str] = Counter()
        self.least: dict[str, int] = {}  # free bytes, on each screen
        self.twice: set[str] = set()
        self._last_screen = ""

    def run_on(self) -> None:
        """Looks round whenever the game rests."""
        super().run_on()
        if "is ready" not in self.console:
            return
        if not self.app:
            raise Crash(self.console[-1500:])
        name = self.screen_name if self.app.screens else self._last_screen
        self.free()
        least = min(sample.free for sample in self.samples)
        self.samples.clear()
        self.least[name] = min(least, self.least.get(name, least))
        if name != self._last_screen or self.rng.randrange(20) == 0:
            self.twice.update(self.modules().twice)
        self.seen[name] += name != self._last_screen
        self._last_screen = name

    def press(self, button: str, hold: float = _TAP, exact: bool = False) -> None:
        self.presses += 1
        super().press(button, hold, exact)

    def go(self, presses: int) -> None:
        """Runs every errand at least once, even if that takes more presses."""
        self.until("is ready")
        errands = itertools.chain(ERRANDS, iter(lambda: self.rng.choice(ERRANDS), None))
        for count, errand in enumerate(errands):
            if count >= len(ERRANDS) and self.presses >= presses:
                return
            self.go_home()
            self.speak(self.language)
            try:
                errand(self)
            except (AssertionError, AttributeError):  # random presses had changed what it expects
                self.strayed += 1
            self.fidget(self.rng.randrange(15, 45 if count < len(ERRANDS) else 200))

    def fidget(self, presses: int) -> None:
        rng, end, mood = self.rng, self.presses + presses, self.rng.choice(_MOODS)
        while self.presses < end:
            picker = getattr(self.screen, "picker", None)
            if self.screen_name == "Teaching":
                teach(self)
            elif picker and not picker.chosen and rng.randrange(3) == 0:
                self.make_a_move()
            else:
                self.press(rng.choices(BUTTON_NAMES, mood)[0])
            self.run(rng.choices(list(_PAUSES), list(_PAUSES.values()))[0])

    def make_a_move(self) -> None:
        move = Thought(self.position, self.rng.randint(1, 4), self.rng.randrange(1000)).finish()
        try:
            self.enter(move)
        except (AssertionError, AttributeError):  # a clock ran out, or a landing was refused
            self.strayed += 1

    def report(self, least_free: int) -> bool:
        """Whether all was well."""
        missed = {path.rpartition(".")[2] for path in screen_paths()} - set(self.seen)
        missed -= {"Thinking", "Advising"}  # which open only when memory is short
        if self.ready_made:  # it knows its buttons
            missed.discard("Teaching")
        moves = self.console.count("\nSouth: ") + self.console.count("\nNorth: ")
        least = sorted((free, name) for name, free in self.least.items())
        print(
            f"{self.presses} presses and {moves} moves in {self.now / 60_000:.0f} emulated minutes"
        )
        print(f"Errands and moves that went astray: {self.strayed}")
        print(f"Reached {len(self.seen)} screens:", ", ".join(sorted(self.seen)))
        print("Never reached:", ", ".join(sorted(missed)) or "none")
        print("Least free heap:", ", ".join(f"{free} ({name})" for free, name in least[:5]))
        print("Python's stack: at most {} of {} bytes".format(*self.pystack))
        print("MemoryErrors:", self.memory_errors or "none")
        print("Out of stack:", self.pystack_errors or "never")
        print("Names learnt:", len(self.interned()))
        print("In memory twice:", ", ".join(sorted(self.twice)) or "none")
        faults = missed or self.memory_errors or self.pystack_errors or self.twice
        return not faults and least[0][0] >= least_free


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--full", action="store_true", help="start from a full library")
    parser.add_argument("--plain", action="store_true", help="a plain copy, and not a compiled one")
    parser.add_argument("--heap", type=int, help="take away all but so many bytes")
    parser.add_argument("--firmware", help="instead of PICO_FIRMWARE")
    parser.add_argument("--language", default=ENGLISH, choices=catalogue.codes())
    parser.add_argument("--handheld", default=handhelds.DEFAULT, choices=handhelds.names())
    args = parser.parse_args()
    ready_made = args.handheld != handhelds.DEFAULT
    first = line_of("HANDHELD", args.handheld) if ready_made else line_of("BUZZER", "GP12")
    settings = (first + _MISTAKE + language_line(args.language)).encode()
    files = (plain_copy() if args.plain else deployed()) | {"settings.toml": settings}
    files = limited(files, args.heap) if args.heap else files
    nvm = full_library() if args.full else None
    board = {"firmware": args.firmware, "options": ["--handheld", args.handheld]}
    with Monkey(args.seed, args.language, ready_made, files=files, nvm=nvm, **board) as monkey:
        try:
            monkey.go(args.presses)
        except Crash as crash:
            print("The game crashed:", crash)
            monkey.report(0)
            return 1
        return not monkey.report(0 if args.plain or args.heap or ready_made else LEAST_FREE)


if __name__ == "__main__":
    sys.exit(main())
