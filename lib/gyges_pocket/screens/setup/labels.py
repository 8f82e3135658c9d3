"""What the three wiring screens draw alike."""

from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.discovery.wiring import CONTROLLERS
from gyges_pocket.ui.cells import cell
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.device.discovery.wiring import Wiring
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.layout import Area


def button_name(button: int) -> str:
    return words("button." + BUTTON_NAMES[button].lower())


def _columns(canvas: "Canvas") -> int:
    return 2 if canvas.layout.gap else 3


def button_rows(canvas: "Canvas") -> int:
    return len(BUTTON_NAMES) // _columns(canvas)


def draw_button(canvas: "Canvas", area: "Area", button: int, note: str, lit: bool = False) -> None:
    """One of six cells, from the top of an area."""
    name, place = button_name(button), cell(area, button, _columns(canvas))
    gap = " " if canvas.fits(name + " ", note, place) else ""
    canvas.line(0, name + gap + note, place, lit)


def panel_of(wiring: "Wiring") -> "tuple[str, dict[str, object]]":
    """A sentence's key, and its places."""
    name = CONTROLLERS[wiring["DISPLAY"]]
    key = "wiring.panel_column" if name == "SH1106" else "wiring.panel"
    return key, {"panel": name, "column": wiring["COLUMN"]}
