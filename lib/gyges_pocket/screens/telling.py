"""A board on which the coach's verdicts are told."""

from __future__ import annotations

from micropython import const

from gyges_core.board import SQUARES
from gyges_pocket.screen import UNTIL_A_PRESS
from gyges_pocket.ui.scene import ORIGIN, tiles_of
from gyges_pocket.words import words

from .board_screen import BoardScreen

if False:  # for the type checker
    from gyges_core.coach.facts import Verdict
    from gyges_core.position import Position
    from gyges_pocket.screen import Steps, Task

_STEP = const(120)  # milliseconds


def sentence(verdict: Verdict) -> str:
    """The coach's words. If the `detail` is not 0, a key that ends in ".1" takes precedence."""
    key, detail = "reason." + verdict.reason, int(verdict.detail)
    return words(key + ".1" if detail and words.seek(key + ".1") else key, n=detail)


class Telling(BoardScreen):
    def trace(self, position: Position, route: list[int]) -> Steps[None]:
        """Draws a route that could be taken, a square at a time, and marks both its ends."""
        self.state.hurried, tiles = False, tiles_of(route)
        self.scene = scene = self.scene.showing(position)
        scene.cursor = tiles[0] if route[0] < SQUARES else -1
        for count in range(2, len(tiles)):
            if not self.state.hurried:
                scene.dotted = tiles[:count]
                yield _STEP
        scene.dotted = tiles
        if route[-1] < SQUARES:
            scene.hints = tiles[-1:]

    def tell(
        self,
        position: Position,
        verdict: Verdict,
        last: str = "on_press.next",
        *,
        played: bool = False,
    ) -> Task:
        """A move and its sentence, then with each A some evidence, up to the `last` A.

        Unless it was `played`, the move is the coach's, and is marked as a hint is.
        """
        shows = verdict.shows
        self.say(sentence(verdict), "on_press.why" if shows else last)
        yield from self.animate(position, verdict.move)
        if not played:
            scene = self.scene
            scene.hints = [tile for tile, mark in scene.marks.items() if mark != ORIGIN]
            scene.marks, scene.last = dict.fromkeys(scene.path[:1], ORIGIN), None
        yield UNTIL_A_PRESS
        for count, (position, shown, caption) in enumerate(shows, 1):
            self.say(words("shown." + caption), "on_press.next" if count < len(shows) else last)
            if isinstance(shown, list):
                yield from self.trace(position, shown)
            else:
                if count == 1 or shown != verdict.move and caption != "they played":
                    self.scene.dotted = []
                yield from self.animate(position, shown)
            yield UNTIL_A_PRESS
