"""Reads and spells the words of UGI's lines. The mover always sits at row 0."""

from .board import PASS, SOUTH, SQUARES, Move, UnreadableError
from .levels import tenths_of
from .position import Position
from .reading import quoted

# The boards that the specification names.
LAYOUTS = {
    "start": "321123/000000/000000/000000/000000/321123",
    "bench": "202110/000330/000000/000200/000100/030123",
    "test": "002130/300300/021100/002000/000200/030100",
}
_SHAPES = (
    [SQUARES],
    [SQUARES + 2],
    [6] * 6,
    [6] * 6 + [2],
    [6] * 5 + [8],
)  # digits between the slashes
_ON, _OFF = ("true", "on", "1"), ("false", "off", "0")


def spell(move: Move) -> str:
    if move == PASS:
        return "null"
    return "|".join(str(square) for square in move if square is not None)


def info(text: str) -> str:
    """An info line. GygesUI reads these two words at a time, and crashes if one is left over."""
    return "info " + text + (" ." if len(text.split()) % 2 else "")


def _is_digits(text: str) -> bool:
    return bool(text) and not text.strip("0123456789")


def _is_decimal(text: str) -> bool:
    return _is_digits(text.replace(".", "", 1))


def read_number(name: str, text: str, least: int, most: int) -> int:
    if _is_digits(text[1:] if text.startswith("-") else text) and least <= int(text) <= most:
        return int(text)
    raise UnreadableError(f"{name} is a whole number from {least} to {most}, not {quoted(text)}")


def read_seconds(text: str) -> float:
    if _is_decimal(text):
        return float(text)
    raise UnreadableError(f"maxTime is a number of seconds, not {quoted(text)}")


def read_switch(name: str, text: str) -> bool:
    if text in _ON + _OFF:
        return text in _ON
    raise UnreadableError(f"{name} is true, on or 1, or else false, off or 0, not {quoted(text)}")


def read_level(text: str) -> float:
    try:
        return tenths_of(float(text) if _is_decimal(text) else 0) / 10
    except ValueError:
        raise UnreadableError(f"level is from 1 to 6, in tenths, not {quoted(text)}") from None


def read_board(text: str) -> Position:
    """The squares, and perhaps the two goals. A piece in either means that the game is over."""
    rows = text.replace(".", "0").split("/")
    digits = "".join(rows)
    if [len(row) for row in rows] not in _SHAPES or digits.strip("0123"):
        raise UnreadableError("a board is six rows of six digits from 0 to 3, joined by '/'")
    goals = (int(digits[SQUARES + 1 :] > "0"), int(digits[SQUARES : SQUARES + 1] > "0"))
    position = Position([int(rings) for rings in digits[:SQUARES]], SOUTH, goals=goals)
    position.validate()
    return position
