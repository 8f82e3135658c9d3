"""How each level plays. docs/benchmarks.md has their strength and their time on the board."""

from collections import namedtuple

Style = namedtuple("Style", ("sight", "noise", "moves", "width", "work"))

_NAMED = (
    Style((100, 30, 8, 2), 2400, 20, 0, 0),
    Style((100, 85, 62, 42, 28), 1900, 20, 0, 0),
    Style(None, 1080, 20, 0, 0),
    Style(None, 490, 2, 0, 10000),
    Style(None, 190, 120, 0, 44000),
    Style(None, 150, 200, 30, 115000),
)


def style_of(tenths: int) -> Style:
    return _NAMED[tenths // 10 - 1]
