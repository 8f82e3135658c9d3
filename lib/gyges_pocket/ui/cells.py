"""What only the wiring screens are drawn with: cells for the buttons, and a border."""

if False:  # for the type checker
    from .canvas import Canvas
    from .layout import Area

__all__ = ("cell", "draw_border")


def cell(area: "Area", index: int, columns: int) -> "Area":
    """One line of an area that is split into columns, counted across."""
    x, y, width, _, pitch = area
    stride = (width + 1) // columns
    return x + index % columns * stride, y + index // columns * pitch, stride - 1, 1, pitch


def draw_border(canvas: "Canvas") -> None:
    """On the outermost pixels, so that a shifted picture loses a whole side."""
    if canvas.changed("border", True):
        canvas.frame(0, 0, canvas.bitmap.width, canvas.bitmap.height)
