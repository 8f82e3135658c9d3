"""Finds on the simulator which buttons play some moves, as commands for the emulated Pico."""

import contextlib

from gyges_core.board import Move
from gyges_desktop.simulator.handheld import HOLD
from tools.pilot.pilot import Pilot

_AFTER_A = 0.7  # seconds: enough for a lift, and for the next A not to count as part of a run
_AFTER_A_TURN = 1.5


class Rehearsal(Pilot):
    commands: list[str]

    def run(self, milliseconds: int) -> None:
        with contextlib.redirect_stdout(None):
            super().run(milliseconds)

    def resume(self) -> None:
        """Switches on, and continues the last game."""
        self.commands = []
        self.run(300)
        self.press("A")
        self.settle()
        self.commands.append(f"wait {_AFTER_A_TURN}")

    def press(self, button: str, hold: int = HOLD) -> None:
        self.commands += [f"press {button}"] + [f"wait {_AFTER_A}"] * (button == "A")
        super().press(button, hold)

    def play(self, move: Move) -> None:
        super().play(move)
        self.commands.append(f"wait {_AFTER_A_TURN}")
