"""What must be said at power-on, before the title."""

if False:  # for the type checker
    from gyges_pocket.app import App

_NEWER = (
    "Your saves are from a newer release. They are kept as they are, so nothing that you play now "
    "is saved. Install that release again."
)
_DAMAGED = "The saved data was damaged, or not from this game. What could be read is kept."


def show_alerts(app: "App") -> None:
    saves = app.saves
    if saves.newer:
        print(_NEWER)
        _show(app, "Newer saves", _NEWER)
    elif saves.damaged:
        print(_DAMAGED)
        saves.journal.compact()
        _show(app, "Fresh start", _DAMAGED)
    for problem in reversed(app.device.problems[:3]):
        _show(app, "settings.toml", problem)
    if app.device.buttons.held:
        app.open("setup.self_test.SelfTest")


def _show(app: "App", title: str, text: str) -> None:
    app.open("notice.Notice", title, text)
