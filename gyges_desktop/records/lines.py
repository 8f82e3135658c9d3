"""Tidies a text, takes its comments out, and says what each remaining piece of a line is."""

import contextlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from gyges_core.board import GygesError, UnreadableError
from gyges_core.reading import quoted

from .headings import NAMES, heading_in
from .moves import is_move, may_hold_a_move, words_of
from .results import is_result

_LINE_END = re.compile(r"\r\r?\n|[\r\n\x85\u2028\u2029]")
_PLAIN = str.maketrans({"−": "-", "×": "x", "✕": "x", "⁄": "/", "“": '"', "”": '"', "’": "'"})
_TERMINAL_CODE = re.compile(r"\x1b\][^\x1b\x07]{0,200}(\x1b\\|\x07)|\x1b\[[0-9;?]{0,20}[A-Za-z]")
_MARKUP = re.compile(r"^(?:> ?){1,9}|^[-*•] (?=\S)|\*\*|`|^[-=_*~]{3,}$")

_NAME = "|".join(NAMES)
_COMMENT_START = re.compile(r"[#{(\[;]|//")
_CLOSERS = {"{": "}", "(": ")", "[": "]"}
_TAG = re.compile(rf'\[ ?(?:(\w{{1,30}}) ?"([^"\]]{{,300}})"|({_NAME})\b[:= ]+([^\]]{{1,80}})) ?\]')
_AWAITS_VALUE = re.compile(rf"(?:{_NAME}) ?: ?")
_LOOK_AHEAD = 200  # characters

_ROW = re.compile(r"[.0-3/ ]{6,}")
_LABEL = re.compile(r"(?:\d{1,7}[.)] ?)?([^\W\d][^:]{0,40}?) ?: ?(.*)")
_NUMBERED = re.compile(r"\d{1,4} ?[.)] ?(?!\d\d?\.\d)")
_ABOUT_THE_GAME = re.compile(r"date|time|event|site|place|round|title|played|(game \d+)")
_CONSOLE = re.compile(  # what the handheld or CircuitPython is known to print
    r"gyg.{1,2}s pocket is ready|code\.py output:|code done running|code stopped by|soft reboot"
    r"|auto-reload is|press any key to enter|adafruit circuitpython|gyges (part|sum|next|done) ?"
)


@dataclass
class Line:
    """A "result" is that heading, which may stand anywhere; "moves" may be a result alone."""

    number: int
    kind: Literal["heading", "result", "moves", "console", "prose"]
    text: str  # without the name
    name: str = ""  # a heading's, or a label such as "white"
    exact: bool = False  # a heading as the handheld writes it, which cannot be a title
    after_blank: bool = False

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else self.text

    @property
    def is_live(self) -> bool:
        """Whether it is a move as the handheld prints each one during play."""
        return self.kind == "moves" and self.name in ("south", "north") and is_move(self.text)

    @property
    def is_numbered(self) -> bool:
        return bool(_NUMBERED.match(str(self)))

    @property
    def begins_a_game(self) -> bool:
        if self.kind != "moves" or self.is_live:
            return self.kind == "heading"
        words = words_of(self.text)
        return is_move(words[0]) and (self.is_numbered or all(map(is_move, words)))

    def unread(self, why: str) -> str:
        return f"line {self.number}: {quoted(str(self))} was not read: {why}"

    def refused(self, why: str) -> UnreadableError:
        return UnreadableError(f"line {self.number}: {quoted(str(self))} {why}")


@dataclass
class Comment:
    number: int  # of its line
    moves: int  # that stand before it on that line
    text: str  # in its own capitals


@contextlib.contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except GygesError as error:
        raise type(error)(f"line {number}: {error}") from None


def lines_of(text: str) -> tuple[list[Line], list[Comment], list[Line]]:
    """The lines that say something; the comments; and those that may not be meant as comments."""
    lines: list[Line] = []
    comments, in_title, after_blank, rows_to_come = _Comments(), True, False, 0
    text = text.replace("\0", "")  # all that is wrong with UTF-16 that was read byte by byte
    for number, tidy in enumerate(map(_tidy, _LINE_END.split(text)), 1):
        for piece in comments.remove(tidy, number, in_title):
            if rows_to_come > 0 and _ROW.fullmatch(piece):
                lines[-1].text += "".join("/" + row for row in _rows(piece))
                rows_to_come -= len(_rows(piece))
            elif line := _classify(piece, number):
                lines.append(line)
                line.after_blank, after_blank = after_blank, False
                in_title &= line.kind not in ("heading", "result")
                short = line.kind == "heading" and line.name == "board" and len(line.text) < 36
                rows_to_come = 6 - len(_rows(line.text)) if short else 0
        after_blank |= not tidy
    if comments.closer:
        problem = f"a comment has no closing '{comments.closer}'"
        raise UnreadableError(f"line {comments.opened}: {problem}")
    return lines, comments.found, comments.doubtful


