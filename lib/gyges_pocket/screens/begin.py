"""The ways into a game."""

from gyges_core.board import GygesError
from gyges_pocket.storage import library
from gyges_pocket.storage.saves import IN_PROGRESS
from gyges_pocket.storage.unpacking import open_match

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match

_KINDS = ("A game against the opponent", "A game between friends", "A game from a set position")


def begin(app: "App", match: "Match", then: "Callable[[], object] | None" = None) -> None:
    """Asks first if it would take another's place. `then` is called only if it does begin."""

    def start() -> None:
        app.show_wait()
        library.begin(app.saves, match)
        app.came_from = ""
        if then:
            then()
        enter(app, match)

    if IN_PROGRESS + match.kind in app.saves.in_progress():
        text = _KINDS[match.kind] + " is in progress. A new one takes its place."
        app.open("notice.Question", "Give it up?", text, "Yes, start a new one", start)
    else:
        start()


def resume(app: "App") -> None:
    """Opens the last game played."""
    match = stored(app, app.saves.in_progress()[0])
    if match:
        enter(app, match)


def enter(app: "App", match: "Match") -> None:
    """A game that has been saved as in progress."""
    if match.placement:
        app.switch("play.placing.Placing", IN_PROGRESS + match.kind)
    else:
        app.switch("play.playing.Play", match)


def stored(app: "App", entry: int) -> "Match | None":
    """If the game is damaged, there is an offer to delete it instead."""
    app.show_wait()
    try:
        return open_match(app.saves, entry)
    except GygesError:
        app.open("notice.Deletion", entry, "Damaged game", "This game cannot be read.")
        return None
