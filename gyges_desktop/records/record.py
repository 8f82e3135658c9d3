"""Builds one game from its lines."""

import re
from dataclasses import dataclass, field

from gyges_core.board import (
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
from gyges_core.reading import parse_board, quoted

from . import headings
from .errors import at_line
from .lines import Line
from .moves import as_written, is_move, read_move, words_of
from .prose import unread
from .results import conclude, is_result, result_name

_FIRST_AND_SECOND = {"white": SOUTH, "black": NORTH, "player 1": SOUTH, "player 2": NORTH}
_NOT_A_PLAYER = re.compile(
    r"(the )?(moves?|game|record|plays?|ply|turn|round|opening)( list| \d+)?"
)
_ASIDE = re.compile(r"\b(better|best|hint|note|comment|variation|alternative|threat|or|if|try)\b")
_LONGEST_RESULT = 12  # words


@dataclass
class Record:
    game: Game
    moves: list[str] = field(default_factory=list)  # each written in full
    notes: list[str] = field(default_factory=list)  # what the reader should be told


class Builder:
    """Its methods raise UnreadableError or IllegalError."""

    def __init__(self, first_line: int) -> None:
        self.first_line = first_line
        self.headings: dict[str, Line] = {}
        self.notes: list[str] = []
        self.results: list[Line] = []  # `Result:` headings, which are checked at the end
        self.record: Record | None = None  # from the first move on
        self.error: GygesError | None = None
        self._players: dict[str, int] = {}
        self._unlabelled = False

    @property
    def over(self) -> bool:
        return bool(self.record and self.record.game.outcome() is not None)

    def shows(self, board: str) -> bool:
        try:
            return bool(self.record and parse_board(board) == self.record.game.position.cells)
        except GygesError:
            return False

    def take_heading(self, line: Line) -> None:
        headings.check_name(line.name)
        if line.name == "result":
            self.results.append(line)
        elif self.record and line.name == "board":
            cells = self.record.game.position.cells
            if parse_board(line.text) != cells:
                raise IllegalError(f"the moves lead to another board, {format_board(cells)}")
        elif self.record:
            raise UnreadableError(f"'{line.name.title()}:' belongs above the moves")
        elif (earlier := self.headings.setdefault(line.name, line)).text != line.text:
            if earlier.plain == line.plain:
                raise UnreadableError(f"'{line.name.title()}:' is given twice")
            title, self.headings[line.name] = (earlier, line) if line.plain else (line, earlier)
            self.notes.append(unread(title, f"there is a '{line.name.title()}:' line too"))

    def take_player(self, line: Line) -> bool:
        """Whether the line is one such as `South: Ann`, which gives a side a name."""
        side = (headings.SIDES | _FIRST_AND_SECOND).get(line.name)
        named = side is not None and not self.record and not re.search(r"\d\d|\d\W", line.text)
        if side is not None and named:
            self._players[line.text] = side
        return named

    def take_moves(self, line: Line) -> None:
        record = self.record or self._begin(line.number)
        label = "" if _NOT_A_PLAYER.fullmatch(line.name) else line.name
        if is_result(line.text):
            self._take_result(label, line.text)
            return
        words = words_of(line.text)
        for at, word in enumerate(words):
            rest = " ".join(words[at:]) if len(words) - at <= _LONGEST_RESULT else ""
            if not is_move(word) and is_result(rest.removeprefix("result: ")):
                self._take_result(label, rest.removeprefix("result: "))
                return
            if word.endswith(":") and not label and at + 1 < len(words):
                label = word[:-1]
                continue
            try:
                self._take_move(record, label, word)
            except GygesError as error:
                raise type(error)(f"{quoted(as_written(word))}: {error}") from None
            label = ""

    def finish(self) -> Record:
        record = self.record or self._begin(self.first_line)
        for line in self.results:
            with at_line(line.number):
                conclude(record.game, line.text.strip("\"'"), self._side_of)
        return record

    def _begin(self, number: int) -> Record:
        values = {name: (line.text, line.number) for name, line in self.headings.items()}
        record = self.record = Record(headings.begin(values, number), notes=self.notes)
        for name in ("waiting", "score"):
            if name in self.headings and not record.game.position.rules & THREE_GOALS:
                self.notes.append(unread(self.headings[name], "the rules are not three goals"))
        return record

    def _take_result(self, label: str, text: str) -> None:
        assert self.record
        if label and re.match("resign|win|won|los|g[ai]ve|conced", text):
            text = f"{label} {text}"
        conclude(self.record.game, text, self._side_of)

    def _take_move(self, record: Record, label: str, word: str) -> None:
        game = record.game
        if game.outcome() is not None:
            raise IllegalError(f"the game is over (result: {result_name(game)})")
        if not word.startswith("pass") and not game.position.starts():
            game.push(PASS)  # a forced pass may be left out
            record.moves.append("pass")
        self._check_mover(label, game.position.turn)
        move, route = read_move(game.position, word)
        record.moves.append(format_move(game.position, move, route))
        game.push_trusted(move)

    def _check_mover(self, label: str, turn: int) -> None:
        """A new name is a player's if all moves so far have had one. Otherwise it is an aside."""
        known = self._players | headings.SIDES
        if not label:
            self._unlabelled = True
        elif label in known:
            if known[label] != turn:
                raise IllegalError(f"it is {SIDE_NAMES[turn]}'s turn")
        elif _ASIDE.search(label) or self._unlabelled and label not in _FIRST_AND_SECOND:
            raise UnreadableError(f"{quoted(label)} is not a player; put a comment after #")
        elif len(self._players) < 8:
            self._players[label] = turn
        else:
            raise UnreadableError(f"{quoted(label)} is one player too many")

    def _side_of(self, name: str) -> int:
        assert self.record
        usual = _FIRST_AND_SECOND if self.record.game.start.turn == SOUTH else {}
        side = (usual | self._players | headings.SIDES).get(name)
        if side is None:
            raise UnreadableError(f"a result names South or North, not {quoted(name)}")
        return side
