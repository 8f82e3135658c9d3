"""The memory tour: every screen within one power-on, and then the worst searches that are known.

It runs on the emulated Pico, in Chinese and in the heap that CircuitPython 10.3 leaves. It fails on
too little free memory, and on all that the monkey fails on.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from gyges_core.game import Game
from gyges_desktop import handhelds
from tools.arena import cases
from tools.pilot.errands import ERRANDS, restore

from .boards import SMALL_HEAP, for_north, holding
from .watcher import Watcher, add_board_options

_HANDHELDS = (handhelds.DEFAULT, "picopad")  # the OLED, and the largest colour panel
_HUNGRIEST = 40  # of the arena's hard boards


def worst_searches(watcher: Watcher) -> None:
    """The Master's move and a hint, on a board that was bred for its many moves; and a review."""
    position = cases.hard_positions()[_HUNGRIEST]
    _continue(watcher, Game(for_north(position)))
    _continue(watcher, Game(position))
    watcher.pause("Hint")
    watcher.read_on()
    _restore(watcher, cases.games()[0])
    watcher.choose("More", "Your games", "You and Master", "Review")
    watcher.settle()


def _continue(watcher: Watcher, game: Game) -> None:
    _restore(watcher, game)
    watcher.choose("Continue")
    watcher.settle()


def _restore(watcher: Watcher, game: Game) -> None:
    restore(watcher, holding(game))
    watcher.go_home()  # where a plain copy may start afresh


def tour(args: argparse.Namespace, handheld: str) -> tuple[bool, str]:
    with Watcher(args, handheld) as watcher:
        watcher.until("is ready")
        for errand in ERRANDS:
            watcher.go_home()
            errand(watcher)
        worst_searches(watcher)
        return watcher.report()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_board_options(parser)
    parser.add_argument("--handheld", nargs="+", default=_HANDHELDS, choices=handhelds.names())
    parser.set_defaults(heap=SMALL_HEAP, language="zh-TW")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        reports = list(pool.map(partial(tour, args), args.handheld))
    print(*(text for _, text in reports), sep="\n\n")
    return not all(good for good, _ in reports)


if __name__ == "__main__":
    sys.exit(main())
