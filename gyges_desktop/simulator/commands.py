"""What the window can do that has no button: undo, redo, and changing to the other panel."""

from typing import Any

from gyges_desktop import handhelds
from gyges_desktop.files import data_folder, replace
from gyges_pocket import screens
from gyges_pocket.words import words

from .circuit import circuit_of
from .handheld import Handheld
from .lcd import Lcd

WOODEN = "picopad"

_TAP, _STARTS_WITHIN = 40, 5000  # milliseconds
_MEMORY = "window.txt"  # in the data folder: the name of the handheld that was last chosen
_OF_THE_PARTS = ("SelfTest", "Picture", "Teaching", "Alerts")  # screens that are about one handheld


def remembered_handheld() -> str:
    file = data_folder() / _MEMORY
    return WOODEN if file.is_file() and file.read_bytes() == WOODEN.encode() else handhelds.DEFAULT


def undo(handheld: Handheld, *, redo: bool = False) -> None:
    """By the buttons, as a player would. A piece in hand is put back first."""
    if _place(handheld) == "Handover" or not handheld.circuit.panel.on:  # or to wake the panel
        handheld.press("B", _TAP)
    place = _place(handheld)
    picker = place and getattr(handheld.pocket.app.screen, "picker", None)
    if picker and (picker.chosen or place == "Study"):
        if not redo:
            handheld.press("B", _TAP)
    elif place in ("Study", "Browsing"):
        handheld.press("RIGHT" if redo else "LEFT", _TAP)
    elif place == "Play":
        handheld.press("B", _TAP)
        if _place(handheld) == "Pause":
            _choose(handheld, words("paused_game.redo" if redo else "paused_game.undo"))


def change_panel(handheld: Handheld) -> None:
    """From an OLED to the wooden board, or back. The saves and the open screens come along."""
    while _place(handheld) == "Ending":  # which would count its game again
        handheld.press("A", _TAP)
    places: list[Any] = []
    if _place(handheld):
        handheld.pocket.app.screen.vanish()
        places = [p for p in handheld.pocket.app.places if str(p.screen) not in _OF_THE_PARTS]
    name = handhelds.DEFAULT if isinstance(handheld.circuit.panel, Lcd) else WOODEN
    circuit = circuit_of(name)
    circuit.add_setting("LANGUAGE", words.code)
    handheld.switch_off()
    circuit.flash, circuit.ticks = handheld.circuit.flash, handheld.circuit.ticks
    handheld.circuit = circuit
    for _ in range(_STARTS_WITHIN // _TAP):
        if not _place(handheld):
            handheld.run(_TAP)
    if places and _place(handheld):
        handheld.pocket.app.places[:] = places
        handheld.pocket.app.open(screens.Title)
        handheld.pocket.app.close()
        handheld.run(_TAP)
    data_folder().mkdir(parents=True, exist_ok=True)
    replace(data_folder() / _MEMORY, name.encode())


def _place(handheld: Handheld) -> str:
    """The name of the screen that is open, though a search may stand in for it."""
    app = handheld.pocket and handheld.pocket.app
    return str(app.places[-1].screen) if app else ""


def _choose(handheld: Handheld, label: str) -> None:
    """A line of the open menu. If it has none such, the menu is closed."""
    menu = handheld.pocket.app.screen
    offered = any(item.label == label for item in menu.items)
    while offered and menu.items[menu.index].label != label:
        handheld.press("DOWN", _TAP)
    handheld.press("A" if offered else "B", _TAP)
