"""The ways of writing a move, and how to tell one from a date or a score."""

import re

from gyges_core.board import PASS, Move, UnreadableError, goal_of
from gyges_core.notation import square_name
from gyges_core.position import Position
from gyges_core.reading import parse_route

_ARROW = r"(?:-{1,2}|=)?>|[→⇒⟶➔➜➝➡]|\bto\b"
_START = r"(?:[1-6a-f][1-6]|[sn][1-3])"
_LANDING = r"(?:[1-6a-f][1-6]|[sng]|goal|p[12]\*?)"
_JOINT = re.compile(rf"(?<=\d) ?(?:{_ARROW}|-{{1,2}}|([x=])) ?(?=\d|[a-fp]\d|[sng]\b|goal)")
_UGI = r"\d{1,2}(?:\|\d{1,2}){1,2}"
_MOVE = re.compile(rf"(?:{_START}(?:[-x=]{_LANDING})+|{_UGI}|pass)[!?+]*")
_NUMBER = re.compile(r"(?<![^ ])(?:move )?\d{1,7} ?(?:\.+|\)|:(?!\d\d(?![-x|\d])))|^\d{1,7} ")
_DROP_BY_ARROW = re.compile(r"(x\w\w)-(\w\w\W*)$")
_GOALS = {"p1": "s", "p2": "n"}  # gyges-online names them after the player at whose side they lie
_LAST_UGI_SQUARE = 40  # after the board come the two goals, and the three kinds that wait

# Looser than a move: two squares in a row, however joined, unless they are part of a longer number.
_SQUARES = re.compile(
    rf"(?<![\w.:/-]){_START}(?:[-x=]{_LANDING}|[ ,]{{0,2}}[1-6a-f][1-6])+(?![\w/-]|[.:]\d)|{_UGI}"
)


def joined(text: str) -> str:
    """Closes up the spaces within each move, and writes arrows as dashes."""
    text = re.sub(r"(?<=\d) ?\| ?(?=\d)", "|", text)
    return _JOINT.sub(lambda found: found[1] or "-", text)


def words_of(text: str) -> list[str]:
    """The words of a line of moves, without its numbers and punctuation."""
    text = _NUMBER.sub(" ", re.sub(r"[,;]", " ", joined(text))).replace(":", ": ")
    return [word for word in (word.strip(".") for word in text.split()) if word]


def is_move(word: str) -> bool:
    return bool(_MOVE.fullmatch(word))


def may_hold_a_move(text: str) -> bool:
    return bool(_SQUARES.search(joined(text)))


def read_move(position: Position, word: str) -> tuple[Move, list[int] | None]:
    """The legal move that a word names, and its route if that was written."""
    word = word.rstrip("!?+")
    if "|" in word:
        return _read_ugi(position, word), None
    way, dash, last = _DROP_BY_ARROW.sub(r"\1=\2", word).rpartition("-")
    if last in ("g", "goal"):
        last = square_name(goal_of(position.turn))
    move, route = parse_route(position, way + dash + _GOALS.get(last.rstrip("*"), last))
    return move, None if move == PASS else route


def _read_ugi(position: Position, word: str) -> Move:
    squares = list(map(int, word.split("|"))) if re.fullmatch(_UGI, word) else []
    if not squares or max(squares) > _LAST_UGI_SQUARE:
        raise UnreadableError("a UGI move is two or three squares from 0 to 37, as in 34|32|20")
    move = Move(squares[0], squares[1], squares[2] if squares[2:] else None)
    position.check(move)
    return move


def as_written(word: str) -> str:
    """Goals and homes in capitals again, for an error message."""
    return re.sub(r"\b[sn](?=[123]?\b)", lambda found: found[0].upper(), word)
