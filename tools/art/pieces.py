"""The three pieces, seen from above: turned rings round a hole, lit from the top left."""

from itertools import product
from math import hypot, pi, sin

Colour = tuple[float, ...]

WOODS = ((255, 246, 224), (226, 146, 72), (208, 104, 56))  # for one, two and three rings
RADII = (0.31, 0.38, 0.45)  # in tiles
BRIGHT_THREE = (255, 150, 130)  # in a small tile, where thin dark rings would merge
GROOVE = (30, 14, 6)

_SHADES = (0.35, 0.62, 0.84, 1.0)  # of each wood, from the groove's colour
_SMALL = ((0, 0, 1, 1, 0), (0, 0, 1, 0, 1, 0), (0, 1, 0, 1, 0, 1, 0))  # from the middle outwards
_SMOOTH = 20  # pixels, from which a tile has room for shading
_SAMPLES = 4  # each way, in a pixel


def _mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(first, second))


def palette() -> list[Colour]:
    """The first is clear. Then come the groove, each wood's shades, that one, and a spare."""
    shades = [_mixed(GROOVE, wood, share) for wood in WOODS for share in _SHADES]
    return [GROOVE, GROOVE, *shades, BRIGHT_THREE, GROOVE]


def _light(rings: int, x: float, y: float) -> float | None:
    """At a point, in tiles from the middle: 0 in a groove, about 1 on a ring, and None outside."""
    distance, radius = hypot(x, y), RADII[rings - 1]
    if distance > radius:
        return None
    hole = 0.10 if rings == 1 else 0.035
    across = (distance - hole) / (radius - hole) * rings % 1 / (0.74 if rings == 1 else 0.66)
    if distance < hole or across > 1:
        return 0
    slope = (across - 0.5) * -(x + y) / distance
    return 0.84 + 0.14 * sin(pi * across) + 0.42 * slope


def _sharp_light(rings: int, x: float, y: float) -> float | None:
    """At a pixel, counted from the middle. In a small tile, a ring is one pixel thick."""
    lights = _SMALL[rings - 1]
    distance = round(hypot(x, y) - 0.05)
    return lights[distance] if distance < len(lights) else None


def pixel(rings: int, side: int, column: int, row: int) -> int:
    """Its place in the palette, in a tile of so many pixels."""
    offsets = [(step + 0.5) / _SAMPLES for step in range(_SAMPLES)]
    lights = [
        _light(rings, (column + right) / side - 0.5, (row + down) / side - 0.5)
        for right, down in product(offsets, offsets)
    ]
    if side < _SMOOTH:
        lights = [_sharp_light(rings, column - side // 2, row - side // 2)]
    inside = [light for light in lights if light is not None]
    if len(inside) * 2 < len(lights):
        return 0
    light = sum(inside) / len(inside)
    if side < _SMOOTH and rings == 3 and light:
        return palette().index(BRIGHT_THREE)
    first = 2 + (rings - 1) * len(_SHADES)
    places = {0.0: 1} | {share: first + at for at, share in enumerate(_SHADES)}
    return places[min(places, key=lambda share: abs(share - light))]
