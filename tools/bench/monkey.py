"""Presses the emulated Pico's buttons at random, through every screen of the unchanged game.

Between bursts of random presses and legal moves, it runs an errand to some screen. watcher.py says
what it fails on.
"""

import argparse
import itertools
import random
import sys

from gyges_core.opponent import Thought
from gyges_desktop import handhelds
from gyges_pocket.device.buttons import BUTTON_NAMES
from tools.pilot.errands import DETOURS, ERRANDS, teach

from .watcher import Crash, Watcher, add_board_options

_MOODS = ([2, 2, 2, 2, 6, 1], [1, 4, 1, 1, 3, 1], [1, 1, 1, 1, 1, 1], [2, 1, 1, 2, 8, 0])
_PAUSES = {0: 70, 300: 18, 700: 8, 2500: 3, 9000: 1}  # after a press, with their odds


class Monkey(Watcher):
    def __init__(self, args: argparse.Namespace) -> None:
        super().__init__(args, args.handheld)
        self.rng = random.Random(args.seed)
        self.strayed = 0

    def go(self, presses: int) -> None:
        """Runs every errand at least once, even if that takes more presses."""
        self.until("is ready")
        every = ERRANDS + DETOURS
        errands = itertools.chain(every, iter(lambda: self.rng.choice(every), None))
        for count, errand in enumerate(errands):
            if count >= len(every) and self.presses >= presses:
                return
            self.go_home()
            self.speak(self.language)
            try:
                errand(self)
            except (AssertionError, AttributeError):  # random presses had changed what it expects
                self.strayed += 1
            self.fidget(self.rng.randrange(15, 45 if count < len(every) else 200))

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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_board_options(parser)
    parser.add_argument("--handheld", default=handhelds.DEFAULT, choices=handhelds.names())
    parser.add_argument("--presses", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with Monkey(args) as monkey:
        try:
            monkey.go(args.presses)
        except Crash as crash:
            print("The game crashed:", crash)
            return 1
        good, text = monkey.report()
        print(text, f"Errands and moves that went astray: {monkey.strayed}", sep="\n")
        return not good


if __name__ == "__main__":
    sys.exit(main())
