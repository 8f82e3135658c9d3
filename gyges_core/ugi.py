"""The opponent over UGI, a line protocol: see docs/api.md. The mover always sits at row 0."""

import os
import sys

from .board import BEGINNER, FULL, PASS, SOUTH, GygesError, Move, UnreadableError
from .chance import Chance
from .engine.levels import LEVELS
from .opponent import Thought
from .position import Position
from .reading import quoted
from .setups import PRESETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_RULES = {"full": FULL, "beginner": BEGINNER}
_LONGEST = 256  # characters in a line
_REMEMBERED = 120  # positions, for steering clear of repetition


def _spell(move: Move) -> str:
    return "|".join(str(square) for square in move if square is not None)


def _number(name: str, text: str, least: int, most: int) -> int:
    digits = text[1:] if text.startswith("-") else text
    if digits and all(char in "0123456789" for char in digits) and least <= int(text) <= most:
        return int(text)
    raise UnreadableError(f"{name} is a whole number from {least} to {most}, not {quoted(text)}")


class Engine:
    """Answers lines through `write`. A line that is refused changes nothing."""

    def __init__(self, write: "Callable[[str], object]") -> None:
        self._write = write
        self._rules = FULL
        self._level = 4
        self._chance = Chance(int.from_bytes(os.urandom(3), "big"))
        self._cells = self._start()
        self._history: list[bytes] = []

    def handle(self, line: str) -> bool:
        """Obeys one line. False after `quit`."""
        try:
            if len(line) > _LONGEST:
                raise UnreadableError(f"a line has at most {_LONGEST} characters")
            words = line.replace("\ufeff", "").lower().split()
            if words == ["quit"]:
                return False
            if words:
                self._obey(words[0], words[1:])
        except GygesError as error:
            self._write(f"info string error: {error}")
        return True

    def _obey(self, command: str, words: "list[str]") -> None:
        if command == "setoption":
            self._set_option(words)
        elif command == "setpos":
            self._set_position(words)
        elif command not in ("ugi", "isready", "newgame", "moves", "go", "stop", "quit"):
            raise UnreadableError(f"unknown command {quoted(command)}")
        elif words:
            raise UnreadableError(f"nothing may follow '{command}'")
        elif command == "ugi":
            self._write("id name Gyges Pocket")
            self._write("ugiok")
        elif command == "isready":
            self._write("readyok")
        elif command == "newgame":
            self._history = []
        elif command == "moves":
            self._list_moves()
        elif command == "go":
            self._go()

    def _set_option(self, words: "list[str]") -> None:
        if len(words) != 2:
            raise UnreadableError("setoption takes a name (rules, level or seed) and a value")
        name, value = words
        if name == "rules":
            if value not in _RULES:
                raise UnreadableError(f"rules are full or beginner, not {quoted(value)}")
            self._rules = _RULES[value]
        elif name == "level":
            self._level = _number(name, value, 1, len(LEVELS))
        elif name == "seed":
            self._chance = Chance(_number(name, value, -(1 << 64), 1 << 64))
            self._history = []
        else:
            raise UnreadableError(f"unknown option {quoted(name)}: there are rules, level and seed")

    @staticmethod
    def _start() -> bytes:
        return bytes(int(rings) for rings in PRESETS[0][1] + "0" * 24 + PRESETS[0][1])

    def _set_position(self, words: "list[str]") -> None:
        if words == ["start"]:
            self._cells = self._start()
            return
        if len(words) != 2 or words[0] != "data":
            raise UnreadableError("setpos takes 'start', or 'data' and a board")
        rows = words[1].replace(".", "0").split("/")
        digits = "".join(rows)
        if [len(row) for row in rows] not in ([6] * 6, [36]) or digits.strip("0123"):
            raise UnreadableError("a board is six rows of six digits from 0 to 3, joined by '/'")
        position = Position(int(rings) for rings in digits)
        position.validate()
        self._cells = position.cells

    def _list_moves(self) -> None:
        line = bytearray(b"moves")
        for move in Position(self._cells, SOUTH, self._rules).legal_moves():
            line.extend(b" " + _spell(move).encode())
        self._write(str(line, "ascii"))

    def _go(self) -> None:
        position = Position(self._cells, SOUTH, self._rules)
        history = self._history
        thought = Thought(
            position,
            self._level,
            self._chance.below(30000),
            lambda after: history.count(after.cells),
        )
        move = thought.finish()
        if move == PASS:
            self._write("bestmove null")
            return
        history.append(position.after(move).cells)
        del history[:-_REMEMBERED]
        self._write(f"info depth {thought.depth} score {thought.score} work {thought.work}")
        self._write("bestmove " + _spell(move))


def _say(line: str) -> None:
    print(line)
    if hasattr(sys.stdout, "flush"):
        sys.stdout.flush()


def main() -> None:
    """Speaks UGI on stdin and stdout, which on the board are the serial console."""
    engine = Engine(_say)
    while True:
        line = rest = sys.stdin.readline(_LONGEST + 1)
        while len(rest) > _LONGEST and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST + 1)
        if not line or not engine.handle(line):
            return
