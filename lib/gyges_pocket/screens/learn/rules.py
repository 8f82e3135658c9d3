"""The rules a page at a time, and a key to the marks on the board."""

from gyges_pocket.app import Screen
from gyges_pocket.device.buttons import LEFT, UP, B
from gyges_pocket.ui.layout import BODY, KEY_SAMPLES, KEY_TEXT
from gyges_pocket.ui.page import draw_picture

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
# Each line goes with the next picture in data/key.txt.
KEYS = (
    (
        "Key: the board",
        "a piece with two rings|your goal|their goal|your shore|their shore|the cursor",
    ),
    (
        "Key: moves",
        "@ works on these|a move began here|it went this way|it landed here|the replaced piece|"
        "a threat, or other route",
    ),
)


class Rules(Screen):
    page = 0

    def press(self, button: int) -> None:
        self.page += -1 if button in (LEFT, UP) else 1
        if button == B or not 0 <= self.page < len(PAGES + KEYS):
            self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        if canvas.shown("page") == self.page:
            return
        canvas.clear()
        canvas.changed("page", self.page)
        title, text = (PAGES + KEYS)[self.page]
        key = self.page - len(PAGES)
        canvas.line(0, title, inverse=True, right=f"{self.page + 1}/{len(PAGES + KEYS)}")
        if key >= 0:
            draw_picture(canvas, "key.txt", KEY_SAMPLES, key * KEY_SAMPLES[3])
        for row, line in enumerate(canvas.wrap(text)):
            canvas.line(row, line, BODY if key < 0 else KEY_TEXT)
        canvas.line(-1, "& Back", right="@ Next")