def _tidy(line: str) -> str:
    """With single spaces, and without a terminal's or a forum's marks."""
    if not line.isascii():
        line = "".join(map(_plain, line)).translate(_PLAIN)
    line = _TERMINAL_CODE.sub("", line).replace("\x1a", "")
    return _MARKUP.sub("", " ".join(line.split())).strip()


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or char == "\ufe0f":  # invisible
        return ""
    return "-" if category == "Pd" else unicodedata.normalize("NFKC", char)


def _rows(text: str) -> list[str]:
    return [row for row in text.split("/") if row.strip()]


def _classify(text: str, number: int = 0) -> Line | None:
    if _CONSOLE.match(text):
        return Line(number, "console", text)
    if heading := heading_in(text):
        name, value = heading
        exact = text.partition(":")[0].strip() in NAMES
        return Line(number, "result" if name == "result" else "heading", value, name, exact)
    labelled = _LABEL.fullmatch(text)
    name, rest = labelled.groups() if labelled and not may_hold_a_move(labelled[1]) else ("", text)
    words = words_of(rest)
    if not words:
        return None
    if not name and words[0] in ("south", "north") and words[1:] and is_move(words[1]):
        return Line(number, "moves", " ".join(words[1:]), words[0])
    if about := _ABOUT_THE_GAME.fullmatch(name):  # of these, only "Game 2:" may have moves
        playing = bool(about[1]) and is_move(words[0])
    else:
        playing = is_move(words[0]) or is_result(rest) or is_result(" ".join(words))
    return Line(number, "moves" if playing else "prose", rest, name)


class _Comments:
    """Removes comments, which may run over several lines."""

    def __init__(self) -> None:
        self.closer, self.opened = "", 0  # an open comment's closing bracket, and its line
        self.found: list[Comment] = []
        self.doubtful: list[Line] = []
        self._written, self._moves = "", 0  # the line in hand, and its moves so far

    def remove(self, written: str, number: int, in_title: bool) -> list[str]:
        """What is left of a line, in lower case. A semicolon or a [Tag "value"] may cut it up."""
        line = written.replace("İ", "I").lower()  # the one letter that would become two
        self._written, self._moves = written, 0
        kept, at = [], self._skip(line, 0, number) if self.closer else 0
        while mark := _COMMENT_START.search(line, at):
            kept.append(line[at : mark.start()])
            self._moves += sum(map(is_move, words_of(kept[-1])))
            at = mark.end()
            if tag := _TAG.match(line, mark.start()):
                kept.append(f"\n{tag[1] or tag[3]}: {tag[2] or tag[4] or ''}\n")
                at = tag.end()
            elif mark[0] in _CLOSERS and _AWAITS_VALUE.fullmatch(line, 0, mark.start()):
                line = line.replace(_CLOSERS[mark[0]], " ", 1)  # the brackets hold the value
            elif mark[0] in _CLOSERS:
                self.closer, self.opened = _CLOSERS[mark[0]], number
                at = self._skip(line, at, number)
            elif mark[0] == ";" and _separates(line[at : at + _LOOK_AHEAD], mid_line=at > 1):
                kept.append("\n")
            else:
                line, comment = line[:at], line[at:].strip()
                self._keep(number, at, len(written))
                # A semicolon may be meant as a separator, and # after a move as the sign for mate.
                if is_result(comment) or re.search(r"(.;|\S#)$", line) and may_hold_a_move(comment):
                    self.doubtful.append(Line(number, "prose", comment))
        if in_title and self.closer != "}":
            self.closer = ""  # a stray bracket
        pieces = " ".join([*kept, line[at:]]).split("\n")
        return [" ".join(piece.split()) for piece in pieces if piece.strip()]

    def _skip(self, line: str, at: int, number: int) -> int:
        """Where the line goes on after the open comment."""
        end = line.find(self.closer, at)
        comment = line[at : end if end >= 0 else None].strip()
        self._keep(number, at, end if end >= 0 else len(line))
        if is_result(comment) or number > self.opened and _counts(_classify(comment[:_LOOK_AHEAD])):
            self.doubtful.append(Line(number, "prose", comment))
        if end < 0:
            return len(line)
        self.closer = ""
        return end + 1

    def _keep(self, number: int, start: int, end: int) -> None:
        if text := self._written[start:end].strip():
            self.found.append(Comment(number, self._moves, text))


def _counts(line: Line | None) -> bool:
    return line is not None and line.kind not in ("console", "prose")


def _separates(following: str, mid_line: bool) -> bool:
    """Whether a semicolon stands between two parts of the record, and not before a comment."""
    text = _COMMENT_START.split(following, 1)[0].strip()
    line = _classify(text)
    if not line:
        return text[:1].isdecimal()  # a move's number
    if mid_line:
        return _counts(line)
    return line.kind == "moves" and not line.name and is_move(words_of(line.text)[0])
