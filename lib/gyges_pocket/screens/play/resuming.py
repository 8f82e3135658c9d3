"""The way into a stored game."""

from __future__ import annotations

from gyges_core.board import GygesError
from gyges_pocket import screens
from gyges_pocket.storage.packing import open_match

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


def enter(app: App, match: Match) -> None:
    """A game that has been saved as in progress."""
    if match.placed is not None:
        app.switch(screens.Placing, match)
    else:
        app.switch(screens.Play, match)


def stored(app: App, entry: int) -> Match | None:
    """If the game is damaged, there is an offer to delete it instead."""
    app.show_wait()
    try:
        return open_match(app.saves, entry)
    except GygesError:
        app.open(screens.Deletion, entry, is_damaged=True)
        return None


def go_back(app: App, entry: int) -> None:
    """To a game in progress, which becomes the last played."""
    from gyges_pocket.storage import library

    match = stored(app, entry)
    if match:
        library.save(app.saves, match)
        enter(app, match)
