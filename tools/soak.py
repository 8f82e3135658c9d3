"""Presses random buttons through the whole interface, with random power cuts.

Fails on an exception, an illegal position, anything lost in a cut between writes,
or a screen from which the title cannot be reached.
"""

import argparse
import contextlib
import io
import random
from collections import Counter
from typing import Any

from pilot import Pilot

from gyges_core.board import THREE_GOALS
from gyges_desktop.simulator.flash import Flash
from gyges_desktop.simulator.handheld import load_blinka

KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B"]
MOODS = ([2, 2, 2, 2, 6, 1], [1, 4, 1, 1, 3, 1], [1, 1, 1, 1, 1, 1], [2, 1, 1, 2, 8, 0])
CUT_EVERY = 400  # presses, on average
WAY_OUT_EVERY = 300


class Soak(Pilot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed=seed)
        self.rng = random.Random(seed)
        self.seen: Counter[str] = Counter()
        self.console = io.StringIO()

    def go(self, presses: int) -> None:
        rng = self.rng
        self.run(200)
        mood = MOODS[0]
        for count in range(presses):
            if count % 50 == 0:
                mood = rng.choice(MOODS)
            if rng.randrange(CUT_EVERY) == 0:
                self.cut()
            if rng.randrange(CUT_EVERY) == 0:
                self.circuit.flash.cut_after = rng.randrange(12)  # in the middle of a write
            self.poke(rng.choices(KEYS, mood)[0], rng.choices((0, 300, 3000), (30, 6, 1))[0])
            if rng.randrange(WAY_OUT_EVERY) == 0:
                self.circuit.flash.cut_after = None
                self.find_the_title()

    def poke(self, key: str, pause: int) -> None:
        for held, milliseconds in (({key}, 10), (set(), 10 + pause)):
            self.circuit.held = held
            self.run(milliseconds)
            if not self.is_on:
                self.seen["torn writes"] += 1
                self.circuit.held = set()
                self.run(200)
        self.check()

    def check(self) -> None:
        assert self.app, "the game failed:\n" + self.console.getvalue()[-1500:]
        self.seen[self.screen_name] += 1
        match = self.app.saves._match
        if match and not match.placement:
            position = match.game.position
            position.validate()
            start = match.game.start
            assert count_pieces(position) == count_pieces(start)
            assert position.rules & THREE_GOALS or sum(position.homes) == sum(position.goals)

    def cut(self) -> None:
        before = stored(self.app.saves)
        self.circuit.flash.cut_after = None
        self.restart()
        saves = type(self.app.saves)(Flash(bytes(self.circuit.flash.data)))
        assert not saves.damaged and stored(saves) == before, "a cut lost something"
        self.seen["cuts"] += 1

    def find_the_title(self) -> None:
        for _ in range(60):
            if self.screen_name == "Title":
                return
            labels = [item.label for item in getattr(self.screen, "items", ())]
            exits = [label for label in labels if label in ("Title", "Leave the editor")]
            if exits:
                self.choose(exits[0])
            else:
                self.poke("B", 100)
        raise AssertionError(f"no way out of {self.screen_name}")


def count_pieces(position: Any) -> list[int]:
    return [position.cells.count(r) + sum(position.homes[r - 1 :: 3]) for r in (1, 2, 3)]


def stored(saves: Any) -> object:
    match = saves.match()
    return [saves.get(number) for number in range(128)], match and list(match.records())


def soak(presses: int, seed: int, send_every: int = 1) -> Counter[str]:
    """How often each screen was met. Only every `send_every`th refresh goes over the bus."""
    load_blinka()
    from busdisplay import BusDisplay

    refresh, calls = BusDisplay.refresh, iter(range(1 << 60))
    BusDisplay.refresh = lambda display: next(calls) % send_every or refresh(display)
    try:
        with (
            Soak(seed) as handheld,
            contextlib.redirect_stdout(handheld.console),
            contextlib.redirect_stderr(handheld.console),
        ):
            handheld.go(presses)
            assert "Traceback" not in handheld.console.getvalue()
            handheld.seen["erases"] = handheld.circuit.flash.erases
            return handheld.seen
    finally:
        BusDisplay.refresh = refresh


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--send-every", type=int, default=50, help="Blinka's refresh is slow; 1 sends them all"
    )
    args = parser.parse_args()
    seen = soak(args.presses, args.seed, args.send_every)
    print(f"{args.presses} presses, no fault.", dict(seen.most_common()))


if __name__ == "__main__":
    main()
