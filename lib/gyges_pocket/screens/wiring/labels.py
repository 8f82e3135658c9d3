"""What the three wiring screens draw alike."""

from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.wiring import CONTROLLERS
from gyges_pocket.ui.canvas import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.device.wiring import Wiring
    from gyges_pocket.ui.canvas import Canvas

LEFT_EDGE = 4
INSIDE = WIDTH - 2 * LEFT_EDGE


def draw_border(canvas: "Canvas") -> None:
    """On the outermost pixels, so that a shifted picture loses a whole side."""
    if canvas.changed("border", True):
        canvas.frame(0, 0, WIDTH, HEIGHT)


def button_name(button: int) -> str:
    name = BUTTON_NAMES[button]
    return name[0] + name[1:].lower()


def draw_button(canvas: "Canvas", top: int, button: int, note: str, lit: bool = False) -> None:
    """One of six cells, in three rows from `top`."""
    x = LEFT_EDGE + button % 2 * INSIDE // 2
    canvas.line(top + button // 2, f"{button_name(button)} {note}", x, INSIDE // 2 - 1, lit)


def panel_name(wiring: "Wiring") -> str:
    name = CONTROLLERS[wiring["DISPLAY"]]
    return f"{name}, column {wiring['COLUMN']}" if name == "SH1106" else name
