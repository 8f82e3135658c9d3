"""Pictures that are worked out and not stored. Each fills its box in the layout."""

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH

from .layout import CARD, HISTORY_CHART, LINE, RINGS

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas

_RING_GAP = const(7)
_FIRST_RADIUS = const(5)
_ROUND = const(50)  # rating points: the history's scale begins and ends on a multiple of this


def ripple(waves: int) -> range:
    """The radii, frame by frame, of a first ring that is followed by so many waves."""
    return range(_FIRST_RADIUS, _largest_radius() + _RING_GAP * (waves - 1) + 1, 2)


def _largest_radius() -> int:
    return RINGS[3] // 2 - 4


def draw_rings(canvas: "Canvas", first: int) -> None:
    """Those that have not yet rippled out of the box."""
    canvas.erase(*RINGS)
    for radius in range(first, 2, -_RING_GAP):
        if radius <= _largest_radius():
            _draw_ring(canvas, radius)
    canvas.send()


def _draw_ring(canvas: "Canvas", radius: int) -> None:
    """Three pixels thick, as spans of each row."""
    left, top, width, height = RINGS
    x, middle, outer, inner = left + width // 2, top + height // 2, radius + 1, radius - 2
    for down in range(radius + 2):
        while outer >= 0 and outer * outer + down * down > (radius + 1) * (radius + 2):
            outer -= 1
        while inner >= 0 and inner * inner + down * down > (radius - 2) * (radius - 1):
            inner -= 1
        for y in (middle - down, middle + down):
            canvas.fill(x - outer, y, outer - inner, 1)
            canvas.fill(x + 1 + inner, y, outer - inner, 1)


def draw_history(canvas: "Canvas", ratings: "Sequence[int]") -> None:
    left, top, width, height = HISTORY_CHART
    low = min(ratings) // _ROUND * _ROUND
    high = max(low + 2 * _ROUND, -(-max(ratings) // _ROUND) * _ROUND)
    canvas.text(str(high), 1, top - 2)
    canvas.text(str(low), 1, top + height - 4)
    canvas.fill(left - 2, top, 1, height + 1)
    span, last = len(ratings) - 1, -1
    for x in range(width + 1):
        index, part = divmod(x * span, width)
        rating = ratings[index] + (ratings[min(span, index + 1)] - ratings[index]) * part // width
        y = top + (high - rating) * height // (high - low)
        last = y if last < 0 else last
        canvas.fill(left + x, min(y, last), 1, abs(y - last) + 1)
        last = y


def draw_card(canvas: "Canvas", word: str, under: "Sequence[str]", lit: bool) -> None:
    """Fills the panel with a word written large, and centres the last few lines under it."""
    left, top, room, height = CARD
    width, scale = canvas.width_of(word) - 1, height // LINE
    canvas.text(word, 0, 0)
    dots = bytes(canvas.bitmap[at % width, at // width] for at in range(width * LINE))
    canvas.fill(0, 0, WIDTH, HEIGHT, int(lit))
    left += (room - width * scale) // 2
    for at, dot in enumerate(dots):
        if dot:
            y, x = divmod(at, width)
            canvas.fill(left + x * scale, top + y * scale, scale, scale, int(not lit))
    for row, text in enumerate(under):
        y = HEIGHT - (len(under) - row) * LINE
        canvas.text(text, (WIDTH - canvas.width_of(text)) // 2, y + 1, lit)
