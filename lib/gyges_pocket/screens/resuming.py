"""The ways back into a stored game. Continue loads this, so it needs no menu."""

from gyges_core.board import GygesError
from gyges_pocket.storage import library
from gyges_pocket.storage.saves import IN_PROGRESS
from gyges_pocket.storage.unpacking import open_match

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


def resume(app: "App", entry: int = 0) -> None:
    """Opens a game in progress: the last played, unless an `entry` is given."""
    match = stored(app, entry or app.saves.in_progress()[0])
    if match:
        if entry:
            library.save(app.saves, match)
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
