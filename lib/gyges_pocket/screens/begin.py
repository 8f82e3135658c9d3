"""The ways into a game."""

from gyges_core.board import GygesError

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match

_KINDS = ("A game against the opponent", "A game between friends", "A game from a set position")


def begin(app: "App", match: "Match", then: "Callable[[], object] | None" = None) -> None:
    """Asks first if it would take another's place. `then` is called only if it does begin."""

    def start() -> None:
        app.show_wait()
        app.saves.library.begin(match)
        app.came_from = ""
        if then:
            then()
        enter(app, match)

    if app.saves.library.has(match.kind):
        text = _KINDS[match.kind] + " is in progress. A new one takes its place."
        app.open("notice.Question", "Give it up?", text, "Yes, start a new one", start)
    else:
        start()


def enter(app: "App", match: "Match") -> None:
    app.switch("play.placing.Placing" if match.placement else "play.playing.Play", match)


def stored(app: "App", entry: int) -> "Match | None":
    """A game from the library. If it is damaged, there is an offer to delete it instead."""
    app.show_wait()
    try:
        return app.saves.library.open(entry)
    except GygesError:
        offer_to_delete(app, entry, "Damaged game", "This game cannot be read.")
        return None


def offer_to_delete(app: "App", entry: int, title: str, text: str) -> None:
    def delete() -> None:
        app.saves.library.drop(entry)
        app.home()

    app.open("notice.Question", title, text, "Delete it", delete)
