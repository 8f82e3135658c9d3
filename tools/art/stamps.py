"""The stamps of which a tile is made. Each is a rule that gives the colour of one dot.

A rule is given the tile's side, and the dot's distances right of and below the tile's middle.
"""

from collections.abc import Callable
from functools import partial
from math import hypot

from gyges_pocket.ui import scene
from gyges_pocket.ui import stamps as board
from gyges_pocket.ui.stamps import EDGE, ROUTE, SHADOW, SHEEN, WOOD

Rule = Callable[[int, float, float], int]

CLEAR, INK, ACCENT = 0, 1, 2
GRAIN, HOLLOW, PLAYED, THREAT, OFFER, OFFER_GROUND, GOLD, POINTER = range(8, 16)
COLOURS = {
    CLEAR: 0x14100E,  # the paper
    INK: 0xF6EEDC,
    ACCENT: 0xF0B048,
    EDGE: 0x4A2A12,
    WOOD: 0xDCB070,
    SHEEN: 0xECCA90,
    GRAIN: 0xD0A262,
    HOLLOW: 0xC49858,
    SHADOW: 0xA67A44,
    ROUTE: 0x0860E0,
    PLAYED: 0x9030B8,
    THREAT: 0xE01010,
    OFFER: 0x107830,
    OFFER_GROUND: 0x58C468,
    GOLD: 0xFCE8B0,
    POINTER: 0x70C8FF,
}


def _from_edge(side: int, distance: float) -> int:
    """In whole dots: 0 for the outermost."""
    return round((side - 1) / 2 - abs(distance))


def _wood(side: int, x: float, y: float, grain: int) -> int:
    """Long streaks, which end at other places in each of the three grains."""
    column, row = round(x + (side - 1) / 2), round(y + (side - 1) / 2)
    streak = (column + 5 * row + 4 * grain) % side > side // 3
    return GRAIN if streak and (row + grain) % 3 == 0 else WOOD


def square(side: int, x: float, y: float, grain: int) -> int:
    """A round hollow, lit from the top left."""
    radius = side * 0.33
    if hypot(x, y) <= radius:
        return HOLLOW if hypot(x - 0.7, y - 0.9) <= radius else SHADOW
    return _wood(side, x, y, grain)


def tray(side: int, x: float, y: float, goal: bool) -> int:
    """A groove as long as the row. The player's goal is chequered."""
    depth = _from_edge(side, y)
    if depth < 2:
        return WOOD
    if depth == 2 and y < 0:
        return EDGE
    if goal:
        column, row = round(x + (side - 1) / 2), round(y + (side - 1) / 2) - 3
        return GOLD if (column * 4 // side + row * 2 // (side - 5)) % 2 else EDGE
    return SHADOW


def tray_ends(side: int, x: float, y: float) -> int:
    return WOOD if hypot(x * 0.8, y) > side / 2 - 1.9 else CLEAR


def line(side: int, x: float, y: float, colour: int) -> int:
    """Arms are cut from the middle of it."""
    along = max(abs(x), abs(y))
    gap = colour == THREAT and along > 1 and _from_edge(side, along) % 4 in (1, 2)
    return CLEAR if gap else colour


def offer(side: int, x: float, y: float) -> int:
    return OFFER if hypot(x, y) <= side * 0.16 else CLEAR


def ground(side: int, x: float, y: float, colour: int, rim: int) -> int:
    """The whole tile, but for its very corners."""
    across, down = _from_edge(side, x), _from_edge(side, y)
    return CLEAR if across == down == 0 else colour if across and down else rim


def offer_ground(side: int, x: float, y: float) -> int:
    return OFFER_GROUND if hypot(x, y) <= side * 0.56 else CLEAR


def plus(side: int, x: float, y: float) -> int:
    right, down = x - (side - 3) / 2, y + (side - 5) / 2
    inside = max(abs(right), abs(down)) <= 1
    return CLEAR if not inside else INK if right * down == 0 else EDGE


def origin(side: int, x: float, y: float) -> int:
    return EDGE if 0 <= side * 0.33 - hypot(x, y) < 1.1 else CLEAR


def landing(side: int, x: float, y: float) -> int:
    near, far = sorted((_from_edge(side, x), _from_edge(side, y)))
    return EDGE if near == 0 and far < 3 else CLEAR


def drop(side: int, x: float, y: float) -> int:
    near, far = sorted((_from_edge(side, x), _from_edge(side, y)))
    return EDGE if near == 0 and far % 2 == 0 else CLEAR


def aim(side: int, x: float, y: float) -> int:
    depth = side * 0.42 - abs(x) - abs(y)
    return CLEAR if depth < 0 else EDGE if depth < 1 else INK


def borders(side: int, x: float, y: float) -> int:
    return CLEAR if _from_edge(side, x) and _from_edge(side, y) else EDGE


def rules() -> list[Rule]:
    """In the order in which the board numbers them."""
    found: dict[int, Rule] = {
        board.TRAY: partial(tray, goal=False),
        board.TRAY + 1: partial(tray, goal=True),
        board.TRAY_ENDS: tray_ends,
        board.OFFER: offer,
        board.OFFER + 1: offer_ground,
        board.POINTER: partial(ground, colour=POINTER, rim=ROUTE),
        board.PLUS: plus,
    }
    for index, colour in enumerate((ROUTE, PLAYED, THREAT)):
        found[board.SQUARE + index] = partial(square, grain=index)
        found[board.LINES + index] = partial(line, colour=colour)
    marks: dict[int, Rule] = {
        scene.ORIGIN: origin,
        scene.LANDING: landing,
        scene.DROP: drop,
        scene.AIM: aim,
        scene.BORDERS: borders,
        scene.GLOW: partial(ground, colour=INK, rim=ACCENT),
    }
    found |= {board.MARKS - 1 + mark: rule for mark, rule in marks.items()}
    return [found[index] for index in range(len(found))]
