"""What must be said at power-on, before the title."""

from gyges_pocket.device.installed import SETTINGS_FILE
from gyges_pocket.languages import in_english
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App


def show_alerts(app: "App") -> None:
    saves = app.saves
    if saves.newer:
        alert(app, words("newer_save.title"), "newer_save.text")
    elif saves.damaged:
        saves.journal.compact()
        alert(app, words("fresh_start.title"), "fresh_start.text")
    for key, places in reversed(app.device.problems[:3]):
        app.open("notice.Notice", SETTINGS_FILE, words(key, **places))
    if app.device.buttons.held:
        app.open("setup.self_test.SelfTest")


def alert(app: "App", title: str, key: str) -> None:
    """On the panel, and in English on the console."""
    print(*in_english(app.device.firmware, [(key, {})]))
    app.open("notice.Notice", title, words(key))
