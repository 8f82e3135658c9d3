"""Presses random buttons through the whole interface, with random power cuts.

Fails on an exception, an illegal position, a game that is not saved as it is shown, anything lost
in a cut but the change being written, or a screen from which the title cannot be reached.
"""

import argparse
import contextlib
import io
import random
from collections import Counter
from typing import Any

from gyges_core.board import THREE_GOALS
from gyges_pocket.device.spare import SECTOR
from gyges_pocket.storage.journal import Journal
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import SHELF
from tools.pilot.pilot import Pilot

KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B"]
MOODS = ([2, 2, 2, 2, 6, 1], [1, 4, 1, 1, 3, 1], [1, 1, 1, 1, 1, 1], [2, 1, 1, 2, 8, 0])
TAP = 20  # milliseconds
CUT_EVERY = 400  # presses, on average
WAY_OUT_EVERY = 400
MOVE_EVERY = 4  # random presses alone would seldom finish a game

Stored = dict[int, bytes]


def stored(journal: Journal) -> Stored:
    return {key: bytes(journal.get(key)) for key in journal.keys()}  # noqa: SIM118


def count_pieces(position: Any) -> list[int]:
    return [position.cells.count(r) + sum(position.homes[r - 1 :: 3]) for r in (1, 2, 3)]


class Soak(Pilot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed=seed)
        self.rng = random.Random(seed)
        self.seen: Counter[str] = Counter()
        self.console = io.StringIO()
        self._after_tears: list[Stored] = []  # what each of the last three left

    def go(self, presses: int) -> None:
        rng, mood = self.rng, MOODS[0]
        self.run(300)
        while self.seen["presses"] < presses:
            if rng.randrange(50) == 0:
                mood = rng.choice(MOODS)
            if rng.randrange(CUT_EVERY) == 0:
                self.cut()
            if rng.randrange(WAY_OUT_EVERY) == 0:
                self.go_home()
                if rng.randrange(2):
                    self.start_a_friendly_game()
            elif self.is_choosing and rng.randrange(MOVE_EVERY) == 0:
                self.choose_a_tile()
            else:
                pause = rng.choices((0, 700, 4000, 60_000), (300, 90, 10, 1))[0]
                self.poke(rng.choices(KEYS, mood)[0], pause)

    def choose_a_tile(self) -> None:
        """At a legal choice: the goal, if it is one."""
        scene = self.screen.scene
        goals = [tile for tile in scene.choices if not 6 <= tile < 42]
        match = getattr(self.screen, "match", None)
        if match and match.minutes and min(match.left) < 1000:  # it could run out on the way
            self.poke("A", 30)
        elif scene.choices:
            self.steer(self.rng.choice(goals or scene.choices))
            self.poke("A", 30)

    def press(self, button: str, hold: int = TAP) -> None:
        self.seen["presses"] += 1
        super().press(button, TAP)

    def poke(self, key: str, pause: int) -> None:
        """Sometimes the power fails within a write, be it a record or a compaction."""
        flash, journal = self.circuit.flash, self.app.saves.journal
        if self.rng.randrange(CUT_EVERY // 10) == 0 or (
            journal.room < 600 and self.rng.randrange(4) == 0
        ):
            flash.cut_after = self.rng.randrange(self.rng.choice((12, 6 * SECTOR)))
        before = stored(journal)
        self.seen["presses"] += 1
        for held, milliseconds in (({key}, TAP), (set(), TAP + pause)):
            self.circuit.held = held
            self.run(milliseconds)
            if not self.is_on:
                self.recover(before, stored(journal))
        flash.cut_after = None
        self.check()

    def recover(self, before: Stored, meant: Stored) -> None:
        """Several changes may have been written since `before`, so not every entry can be known."""
        self.seen["torn writes"] += 1
        self.circuit.held = set()
        self.run(300)
        now = stored(self.app.saves.journal)
        self._after_tears = [*self._after_tears[-2:], now]
        if self.app.saves.damaged and before:  # which three torn records in a row look like
            assert self._after_tears == [before] * 3, "a torn write damaged the save"
        assert all(
            now.get(key) == data
            for key, data in before.items()
            if meant.get(key) == data and key >= 40
        )
        assert now.keys() >= before.keys() & meant.keys(), "a torn write lost an entry"

    def check(self) -> None:
        assert self.app, "the game failed:\n" + self.console.getvalue()[-2500:]
        self.seen[self.screen_name] += 1
        saves = self.app.saves
        assert len(saves.finished()) <= SHELF
        if self.screen_name == "Play" and self.screen.picker:
            game = self.screen.match.game
            position = game.position
            position.validate()
            assert count_pieces(position) == count_pieces(game.start)
            assert position.rules & THREE_GOALS or sum(position.homes) == sum(position.goals)
            assert open_match(saves, saves.in_progress()[0]).game.position == position
            self.seen["with a clock"] += bool(self.screen.match.minutes)

    def cut(self) -> None:
        before = stored(self.app.saves.journal)
        self.restart()
        saves = self.app.saves
        assert not saves.damaged and stored(saves.journal) == before, "a cut lost something"
        for entry in saves.in_progress() + saves.finished():
            open_match(saves, entry)
        self.seen["cuts"] += 1

    def start_a_friendly_game(self) -> None:
        self.choose("Two players")
        self.set("Clock", "3 min + 5 s")
        self.choose(self.labels[0])


def soak(presses: int, seed: int) -> Counter[str]:
    """How often each screen was met, and what else happened."""
    with (
        Soak(seed) as handheld,
        contextlib.redirect_stdout(handheld.console),
        contextlib.redirect_stderr(handheld.console),
    ):
        handheld.go(presses)
        assert "Traceback" not in handheld.console.getvalue()
        seen = handheld.seen
        seen["erases"] = handheld.circuit.flash.erases
        seen["games finished"] = handheld.console.getvalue().count("Result:")
        seen["in the series"] = sum(Progress(handheld.app.saves).series())
        return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("No fault.", dict(soak(args.presses, args.seed).most_common()))


if __name__ == "__main__":
    main()
