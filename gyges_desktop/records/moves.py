"""The ways of writing a move, how to tell one from a date or a score, and how to mend one."""

import re
from itertools import takewhile

from gyges_core.board import SOUTH, GygesError, Move, UnreadableError, goal_of
from gyges_core.position import Position, format_move, square_name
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
_SQUARE = re.compile(r"(?<![a-z\d])[1-6a-f][1-6](?!\d)")

# Its set-up, as in 2a2,1b2,3c2, or a move from its last row.
ABSTRACT_PLAY = re.compile(r"\b[123][a-f][27][, ]+[123][a-f][27]\b|\b[a-f]7-[a-f][1-8]\b")


def _joined(text: str) -> str:
    """Closes up the spaces within each move, and writes arrows as dashes."""
    text = re.sub(r"(?<=\d) ?\| ?(?=\d)", "|", text)
    return _JOINT.sub(lambda found: found[1] or "-", text)


def words_of(text: str) -> list[str]:
    """The words of a line of moves, without its numbers and punctuation."""
    text = _NUMBER.sub(" ", re.sub(r"[,;]", " ", _joined(text))).replace(":", ": ")
    return [word for word in (word.strip(".") for word in text.split()) if word]


def is_move(word: str) -> bool:
    return bool(_MOVE.fullmatch(word))


def may_hold_a_move(text: str) -> bool:
    return bool(_SQUARES.search(_joined(text)))


def read_move(position: Position, word: str) -> tuple[Move, str]:
    """The legal move that a word names, and how a record writes it."""
    word = word.rstrip("!?+")
    if "|" in word:
        squares = list(map(int, word.split("|"))) if re.fullmatch(_UGI, word) else []
        if not squares or max(squares) > _LAST_UGI_SQUARE:
            raise UnreadableError("a UGI move is two or three squares from 0 to 37, as in 34|32|20")
        move = Move(squares[0], squares[1], squares[2] if squares[2:] else None)
        position.check(move)
        return move, format_move(position, move)
    way, dash, last = _DROP_BY_ARROW.sub(r"\1=\2", word).rpartition("-")
    if last in ("g", "goal"):
        last = square_name(goal_of(position.turn))
    move, route = parse_route(position, way + dash + _GOALS.get(last.rstrip("*"), last))
    return move, format_move(position, move, route)


def advice_on_move(position: Position, word: str, after: list[str]) -> str:
    """The end of the error for a refused move, if a mended form of it is legal."""
    remark = " ".join(takewhile(lambda other: not is_move(other), after))
    drop = "".join(_SQUARE.findall(remark)[:1])
    if mended := _with_drop(position, word, drop):
        return f"; write it as {mended}"
    dashed = re.sub(r"-(\w\w)-(\w\w\W*)$", r"x\1=\2", word)  # as some programs write one
    if dashed != word and _in_full(position, dashed):
        return f"; if it is a replacement, write it as {dashed}"
    word, drop = _turned_over(word), _turned_over(drop)
    if "|" not in word and (mended := _in_full(position, word) or _with_drop(position, word, drop)):
        return f"; if its rows are numbered from North, number them from South: {mended}"
    return ""


def advice_on_prose(text: str) -> str:
    if len(squares := _SQUARE.findall(text)) == 3:
        return "write a replacement as {}x{}={}, or put a comment after #".format(*squares)
    return "put a comment after #"


def _turned_over(squares: str) -> str:
    return re.sub(r"(?<=[a-f])[1-6]|[1-6](?=[1-6])", lambda row: str(7 - int(row[0])), squares)


def _in_full(position: Position, word: str) -> str:
    """Empty unless the word is a legal move."""
    try:
        return read_move(position, word)[1]
    except GygesError:
        return ""


def _with_drop(position: Position, word: str, drop: str) -> str:
    """Empty unless the move ends on a piece that it may replace."""
    replacing, found = re.subn(r"[-x](\w\w)\W*$", r"x\1=", word)
    # The empty square nearest to the mover is not behind the other shore, so it can stand in.
    nearest = position.cells.index(0) if position.turn == SOUTH else position.cells.rindex(0)
    sample = _in_full(position, replacing + square_name(nearest)) if found else ""
    if not sample:
        return ""
    return _in_full(position, replacing + drop) or f"{sample[:-2]}??, where ?? is the drop"
