"""The rules a topic at a time, and a key to the marks on the board."""

from __future__ import annotations

from gyges_pocket.device.buttons import LEFT, UP, B
from gyges_pocket.screen import Screen
from gyges_pocket.ui.canvas import first_page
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
    "rules.mark_key",
    "rules.move_key",
)
_FIRST_KEY, _MARKS = 6, (5, 5, 4)  # the last topics have so many lines, each beside a sample


class Rules(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.topic = 0
        self._first = 0  # of the topic's lines, the one at the top of the page
        self._next = 0  # and at the top of its next page, if it has one

    def press(self, button: int) -> None:
        if button in (LEFT, UP):
            self.topic, self._first = self.topic - (not self._first), 0
        else:
            self.topic, self._first = self.topic + (not self._next), self._next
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
            area = pages.key_text
            lines = [words(f"{topic}.{mark + 1}") for mark in range(self._first, _MARKS[key])]
        count = first_page(len(lines), area.lines)
        draw_lines(canvas, lines[:count], area)
        if key >= 0:
            for row in range(count):
                pages.draw_sample(key, self._first + row, part(area, row))
        self._next = self._first + count if count < len(lines) else 0
        canvas.line(-1, "& " + words("on_press.back"), right="@ " + words("on_press.next"))
