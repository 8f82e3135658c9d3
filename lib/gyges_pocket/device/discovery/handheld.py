"""Ready-made handhelds. Each has a file in device/handhelds, written as settings.toml is."""

from gyges_pocket import HANDHELDS

from .pins import EVERY_PIN
from .settings_file import COLOUR_ONLY, parse
from .wiring import ALL_BUTTONS, DISPLAY_PINS, NO_PIN, PIN_NAMES, Wiring

if False:  # for the type checker
    from collections.abc import Callable, Sequence

_ENDING = ".toml"
_PANEL = ("DISPLAY", "ROTATION", "COLUMN") + COLOUR_ONLY + DISPLAY_PINS


def handheld_names(listdir: "Callable[[str], list[str]]") -> "list[str]":
    files = [name for name in listdir(HANDHELDS[:-1]) if name[0] != "."]
    return sorted([name[: -len(_ENDING)] for name in files if name.endswith(_ENDING)])


def nearest_handheld(text: str, names: "Sequence[str]") -> str:
    """The name that is meant by one such as `Thumby Color`, or nothing."""
    same = [name for name in names if _letters(name) == _letters(text)]
    return (same + [""])[0]


def _letters(text: str) -> "list[int]":
    return [code for code in text.lower().encode() if code not in b" -_."]


def file_of(name: str) -> bytes:
    with open(HANDHELDS + name + _ENDING, "rb") as file:
        return bytes(file.read())


def board_of(name: str) -> str:
    """The id of its own build of CircuitPython. Nothing, if it runs a Pico's."""
    return str(file_of(name).partition(b'BOARD = "')[2].partition(b'"')[0], "ascii")


def handheld_with(board: str, names: "Sequence[str]") -> str:
    """The one that has this board id, or nothing."""
    return ([name for name in names if board and board_of(name) == board] + [""])[0]


def lay_under(
    first: Wiring, board: str, names: "Sequence[str]", read: "Callable[[Wiring], Wiring]"
) -> Wiring:
    """settings.toml over the file of the handheld that it names, or else of this `board`.

    `first` is what it says by itself, and `read` lays it over a wiring.
    """
    asked = nearest_handheld(first.handheld, names)
    name, wiring = asked or handheld_with(board, names), first
    if name:
        wiring = parse(file_of(name), Wiring(first.to_bytes()), EVERY_PIN)
        if wiring.named:  # which makes it ready-made
            wiring.named.update({"PRESSED": ALL_BUTTONS, "BUTTONS_TO": 0})
        taken = [first.named[each] for each in PIN_NAMES if first.named.get(each, NO_PIN) != NO_PIN]
        lost = [each for each in PIN_NAMES if wiring.named.get(each) in taken]
        for setting in lost + list(_PANEL * first.names_wires):
            wiring.named.pop(setting, None)
        read(wiring)
    if first.handheld and not asked:
        value, choices = first.handheld[:20], ", ".join(names)
        wiring.complain("toml.not_a_choice", setting="GYGES_HANDHELD", value=value, choices=choices)
    return wiring
