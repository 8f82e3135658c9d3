"""Begins a new game, or goes back to one that is under way."""

from gyges_core.board import GygesError
from gyges_pocket.storage import library
from gyges_pocket.storage.match import STUDY
from gyges_pocket.storage.saves import IN_PROGRESS
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.words import words

from .menu import Item
from .resuming import enter, stored

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match

_KINDS = ("unfinished.opponent", "unfinished.friends", "unfinished.study")


def begin(app: "App", match: "Match", then: "Callable[[], object] | None" = None) -> None:
    """Asks first if it would take another's place. `then` is called only if it does begin."""
    entry = IN_PROGRESS + match.kind

    def start() -> None:
        app.show_wait()
        library.begin(app.saves, match)
        app.came_from = ""
        if then:
            then()
        enter(app, match)

    if entry in app.saves.in_progress() and (match.kind == STUDY or _has_begun(app, entry)):
        title, text, back, anew = words.each(
            "unfinished.title", _KINDS[match.kind], "unfinished.go_back", "unfinished.start"
        )
        app.open("notice.Question", title, text, Item(back, go_back, app, entry), Item(anew, start))
    else:
        start()


def go_back(app: "App", entry: int) -> None:
    """To a game in progress, which becomes the last played."""
    match = stored(app, entry)
    if match:
        library.save(app.saves, match)
        enter(app, match)


def _has_begun(app: "App", entry: int) -> bool:
    try:
        match = open_match(app.saves, entry, moves=False)
    except GygesError:
        return True
    return bool(match.placement.placed if match.placement else match.game.earlier)
