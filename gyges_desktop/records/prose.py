"""Judges the lines that are neither headings nor moves.

One rule: whatever may hold a move, a heading or a result is reported. Within a game that is an
error, and outside one it is a note.
"""

import re
from collections.abc import Container

from gyges_core.board import UnreadableError
from gyges_core.reading import quoted

from .headings import MENTIONS, SIDES
from .lines import Line
from .moves import may_hold_a_move
from .results import may_hold_a_result

_NUMBERED = re.compile(r"\d{1,4} ?[.)] ?(?!\d\d?\.\d)")
_BROKEN_MOVE = re.compile(r"[1-6a-f][1-6] ?([-x=>→]|$)|[1-6]{4}\b|\w?\d ?[-x=|] ?\w{1,2}$")
_SETTING = re.compile(r"\bbeginner|^(first|starts?|next|position|setup):|(^|: )(south|north)$")
_DATE = re.compile(r"(date|time|round|played): [-\d./:]*")
_CAPTION = re.compile(r"(the )?(moves?|game|record)( list| \d+)?")


def is_numbered(line: Line) -> bool:
    return bool(_NUMBERED.match(str(line)))


def _suspicion(line: Line) -> str:
    text = str(line)
    if _DATE.fullmatch(text):
        return ""
    if may_hold_a_move(text):
        return "a move"
    return "a result" if may_hold_a_result(text) else "a heading" if _SETTING.search(text) else ""


def unread(line: Line, why: str) -> str:
    return f"line {line.number}: {quoted(str(line))} was not read: {why}"


def judge_outside(line: Line) -> list[str]:
    """The notes that a title or a stray line calls for."""
    suspicion = _suspicion(line)
    return [unread(line, f"it may hold {suspicion}, but is outside the game")] if suspicion else []


def judge_inside(line: Line, strict: bool) -> list[str]:
    """`strict` is for a place where only moves are expected."""
    text, suspicion = str(line), _suspicion(line)
    if _CAPTION.fullmatch(text) or _DATE.fullmatch(text):
        return []
    if suspicion or is_numbered(line) or _BROKEN_MOVE.match(line.text):
        problem = f"may hold {suspicion or 'a move'}, but is not understood"
    elif strict and (not line.name or line.name in SIDES or _CAPTION.fullmatch(line.name)):
        problem = "is not a move, a heading or a result"
    else:
        return [unread(line, "it is taken for a comment")]
    raise UnreadableError(f"line {line.number}: {quoted(text)} {problem}; put a comment after #")


def check_mentions(line: Line, given: Container[str]) -> None:
    """A title that speaks of the rules or the turn leaves them in doubt, unless they are given."""
    for name, mention in MENTIONS.items():
        if name not in given and mention.search(str(line)):
            raise UnreadableError(
                f"line {line.number}: {quoted(str(line))} may be meant as a heading; "
                f"add a '{name.title()}:' line"
            )
