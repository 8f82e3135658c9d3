"""The rules a topic at a time, and a key to the marks on the board."""

from __future__ import annotations

from gyges_pocket.device.buttons import LEFT, UP, B
from gyges_pocket.screen import Screen
from gyges_pocket.ui.page import draw_lines, part
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


TOPICS = (
    "rules.the_aim",
    "rules.shore",
    "rules.steps",
    "rules.landing",
    "rules.odd_cases",
    "rules.three_goals",
    "rules.board_key",
    "rules.move_key",
)
# The last two have six lines each, each beside a sample.
_FIRST_KEY, _MARKS = 6, 6


class Rules(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.topic = 0
        self._first = 0  # of the topic's lines, the one at the top of the page
        self._count = 0  # on this page
        self._more = False  # whether any follow it

    def press(self, button: int) -> None:
        step = -1 if button in (LEFT, UP) else 1
        if self._more if step > 0 else self._first:
            self._first += step * self._count
        else:
            self.topic, self._first = self.topic + step, 0
        if button == B or not 0 <= self.topic < len(TOPICS):
            self.app.close()

    def draw(self, canvas: Canvas) -> None:
        if canvas.shown("page") == (self.topic, self._first):
            return
        canvas.clear()
        canvas.changed("page", (self.topic, self._first))
        pages = canvas.pages()
        topic, area, key = TOPICS[self.topic], pages.page, self.topic - _FIRST_KEY
        canvas.line(0, words(topic), inverse=True, right=f"{self.topic + 1}/{len(TOPICS)}")
        if key < 0:
            lines = canvas.wrap(words(topic + ".text"))[self._first :]
        else:
            marks, area = range(self._first, _MARKS), pages.key_text
            lines = [words(f"{topic}.{mark + 1}") for mark in marks]
            for row, mark in zip(range(area.lines), marks):
                pages.draw_sample(key * _MARKS + mark, part(area, row))
        draw_lines(canvas, lines, area)
        self._count, self._more = area.lines, len(lines) > area.lines
        canvas.line(-1, "& " + words("on_press.back"), right="@ " + words("on_press.next"))
