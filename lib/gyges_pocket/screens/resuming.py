"""The way back into a stored game. Continue waits for all that this imports, so that is little."""

from gyges_core.board import GygesError
from gyges_pocket.storage.saves import IN_PROGRESS
from gyges_pocket.storage.unpacking import open_match

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


def resume(app: "App") -> None:
    """Opens the game that was last played."""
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
        app.open("notice.Deletion", entry, "damaged.title", "damaged.text")
        return None
