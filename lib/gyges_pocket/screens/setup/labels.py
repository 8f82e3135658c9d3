"""What the three wiring screens draw alike."""

from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.discovery.wiring import CONTROLLERS
from gyges_pocket.ui.layout import INSET, cell

if False:  # for the type checker
    from gyges_pocket.device.discovery.wiring import Wiring
    from gyges_pocket.ui.canvas import Canvas


def button_name(button: int) -> str:
    name = BUTTON_NAMES[button]
    return name[0] + name[1:].lower()


def draw_button(canvas: "Canvas", top: int, button: int, note: str, lit: bool = False) -> None:
    """One of six cells, in three rows from `top`."""
    canvas.line(0, f"{button_name(button)} {note}", cell(INSET, button, 2, top), lit)


def panel_name(wiring: "Wiring") -> str:
    name = CONTROLLERS[wiring["DISPLAY"]]
    return f"{name}, column {wiring['COLUMN']}" if name == "SH1106" else name
