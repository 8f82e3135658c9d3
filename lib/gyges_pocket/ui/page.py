"""What a page of text has besides its lines."""

from gyges_pocket import DATA
from gyges_pocket.device.display import HEIGHT, WIDTH

from .layout import LINE, WHOLE

if False:  # for the type checker
    from .canvas import Canvas
    from .layout import Area, Box


def draw_heading(canvas: "Canvas", text: str, area: "Area" = WHOLE) -> None:
    """The panel's top line, over an area: a title, and a rule after it."""
    x, width, _, _ = area
    if canvas.changed("heading", text):
        canvas.line(0, text, (x, width, 0, 1))
        used = canvas.width_of(text) + 3
        if used < width:
            canvas.fill(x + used, LINE // 2, width - used, 1)


def draw_scroll_bar(canvas: "Canvas", area: "Area", first: int, count: int) -> None:
    """At the right of an area that shows some of `count` lines, from `first` on."""
    if canvas.changed("scrolled", first):
        x, width, top, lines = area
        x, y, height = x + width - 2, top * LINE, lines * LINE
        canvas.erase(x, y, 2, height)
        canvas.fill(x + 1, y, 1, height)
        canvas.fill(x, y + height * first // count, 2, height * lines // count)


def draw_border(canvas: "Canvas") -> None:
    """On the outermost pixels, so that a shifted picture loses a whole side."""
    if canvas.changed("border", True):
        canvas.frame(0, 0, WIDTH, HEIGHT)


def draw_picture(canvas: "Canvas", name: str, box: "Box", first: int = 0) -> None:
    """From a file of rows that are all as long, beginning with row `first`. It fills the height."""
    x, top, _, height = box
    with open(DATA + name, "rb") as file:
        length = len(file.readline())
        file.seek(first * length)
        for y in range(top, top + height, LINE):
            rows = file.read(length * LINE).replace(b"\r", b".")
            canvas.tools.arrayblit(canvas.bitmap, rows, x, y, x + length, y + LINE)
