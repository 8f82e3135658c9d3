"""Sets a game up from its headings, and plays its moves."""

import re
from collections.abc import Callable
from typing import TypeVar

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
from gyges_core.notation import format_board
from gyges_core.position import Position
from gyges_core.reading import parse_board, quoted

from .headings import SIDES, parse_cells, parse_rules, parse_score, parse_turn, parse_waiting
from .lines import Line, at_line
from .moves import advice_on_move, is_move, read_move, words_of
from .results import check_open, conclude, is_result

T = TypeVar("T")

IN_ORDER = {"white": SOUTH, "black": NORTH, "player 1": SOUTH, "player 2": NORTH}
_NO_PLAYER = re.compile(r"(the )?(moves?|game|record|plays?|ply|turn|round|opening)( list| \d+)?")
_ASIDE = re.compile(r"\b(better|best|hint|note|comment|variation|alternative|threat|or|if|try)\b")
_MOST_NAMES = 8
_LONGEST_RESULT = 12  # words


def _set_up(headings: dict[str, Line], first_move: int) -> Game:
    def value(name: str, parse: Callable[[str], T], default: str) -> T:
        line = headings.get(name) or Line(first_move, "heading", default)
        with at_line(line.number):
            return parse(line.text.strip("\"'" if name == "board" else " .\"'"))

    rules, turn = value("rules", parse_rules, "full"), value("turn", parse_turn, "south")
    if "board" not in headings and not rules & THREE_GOALS:
        raise UnreadableError(f"line {first_move}: there is no 'Board:' line above the moves")
    cells = value("board", parse_cells, "....../" * 6)
    homes, goals = bytes(6), bytes(2)
    if rules & THREE_GOALS:
        goals = value("score", parse_score, "0-0")
        homes = value("waiting", parse_waiting, "- -" if any(cells) else "112233 112233")
    with at_line(headings["waiting"].number if "waiting" in headings else first_move):
        game = Game(Position(cells, turn, rules, homes, goals))  # too many pieces may be waiting
    game.earlier = value("played", int, "0")
    return game


class Replay:
    def __init__(self, headings: dict[str, Line], players: dict[str, int], first_move: int) -> None:
        self.game = _set_up(headings, first_move)
        self.moves: list[str] = []
        self._players = players
        self._all_named = True  # every move so far had a name before it

    def shows(self, board: str) -> bool:
        try:
            return parse_board(board) == self.game.position.cells
        except GygesError:
            return False

    def check_board(self, board: str) -> None:
        cells = self.game.position.cells
        if parse_board(board) != cells:
            raise IllegalError(f"the moves lead to another board, {format_board(cells)}")

    def conclude(self, result: str, name: str = "") -> None:
        if name and re.match("resign|win|won|los|g[ai]ve|conced", result):
            result = f"{name} {result}"
        usual = IN_ORDER if self.game.start.turn == SOUTH else {}
        conclude(self.game, result, usual | self._players | SIDES)

    def take(self, label: str, text: str) -> None:
        """A line of moves, each perhaps after its player's name, and then perhaps a result."""
        name = "" if _NO_PLAYER.fullmatch(label) else label
        if is_result(text):
            return self.conclude(text, name)
        words = words_of(text)
        for at, word in enumerate(words):
            if not is_move(word) and len(words) - at <= _LONGEST_RESULT:
                rest = " ".join(words[at:]).removeprefix("result: ")
                if is_result(rest):
                    return self.conclude(rest, name)
            if word.endswith(":") and not name and at + 1 < len(words):
                name = word[:-1]
                continue
            try:
                self._play(name, words, at)
            except GygesError as error:
                written = re.sub(r"\b[sn](?=[123]?\b)", lambda side: side[0].upper(), word)
                raise type(error)(f"{quoted(written)}: {error}") from None
            name = ""

    def _play(self, name: str, words: list[str], at: int) -> None:
        game, word = self.game, words[at]
        check_open(game)
        if not word.startswith("pass") and not game.position.starts():
            game.push(PASS)  # a forced pass may be left out
            self.moves.append("pass")
        self._check_player(name, game.position.turn)
        try:
            move, in_full = read_move(game.position, word)
        except GygesError as error:
            advice = advice_on_move(game.position, word, words[at + 1 :])
            raise type(error)(f"{error}{advice}") from None
        game.push_trusted(move)
        self.moves.append(in_full)

    def _check_player(self, name: str, turn: int) -> None:
        """A new name is a player's if all moves so far have had one. Otherwise it is an aside."""
        known = self._players | SIDES
        if not name:
            self._all_named = False
        elif name not in known:
            expected = (self._all_named or name in IN_ORDER) and len(self._players) < _MOST_NAMES
            if not expected or _ASIDE.search(name):
                raise UnreadableError(f"{quoted(name)} is not a player; put a comment after #")
            self._players[name] = turn
        elif known[name] != turn:
            raise IllegalError(f"it is {SIDE_NAMES[turn]}'s turn")
