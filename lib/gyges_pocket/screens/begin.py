"""Begins a game, asking first if it would take the place of one in progress."""

from gyges_pocket import screens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.screen import Screen

_KINDS = ("A game against the opponent", "A game between friends", "A game from a set position")


def begin(app: "App", match: "Match", then: "Callable[[], object] | None" = None) -> None:
    """`then` is called only if the game does begin."""

    def start() -> None:
        app.saves.library.begin(match)
        app.came_from = ""
        if then:
            then()
        app.switch(lambda: screens.play.resume(app))

    def question() -> "Screen":
        from gyges_pocket.ui.notice import Question

        text = _KINDS[match.kind] + " is in progress. A new one takes its place."
        return Question(app, "Give it up?", text, "Yes, start a new one", start)

    if app.saves.library.has(match.kind):
        app.open(question)
    else:
        start()
