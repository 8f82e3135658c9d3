"""The chart of a player's ratings."""

from micropython import const

from .page import PageLayout

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas

_SCALE = const(23)  # the width of its numbers
_ROUND = const(50)  # rating points: the history's scale begins and ends on a multiple of this


def draw_history(canvas: "Canvas", ratings: "Sequence[int]") -> None:
    left, top, width, height = PageLayout(canvas.layout).history_chart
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
