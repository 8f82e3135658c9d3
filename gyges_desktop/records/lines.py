"""Takes the comments out of a text, and says what each remaining piece of a line is."""

import enum
import re
from collections.abc import Iterator
from dataclasses import dataclass

from gyges_core.board import UnreadableError

from .headings import NAMES, heading_in, is_plain
from .moves import is_move, may_hold_a_move, words_of
from .results import is_result
from .text import tidy_lines


class Kind(enum.Enum):
    HEADING = enum.auto()
    MOVES = enum.auto()  # they may have a label, and may end in a result or be only one
    CONSOLE = enum.auto()  # what the handheld or CircuitPython is known to print
    PROSE = enum.auto()
    REMARK = enum.auto()  # a comment that may not have been meant as one


@dataclass
class Line:
    number: int
    kind: Kind
    text: str  # without the name
    name: str = ""  # a heading's, or a label such as "white"
    plain: bool = False  # a heading that cannot be a title
    after_blank: bool = False

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else self.text


_COMMENT_START = re.compile(r"[#{(\[;]|//")
_CLOSERS = {"{": "}", "(": ")", "[": "]"}
_TAG = re.compile(
    rf'\[ ?(?:(\w{{1,30}}) ?"([^"\]]{{0,300}})"|({"|".join(NAMES)})\b[:= ]+([^\]]{{1,80}})) ?\]'
)
_AWAITS_VALUE = re.compile(rf"(?:{'|'.join(NAMES)}) ?: ?")
_LABEL = re.compile(r"(?:\d{1,7}[.)] ?)?([^\W\d][^:]{0,40}?) ?: ?(.*)")
_ROW = re.compile(r"[.0-3/ ]{6,}")
_CONSOLE = re.compile(
    r"gyg.{1,2}s pocket is ready|code\.py output:|code done running|code stopped by|soft reboot"
    r"|auto-reload is|press any key to enter|adafruit circuitpython|gyges (part|sum|next|done) ?"
)
_ABOUT_THE_GAME = re.compile(r"date|time|event|site|place|round|title|played|game \d+")
_LOOK_AHEAD = 200  # characters


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    stripper, after_blank, rows = _Stripper(), False, 0
    for number, tidy in enumerate(tidy_lines(text), 1):
        for piece in stripper.pieces(tidy, number):
            if rows and _ROW.fullmatch(piece):  # a board goes on over several lines
                lines[-1].text += "/" + piece
                rows = max(0, rows - len(_rows(piece)))
            elif line := _classify(piece, number):
                line.after_blank, after_blank = after_blank, False
                lines.append(line)
                short = line.kind is Kind.HEADING and line.name == "board" and len(line.text) < 36
                rows = max(0, 6 - len(_rows(line.text))) if short else 0
                stripper.in_title &= line.kind is not Kind.HEADING
        if not rows:
            lines += [Line(number, Kind.REMARK, remark) for remark in stripper.remarks]
        after_blank |= not tidy
    if stripper.closer:
        problem = f"a comment has no closing '{stripper.closer}'"
        raise UnreadableError(f"line {stripper.opened}: {problem}")
    return lines


def _rows(text: str) -> list[str]:
    return [row for row in text.split("/") if row.strip()]


def _classify(text: str, number: int) -> Line | None:
    if _CONSOLE.match(text):
        return Line(number, Kind.CONSOLE, text)
    if heading := heading_in(text):
        return Line(number, Kind.HEADING, heading[1], heading[0], is_plain(text))
    labelled = _LABEL.fullmatch(text)
    name, rest = labelled.groups() if labelled and not may_hold_a_move(labelled[1]) else ("", text)
    words = words_of(rest)
    if not words:
        return None
    if words[0] in ("south", "north") and words[1:] and is_move(words[1]) and not name:
        name, words = words[0], words[1:]
        rest = " ".join(words)
    playing = is_move(words[0]) or is_result(rest) or is_result(" ".join(words))
    playing &= not _ABOUT_THE_GAME.fullmatch(name) or name.startswith("game") and is_move(words[0])
    return Line(number, Kind.MOVES if playing else Kind.PROSE, rest, name)


def _says_something(text: str) -> bool:
    line = _classify(text[:_LOOK_AHEAD].strip(), 0)
    return bool(line and line.kind in (Kind.HEADING, Kind.MOVES))


class _Stripper:
    """Removes comments, which may run over several lines."""

    def __init__(self) -> None:
        self.closer, self.opened = "", 0  # an open comment's closing bracket, and its line
        self.in_title = True
        self.remarks: list[str] = []  # in the last line

    def pieces(self, line: str, number: int) -> Iterator[str]:
        """What is left of a line. A semicolon or a [Tag "value"] may cut it in several."""
        self.remarks = []
        kept, at = [""], 0
        while at < len(line):
            if self.closer:
                at = self._skip_comment(line, at, number)
                continue
            found = _COMMENT_START.search(line, at)
            kept.append(line[at : found.start() if found else None])
            if not found:
                break
            at = found.end()
            if tag := _TAG.match(line, found.start()):
                kept.append(f"\n{tag[1] or tag[3]}: {tag[2] or tag[4] or ''}\n")
                at = tag.end()
            elif found[0] in _CLOSERS and _AWAITS_VALUE.fullmatch(line, 0, found.start()):
                line = line.replace(_CLOSERS[found[0]], " ", 1)  # the brackets hold the value
            elif found[0] in _CLOSERS:
                self.closer, self.opened = _CLOSERS[found[0]], number
            elif found[0] == ";" and _separates(line, at):
                kept.append("\n")
            else:
                rest = line[at:].strip()
                # A semicolon may be meant as a separator, and # after a move as the sign for mate.
                before = line[: found.start()]
                doubtful = before and found[0] == ";" or before[-1:].strip() and found[0] == "#"
                if is_result(rest) or doubtful and may_hold_a_move(rest):
                    self.remarks.append(rest)
                break
        if self.in_title and self.closer != "}":
            self.closer = ""  # a stray bracket
        return filter(None, (" ".join(piece.split()) for piece in " ".join(kept).split("\n")))

    def _skip_comment(self, line: str, at: int, number: int) -> int:
        end = line.find(self.closer, at)
        inside = line[at : end if end >= 0 else None].strip()
        if is_result(inside) or number > self.opened and _says_something(inside):
            self.remarks.append(inside)
        if end < 0:
            return len(line)
        self.closer = ""
        return end + 1


def _separates(line: str, after: int) -> bool:
    """Whether a semicolon stands between two parts of the record, and not before a comment."""
    following = _COMMENT_START.split(line[after : after + _LOOK_AHEAD], 1)[0].strip()
    found = _classify(following, 0)
    if not found:
        return bool(re.match(r"\d", following))
    if found.kind is Kind.MOVES and is_move(words_of(found.text)[0]):
        return after > 1 or not found.name
    return after > 1 and found.kind in (Kind.HEADING, Kind.MOVES)
