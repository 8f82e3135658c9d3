"""The stamps of which a tile is made. Each is a rule that gives the colour of one dot.

A rule is given the tile's side, and the dot's distances right of and below the tile's middle.
"""

from collections.abc import Callable
from functools import partial
from math import hypot

Rule = Callable[[int, float, float], int]

CLEAR, INK, ACCENT, EDGE, WOOD, HINT, SHADOW, ROUTE = range(8)
GRAIN, HOLLOW, PLAYED, THREAT, OFFER, OFFER_GROUND, RUST, POINTER = range(8, 16)
COLOURS = {
    CLEAR: 0x104038,  # the table's cloth
    INK: 0xF6EEDC,
    ACCENT: 0xF0B048,
    EDGE: 0x4A2A12,
    WOOD: 0xDCB070,
    HINT: 0xFFF020,
    GRAIN: 0xD0A262,
    HOLLOW: 0xC49858,
    SHADOW: 0xA67A44,
    ROUTE: 0x0860E0,
    PLAYED: 0x9030B8,
    THREAT: 0xE01010,
    OFFER: 0x107830,
    OFFER_GROUND: 0x58C468,
    RUST: 0xD06838,
    POINTER: 0x70C8FF,
}
_ENDS = (-1, 0, 1)  # of a tray: its left, none, and its right


def _from_edge(side: int, distance: float) -> int:
    """In whole dots: 0 for the outermost."""
    return round((side - 1) / 2 - abs(distance))


def _wood(side: int, x: float, y: float, grain: int) -> int:
    """Long streaks, which end at other places in each grain."""
    column, row = round(x + (side - 1) / 2), round(y + (side - 1) / 2)
    streak = (column + 5 * row + 4 * grain) % side > side // 3
    return GRAIN if streak and (row + grain) % 3 == 0 else WOOD


def square(side: int, x: float, y: float, grain: int) -> int:
    """A round hollow, lit from the top left."""
    radius = side * 0.33
    if hypot(x, y) <= radius:
        return HOLLOW if hypot(x - 0.7, y - 0.9) <= radius else SHADOW
    return _wood(side, x, y, grain)


def tray(side: int, x: float, y: float, home: int, goal: bool, end: int) -> int:
    """A groove as long as the row, `home` dots high, whose `end` is round. A goal is chequered."""
    row = round(y + (side - 1) / 2) - (side - home) // 2
    rim = 1 + (home > 8)
    down, radius = row - (home - 1) / 2, home / 2 - rim
    beyond = max(0, x * end - (side / 2 - 2 - radius)) if end else 0
    if hypot(beyond, down) > radius:
        corner = end * x > side / 2 - 1 and abs(down) > home / 2 - 1
        return CLEAR if corner else WOOD
    if goal:
        column = round(x + (side - 1) / 2)
        return INK if (column * 4 // side + (down > 0)) % 2 else EDGE
    return EDGE if hypot(beyond, down - 1) > radius else SHADOW


def goal_line(side: int, x: float, y: float, home: int, above: bool) -> int:
    """Along the board's edge, in a home that is `above` the board or below it."""
    row = round(y + (side - 1) / 2) - (side - home) // 2
    depth = home - 1 - row if above else row
    return (INK, EDGE)[(round(x + (side - 1) / 2) * 4 // side + depth) % 2] if depth < 2 else CLEAR


def small_piece(side: int, x: float, y: float, home: int, rings: int) -> int:
    """Seen from the side, as a pile of rings."""
    pitch = 2 + (home > 9)
    height = pitch * rings + 1
    row, reach = round(y) + height // 2, pitch + rings - 1
    if not 0 <= row < height or abs(x) > reach + bool(row % pitch):
        return CLEAR
    return (INK, ACCENT, RUST)[rings - 1] if row % pitch and abs(x) <= reach else EDGE


def line(side: int, x: float, y: float, colour: int) -> int:
    """Arms are cut from the middle of it."""
    along, across = max(abs(x), abs(y)), min(abs(x), abs(y))
    if colour == THREAT:
        return CLEAR if along == 2 or _from_edge(side, along) in (1, 2) else colour
    return colour if colour == ROUTE or not across else CLEAR


def offer(side: int, x: float, y: float) -> int:
    return OFFER if hypot(x, y) <= 2.4 else CLEAR


def ground(side: int, x: float, y: float, colour: int, rim: int) -> int:
    """The whole tile, but for its very corners."""
    across, down = _from_edge(side, x), _from_edge(side, y)
    return CLEAR if across == down == 0 else colour if across and down else rim


def offer_ground(side: int, x: float, y: float) -> int:
    return OFFER_GROUND if hypot(x, y) <= side * 0.56 else CLEAR


def hint_ground(side: int, x: float, y: float) -> int:
    """It leaves the cursor its rim."""
    return HINT if _from_edge(side, x) and _from_edge(side, y) else CLEAR


def plus(side: int, x: float, y: float) -> int:
    right, down = x - (side - 3) / 2, y + 2
    inside = max(abs(right), abs(down)) <= 1
    return CLEAR if not inside else INK if right * down == 0 else EDGE


def origin(side: int, x: float, y: float) -> int:
    return PLAYED if 0 <= side * 0.33 - hypot(x, y) < 1.1 else CLEAR


def landing(side: int, x: float, y: float) -> int:
    near, far = sorted((_from_edge(side, x), _from_edge(side, y)))
    return PLAYED if near == 0 and far < 4 else CLEAR


def drop(side: int, x: float, y: float) -> int:
    near, far = sorted((_from_edge(side, x), _from_edge(side, y)))
    return PLAYED if near == 0 and far % 2 == 0 else CLEAR


def hint(side: int, x: float, y: float) -> int:
    depth = side * 0.42 - abs(x) - abs(y)
    return CLEAR if depth < 0 else EDGE if depth < 1 else HINT


def borders(side: int, x: float, y: float) -> int:
    return CLEAR if _from_edge(side, x) and _from_edge(side, y) else EDGE


def rules(home: int) -> list[Rule]:
    """In the order in which the board numbers them."""
    return [
        *(partial(line, colour=colour) for colour in (ROUTE, PLAYED, THREAT)),
        *(offer, offer_ground, hint, hint_ground),
        *(partial(small_piece, home=home, rings=rings) for rings in (1, 2, 3)),
        *(plus, origin, landing, drop, borders, partial(ground, colour=INK, rim=ACCENT)),
        partial(ground, colour=POINTER, rim=ROUTE),
        *(partial(square, grain=grain) for grain in range(2)),
        *(partial(tray, home=home, goal=goal, end=end) for goal in (False, True) for end in _ENDS),
        *(partial(goal_line, home=home, above=above) for above in (True, False)),
    ]
