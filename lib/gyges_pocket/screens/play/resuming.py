"""The way into a stored game, and what it costs to give one up."""

from __future__ import annotations

from gyges_core.board import SOUTH, GygesError
from gyges_pocket import screens
from gyges_pocket.storage.packing import open_match

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves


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


def is_at_stake(saves: Saves, entry: int) -> bool:
    """Whether a game in progress is rated, and has gone too far to be dropped for nothing."""
    try:
        match = open_match(saves, entry, moves=False) if entry in saves.in_progress() else None
    except GygesError:
        return False
    return bool(match and (match.staked or match.rated and match.game.earlier > 1))


def given_up(saves: Saves, entry: int) -> Match | None:
    """The game, ended, if it has a result to count. One that is at stake is resigned."""
    try:
        match = open_match(saves, entry) if entry in saves.in_progress() else None
    except GygesError:
        return None
    if match and match.game.outcome() is None and is_at_stake(saves, entry):
        match.game.resign(SOUTH)
    return None if not match or match.game.outcome() is None else match
