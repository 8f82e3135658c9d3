"""Prints the game's record on the serial console."""

from gyges_core.notation import record_lines
from gyges_pocket.ui.screen import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.game import Game
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task


def printing(game: "Game") -> "Task":
    print()
    for line in record_lines(game):
        print(line)
        yield None
    print()


class Record(Notice):
    def __init__(self, app: "App") -> None:
        text = "The record goes to the USB serial console. Save it in a file for 'gyges replay'."
        super().__init__(app, "Record", text)
        match = app.saves.match()
        assert match
        self.start(printing(match.game))

    def press(self, button: int) -> None:
        if not self.task:  # half a record is no use
            super().press(button)


create = Record
