"""Reads game records as people type and save them. docs/formats.md has the format."""

import codecs
import difflib
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from gyges_core.board import (
    BEGINNER,
    DRAW,
    FULL,
    NORTH,
    PASS,
    SIDE_NAMES,
    SOUTH,
    THREE_GOALS,
    GygesError,
    IllegalError,
    UnreadableError,
)
from gyges_core.game import Game
from gyges_core.notation import format_board, format_move
from gyges_core.position import Position
from gyges_core.reading import parse_board, parse_route, quoted

LARGEST = 1_000_000  # bytes

_HEADERS = ("rules", "board", "turn", "waiting", "score", "result")
_SIDES = {"south": SOUTH, "s": SOUTH, "north": NORTH, "n": NORTH}
_RESULTS = _SIDES | {"draw": DRAW, "unfinished": None}

_HEADER = re.compile(r"([a-z]+) ?: ?(.*)")
_ROW = re.compile(r"[.0-3/ ]{6,}")
_COMMENT_START = re.compile(r"[#{(\[]|//|;(?! ?([1-6a-fsn][1-6] ?[-x]|\d+\.))")
_CLOSERS = {"{": "}", "(": ")", "[": "]"}
_MOVE = re.compile(r"\b([1-6a-fsn][1-6]) ?[-x] ?([1-6a-f][1-6]|[sn])\b")
_NUMBER = re.compile(r"(?<![^ ])\d{1,7} ?(\.+|\)|:)|^\d{1,7} (?![-x=])")
_JOINT = re.compile(r" ?([-x=]) ?")
_RESIGNS = re.compile(r"\b(south|north) resign(s|ed)?\b")
_SCORE_WORDS = ("1-0", "0-1", "1/2-1/2", "*")


@dataclass
class Record:
    game: Game
    moves: list[str] = field(default_factory=list)  # each written in full


def result_name(game: Game) -> str:
    outcome = game.outcome()
    return "unfinished" if outcome is None else "draw" if outcome == DRAW else SIDE_NAMES[outcome]


def read_file(file: Path) -> Record:
    with file.open("rb") as stream:
        data = stream.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise UnreadableError("the file is over 1 MB, far too large for a game record")
    return read_text(_decode(data))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) // 4:
        big = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_text(text: str) -> Record:
    """Raises UnreadableError or IllegalError, with the line's number."""
    reader = _Reader()
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        try:
            reader.take(line, number)
        except GygesError as error:
            raise type(error)(f"line {reader.line}: {error}") from None
    try:
        return reader.finish()
    except GygesError as error:
        raise type(error)(f"line {reader.line}: {error}") from None


def _tidy(line: str) -> str:
    """One spelling for each letter, dash and space."""
    if not line.isascii():
        kinds = [(char, unicodedata.category(char)) for char in line.replace("−", "-")]
        line = "".join(
            "-" if kind == "Pd" else unicodedata.normalize("NFKC", char)
            for char, kind in kinds
            if kind != "Cf"
        ).replace("×", "x")
    return " ".join(line.replace("\x1a", "").lower().split())


def _as_written(word: str) -> str:
    """Goals and homes in capitals again."""
    return re.sub(r"\b[sn](?=[123]?\b)", lambda found: found[0].upper(), word)


