"""A review's graph of who stood better, and the chart of a player's ratings."""

from __future__ import annotations

from micropython import const

from gyges_core.coach.facts import UNKNOWN

from .canvas import Box

if False:  # for the type checker
    from collections.abc import Iterable, Sequence

    from .canvas import Canvas


_SCALE = const(23)  # the width of its numbers
_ROUND = const(50)  # rating points: the history's scale begins and ends on a multiple of this


def side_graph(canvas: Canvas) -> Box:
    """Beside a board, under the heading."""
    x, y, width, height = canvas.layout.picture
    above = canvas.layout.side.pitch + 2
    return Box(x + 1, y + above, width - 2, height - above - 1)


def graph_x(box: Box, ply: int, length: int) -> int:
    return int(box.x + ply * (box.width - 1) // max(1, length))


def draw_graph(
    canvas: Canvas, box: Box, standings: Sequence[int], marks: Iterable[int], now: int
) -> None:
    """Up is good for South. A tick on the top edge is a mark, and the dotted line is any `now`."""
    left, top, width, height = box
    length, middle, reach = len(standings) - 1, top + height // 2, height // 2 - 2
    canvas.erase(left - 1, top - 1, width + 2, height + 1)
    for x in range(width):
        worth = standings[min(length, (x * max(1, length) + width // 2) // (width - 1))]
        if worth != UNKNOWN:
            tall = (abs(worth) * reach + 50) // 100
            canvas.fill(left + x, middle - (tall if worth > 0 else 0), 1, tall + 1, canvas.accent)
    for ply in marks:
        canvas.fill(graph_x(box, ply + 1, length) - 1, top - 1, 3, 2)
    if now >= 0:
        x = graph_x(box, now, length)
        canvas.fill(x, top + 1, 1, height - 1, 0)
        for y in range(top + 1, top + height, 2):
            canvas.fill(x, y, 1, 1)
        canvas.fill(x - 1, top + height - 1, 3, 1)
    canvas.send()


def draw_history(canvas: Canvas, box: Box, ratings: Sequence[int]) -> None:
    left, top, width, height = box
    low = min(ratings) // _ROUND * _ROUND
    high = max(low + 2 * _ROUND, -(-max(ratings) // _ROUND) * _ROUND)
    canvas.text(str(high), left - _SCALE, top - 2)
    canvas.text(str(low), left - _SCALE, top + height - 4)
    canvas.fill(left - 2, top, 1, height + 1)
    span, last = len(ratings) - 1, -1
    for x in range(width + 1):
        index, part = divmod(x * span, width)
        rating = ratings[index] + (ratings[min(span, index + 1)] - ratings[index]) * part // width
        y = top + (high - rating) * height // (high - low)
        last = y if last < 0 else last
        canvas.fill(left + x, min(y, last), 1, abs(y - last) + 1, canvas.accent)
        last = y
