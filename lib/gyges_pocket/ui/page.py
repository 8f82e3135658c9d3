"""What a page of text has besides its lines."""

from gyges_pocket import DATA
from gyges_pocket.device.display import HEIGHT, WIDTH

from .layout import KEY_SAMPLE, LINE

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas
    from .layout import Area, Box


def draw_heading(canvas: "Canvas", text: str) -> None:
    """The panel's top line: a title, and a rule after it."""
    if canvas.changed("heading", text):
        canvas.line(0, text)
        used = canvas.width_of(text) + 3
        if used < WIDTH:
            canvas.fill(used, canvas.font.line // 2, WIDTH - used, 1)


def draw_lines(canvas: "Canvas", lines: "Sequence[str]", area: "Area") -> None:
    """Fills an area with the first of these lines."""
    for row in range(area[3]):
        canvas.line(row, lines[row] if row < len(lines) else "", area)


def draw_pair(canvas: "Canvas", first: str, second: str, area: "Area") -> None:
    """Two short lines, one over the other. In an area of one line, they stand side by side."""
    if area[3] > 1:
        draw_lines(canvas, (first, second), area)
    elif first:
        canvas.line(0, first, area, right=second)
    else:
        canvas.line(0, second, area)


def draw_scroll_bar(canvas: "Canvas", area: "Area", first: int, count: int) -> None:
    """At the right of an area that shows some of `count` lines, from `first` on."""
    if canvas.changed("scrolled", first):
        x, y, width, lines, pitch = area
        x, height = x + width - 2, min(lines * pitch, HEIGHT - y)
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


def draw_sample(canvas: "Canvas", index: int, row: int) -> None:
    """One of the marks in data/key.txt, beside a line of the key to them."""
    _, top, _, _, pitch = canvas.layout.key_text
    x, _, width, height = KEY_SAMPLE
    y = top + row * pitch + (pitch - height) // 2
    draw_picture(canvas, "key.txt", (x, y, width, height), index * height)
