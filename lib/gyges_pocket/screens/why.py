"""Tells a verdict of the coach's on the board, as part of a board screen's task."""

from gyges_pocket.app import UNTIL_A_PRESS
from gyges_pocket.ui.scene import tiles_of
from gyges_pocket.words import words

from .motion import animate, trace

if False:  # for the type checker
    from gyges_core.coach.facts import Verdict
    from gyges_core.position import Position
    from gyges_pocket.app import Task

    from .board_screen import BoardScreen


def sentence(verdict: "Verdict") -> str:
    """Some reasons have a second one, for a `detail` that is not 0."""
    key, detail = "reason." + verdict.reason, int(verdict.detail)
    return words(key + ".1" if detail and words.seek(key + ".1") else key, n=detail)


def describe(screen: "BoardScreen", verdict: "Verdict") -> "Task":
    """One that has no move: its sentence, and any threat."""
    for _, route, _ in verdict.shows:
        screen.scene.dotted = tiles_of(route)
    screen.say(sentence(verdict), "on_press.more")
    yield 0


def tell(screen: "BoardScreen", position: "Position", verdict: "Verdict", last: str) -> "Task":
    """The move and its sentence, then with each A some evidence. `last` is the final A's word."""
    shows = verdict.shows
    screen.say(sentence(verdict), "on_press.why" if shows else last)
    yield from animate(screen, position, verdict.move)
    yield UNTIL_A_PRESS
    for count, (position, shown, caption) in enumerate(shows, 1):
        screen.say(words("shown." + caption), "on_press.next" if count < len(shows) else last)
        if isinstance(shown, list):
            yield from trace(screen, position, shown)
        else:
            if count == 1 or shown != verdict.move and caption != "they played":
                screen.scene.dotted = []
            yield from animate(screen, position, shown)
        yield UNTIL_A_PRESS
