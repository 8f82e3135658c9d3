"""Prints a game's record on the serial console."""

from gyges_core.notation import record_steps
from gyges_pocket.words import words

from .notice import Notice

if False:  # for the type checker
    from gyges_core.game import Game
    from gyges_pocket.app import App, Task


def printing(game: "Game") -> "Task":
    print()
    for line in record_steps(game):
        if line is not None:
            print(line)
        yield None
    print()


class Printout(Notice):
    def __init__(self, app: "App", game: "Game") -> None:
        super().__init__(app, words("record.title"), words("record.text"))
        self.start(printing(game))

    def press(self, button: int) -> None:
        while self.task:  # half a record is no use
            self.run_task(0)
        super().press(button)
