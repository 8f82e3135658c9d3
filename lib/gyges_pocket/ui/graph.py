"""A review's graph of who stood better."""

if False:  # for the type checker
    from collections.abc import Iterable, Sequence

    from .canvas import Canvas
    from .layout import Area, Box, Layout

__all__ = ("summary_places", "graph_x", "draw_graph")


def summary_places(layout: "Layout") -> "tuple[Area, Box]":
    """On a review's summary: the area for the two names, and beside it the graph."""
    left, top, width, lines, pitch = names = layout.area(1, -2, 0, 30)
    return names, (left + width + 2, top + 3, layout.width - width - 3, lines * pitch - 5)


def graph_x(box: "Box", ply: int, length: int) -> int:
    return box[0] + ply * (box[2] - 1) // max(1, length)


def draw_graph(
    canvas: "Canvas", box: "Box", worths: "Sequence[int | None]", marks: "Iterable[int]", now: int
) -> None:
    """Up is good for South. A tick on the top edge is a mark, and the dotted line is any `now`."""
    left, top, width, height = box
    length, middle, reach = len(worths) - 1, top + height // 2, height // 2 - 2
    canvas.erase(left - 1, top - 1, width + 2, height + 1)
    for x in range(width):
        worth = worths[min(length, (x * max(1, length) + width // 2) // (width - 1))]
        if worth is not None:
            tall = (abs(worth) * reach + 50) // 100
            canvas.fill(left + x, middle - (tall if worth > 0 else 0), 1, tall + 1, canvas.accent)
    for ply in marks:
        canvas.fill(graph_x(box, ply + 1, length) - 1, top - 1, 3, 2)
    if now >= 0:
        x = graph_x(box, now, length)
        canvas.fill(x, top + 1, 1, height - 1, 0)
        canvas.dots(x, top + 1, 1, height - 1)
        canvas.fill(x - 1, top + height - 1, 3, 1)
    canvas.send()
