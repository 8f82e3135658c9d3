"""The rules, a page at a time."""

from gyges_pocket.app import Screen
from gyges_pocket.device.buttons import LEFT, UP, B
from gyges_pocket.ui.layout import LINES

if False:  # for the type checker
    from gyges_pocket.ui.canvas import Canvas

PAGES = (
    (
        "The aim",
        "Nobody owns a piece. Win by bringing any piece to your goal, the chequered line beyond "
        "the far row, with its very last step.",
    ),
    (
        "The shore",
        "Move a piece from your shore: the nearest row that has pieces. If none of them can move, "
        "use the next row.",
    ),
    (
        "Steps",
        "Take exactly as many steps as the piece has rings, along rows and columns, over empty "
        "squares. Never cross the same border twice in a move.",
    ),
    (
        "Landing",
        "If your last step lands on a piece, bounce on by its rings. Or replace it, and drop it on "
        "an empty square that is not behind the other shore.",
    ),
    (
        "Odd cases",
        "A move must change the board. With no move, you pass. The same position a third time is "
        "a draw. Beginner rules have no replacing.",
    ),
    (
        "Three goals",
        "Waiting pieces enter first. While the other side has one, drop anywhere. A piece that "
        "scores joins their waiting pieces. Three goals win.",
    ),
)


class Rules(Screen):
    page = 0

    def press(self, button: int) -> None:
        self.page += -1 if button in (LEFT, UP) else 1
        if button == B or not 0 <= self.page < len(PAGES):
            self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        title, text = PAGES[self.page]
        lines = canvas.wrap(text) + [""] * LINES
        canvas.line(0, title, inverse=True, right=f"{self.page + 1}/{len(PAGES)}")
        for row in range(LINES - 2):
            canvas.line(row + 1, lines[row])
        canvas.line(-1, "& Back", right="@ Next")