class _Reader:
    def __init__(self) -> None:
        self.line = 1  # the line that an error is about
        self._headers: dict[str, tuple[str, int]] = {}
        self._record: Record | None = None
        self._board_rows: list[str] | None = None  # while a board goes on over several lines
        self._comment: tuple[str, int] | None = None  # an open one's closing bracket and line

    def take(self, raw: str, number: int) -> None:
        self.line = number
        line = self._uncommented(_tidy(raw))
        if self._comment and self._comment[0] != "}" and not self._headers:
            self._comment = None  # a stray bracket in the title
        if not line:
            return
        if self._board_rows is not None and len(self._board_rows) < 6 and _ROW.fullmatch(line):
            self._board_rows += [row for row in line.split("/") if row.strip()]
            self._headers["board"] = ("/".join(self._board_rows), self._headers["board"][1])
            return
        self._board_rows = None
        header = _HEADER.fullmatch(line)
        if header and header[1] in _HEADERS:
            self._take_header(header[1], header[2])
        elif header and header[1] in _SIDES and _MOVE.match(header[2]) and self._headers:
            self._take_moves(header[2])
        elif header and not self._record:
            close = difflib.get_close_matches(header[1][:20], _HEADERS, 1, 0.75)
            if close:
                raise UnreadableError(f"unknown heading {quoted(header[1])}: is it '{close[0]}'?")
        elif self._headers or self._record or _MOVE.match(_NUMBER.sub("", line, 1).strip()):
            self._take_moves(line)
        # Anything else above the headings is a title.

    def _uncommented(self, line: str) -> str:
        kept, at = [], 0
        while at < len(line):
            if self._comment:
                end = line.find(self._comment[0], at)
                if end < 0:
                    break
                at, self._comment = end + 1, None
                continue
            found = _COMMENT_START.search(line, at)
            kept.append(line[at : found.start() if found else None])
            if not found or found[0] not in _CLOSERS:
                break
            at, self._comment = found.end(), (_CLOSERS[found[0]], self.line)
        return " ".join(" ".join(kept).split())

    def _take_header(self, name: str, value: str) -> None:
        if self._record and name == "board":
            if parse_board(value) != self._record.game.position.cells:
                shown = format_board(self._record.game.position.cells)
                raise IllegalError(f"the moves lead to another board, {shown}; one game to a file")
        elif self._record and name != "result":
            raise UnreadableError(f"'{name.title()}:' belongs above the moves; one game to a file")
        elif name in self._headers:
            raise UnreadableError(f"'{name.title()}:' is given twice")
        else:
            self._headers[name] = (value, self.line)
            if name == "board" and len(value) < 36:
                self._board_rows = [row for row in value.split("/") if row.strip()]

    def _header(self, name: str, default: str) -> str:
        value, self.line = self._headers.get(name, (default, self.line))
        return value

    def _begin(self) -> Record:
        line = self.line
        rules = self._rules(self._header("rules", "full").strip(" ."))
        if "board" not in self._headers and not rules & THREE_GOALS:
            self.line = line
            raise UnreadableError("there is no 'Board:' line above the moves")
        turn = self._header("turn", "south").strip(" .")
        if turn not in _SIDES:
            raise UnreadableError(f"the turn is South or North, not {quoted(turn)}")
        cells = parse_board(self._header("board", "/".join(["......"] * 6)))
        Position(cells).validate()
        homes, goals = bytes(6), bytes(2)
        if rules & THREE_GOALS:
            goals = self._goals(self._header("score", "0-0"))
            homes = self._homes(self._header("waiting", "- -" if any(cells) else "112233 112233"))
        self._record = Record(Game(Position(cells, _SIDES[turn], rules, homes, goals)))
        self.line = line
        return self._record

    @staticmethod
    def _rules(text: str) -> int:
        rest, three = re.subn(r"(three|3)[ -]goals", "", text)
        rest = rest.replace("rules", "").strip(" ,")
        if rest not in ("full", "beginner") and (rest or not three):
            raise UnreadableError(
                f"the rules are full or beginner, perhaps with ', three goals', not {quoted(text)}"
            )
        return (BEGINNER if rest == "beginner" else FULL) | (THREE_GOALS if three else 0)

    @staticmethod
    def _goals(text: str) -> bytes:
        found = re.fullmatch(r"([0-2]) ?[-: ] ?([0-2])", text)
        if not found:
            raise UnreadableError(f"a score at the start looks like 1-0, unlike {quoted(text)}")
        return bytes(map(int, found.groups()))

    @staticmethod
    def _homes(text: str) -> bytes:
        found = re.fullmatch(r"([123]{1,12}|-)[ ,/]+([123]{1,12}|-)", text)
        if not found:
            raise UnreadableError(f"waiting pieces look like '1123 -', unlike {quoted(text)}")
        return bytes(home.count(rings) for home in found.groups() for rings in "123")

    def _take_moves(self, line: str) -> None:
        record = self._record or self._begin()
        line = _JOINT.sub(r"\1", _NUMBER.sub(" ", line.replace(",", " ").replace(";", " ")))
        for word in _RESIGNS.sub(r"\1_resigns", line).split():
            word = word.strip(".")
            try:
                if word and word not in _SCORE_WORDS:
                    self._take_move(record, word)
            except GygesError as error:
                raise type(error)(f"{quoted(_as_written(word))}: {error}") from None

    @staticmethod
    def _take_move(record: Record, word: str) -> None:
        game = record.game
        side, _, verb = word.rpartition("_")
        if verb in ("resigns", "resign", "resigned"):
            game.resign(_SIDES.get(side, game.position.turn))
            return
        if game.outcome() is not None:
            raise IllegalError(f"the game is over (result: {result_name(game)})")
        if word != "pass" and not game.position.starts():  # a forced pass may be left out
            game.push(PASS)
            record.moves.append("pass")
        move, route = parse_route(game.position, word)
        record.moves.append(format_move(game.position, move, route))
        game.push_trusted(move)

    def finish(self) -> Record:
        if self._comment:
            self.line = self._comment[1]
            raise UnreadableError(f"a comment has no closing '{self._comment[0]}'")
        record = self._record or self._begin()
        game = record.game
        stated = self._header("result", "").removesuffix(" wins").strip(" .")
        if stated in _RESULTS:
            result = _RESULTS[stated]
            if game.outcome() is None and result in (SOUTH, NORTH):
                game.resign(SOUTH if result == NORTH else NORTH)
            elif game.outcome() not in (None, result):
                raise IllegalError(f"the moves give another result: {result_name(game)}")
        return record
