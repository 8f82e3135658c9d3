"""The opponent and the hint over UGI, a line protocol: see docs/api.md."""

from __future__ import annotations

import os
import sys
import time

from .board import BEGINNER, FULL, PASS, SOUTH, SQUARES, GygesError, Move, UnreadableError, const
from .coach.advice import advise, sentence
from .engine.chance import Chance
from .engine.levels import tenths_of
from .engine.prover import Prover
from .engine.views import DECIDED, HUNDREDTHS
from .jobs import finish
from .opponent import UNLIMITED, Thought
from .position import Position
from .reading import quoted

if False:  # for the type checker
    from collections.abc import Callable


# The boards that the specification names. The mover always sits at row 0.
_LAYOUTS = {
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


if sys.implementation.name == "circuitpython":
    from supervisor import runtime
else:
    runtime = None


_RULES = {"full": FULL, "beginner": BEGINNER}
_BARE = const(("ugi", "isready", "newgame", "moves", "go", "hint", "stop", "quit"))
_OPTIONS = const(("rules", "level", "seed", "maxTime", "maxPly", "maxNodes", "randomize"))
_LONGEST = const(256)  # characters in a line
_REMEMBERED = const(120)  # positions, for steering clear of repetition
_MOST_WAITING = 64 if runtime else 100_000  # lines that are kept until a search has ended
_LINES_A_STEP = const(64)  # so that a flood of lines cannot keep a search from its clock
_MOST_PLIES = const(99)
_MASTER = const(6)
_LOTS = const(30000)
_GRACE = const(2)  # seconds of search that `quit` allows, so that a piped script gets a real answer

_now: Callable[[], float] = getattr(time, "monotonic", time.time)  # MicroPython lacks the first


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


def _words(line: str) -> list[str]:
    return line.replace("\ufeff", "").lower().split()


def _is_too_long(line: str) -> bool:
    return len(line.rstrip("\n")) > _LONGEST


class Engine:
    """Answers lines through `write`. A line that is refused changes nothing.

    During a search with a limit it calls `poll` for any line that has come in. Given
    `begin_line`, which writes without ending the line, it never holds a long answer whole.
    """

    def __init__(
        self,
        write: Callable[[str], object],
        poll: Callable[[], str | None] = lambda: None,
        begin_line: Callable[[str], object] | None = None,
    ) -> None:
        self._write, self._poll, self._begin_line = write, poll, begin_line
        self._waiting: list[str] = []
        self._stopped = 0  # lines that came before the last `stop`, from the one in hand on
        self._rules = FULL
        self._level: float = 4
        self._seconds: float | None = None
        self._plies: int | None = None
        self._nodes = 0  # no limit
        self._randomize = False
        self._chance = Chance(int.from_bytes(os.urandom(3), "big"))
        self._board = read_board(_LAYOUTS["start"])
        self._history: list[bytes] = []

    def handle(self, line: str) -> bool:
        """Obeys one line, and then any that came in meanwhile. False after `quit`."""
        self._waiting.append(line)
        while self._waiting:
            line = self._waiting.pop(0)
            try:
                if _is_too_long(line):
                    raise UnreadableError(f"a line has at most {_LONGEST} characters")
                words = _words(line)
                if words == ["quit"]:
                    return False
                if words:
                    self._obey(words[0], words[1:])
            except GygesError as error:
                self._write(info(f"string error: {error}"))
            self._stopped = max(0, self._stopped - 1)
        return True

    def _obey(self, command: str, words: list[str]) -> None:
        if command == "setoption":
            self._set_option(words)
        elif command == "setpos":
            self._set_position(words)
        elif command not in _BARE:
            raise UnreadableError(f"unknown command {quoted(command)}")
        elif words:
            raise UnreadableError(f"nothing may follow '{command}'")
        elif command == "ugi":
            self._write("id name Gyges Pocket")
            self._write("id author the Gyges Pocket project")
            for name in _OPTIONS:
                self._write("option " + name)
            self._write("ugiok")
        elif command == "isready":
            self._write("readyok")
        elif command == "newgame":
            self._history = []
        elif command == "moves":
            self._list_moves()
        elif command == "go":
            self._go()
        elif command == "hint":
            verdict = finish(advise(self._position()))
            self._write(f"hint {spell(verdict.move or PASS)} {sentence(verdict)}")

    def _set_option(self, words: list[str]) -> None:
        if len(words) != 2:
            raise UnreadableError("setoption takes a name and a value")
        name, value = words
        if name == "rules":
            if value not in _RULES:
                raise UnreadableError(f"rules are full or beginner, not {quoted(value)}")
            self._rules = _RULES[value]
        elif name == "level":
            self._level = read_level(value)
            self._seconds = self._plies = None
            self._nodes = 0
        elif name == "seed":
            self._chance = Chance(read_number(name, value, -(1 << 64), 1 << 64))
            self._history = []
        elif name == "maxtime":
            self._seconds = read_seconds(value)
        elif name == "maxply":
            self._plies = read_number("maxPly", value, 1, _MOST_PLIES)
        elif name == "maxnodes":
            self._nodes = min(read_number("maxNodes", value, 0, (1 << 64) - 1), UNLIMITED)
        elif name == "randomize":
            self._randomize = read_switch(name, value)
        elif name == "threads":  # Helios's match runner sends this and the next
            read_number(name, value, 1, (1 << 64) - 1)
        elif name == "nn":
            if read_switch(name, value):
                raise UnreadableError("this engine has no neural network")
        else:
            known = ", ".join(_OPTIONS)
            raise UnreadableError(f"unknown option {quoted(name)}: there are {known}")

    def _set_position(self, words: list[str]) -> None:
        if len(words) == 1 and words[0] in _LAYOUTS:
            self._board = read_board(_LAYOUTS[words[0]])
        elif len(words) == 2 and words[0] == "data":
            self._board = read_board(words[1])
        else:
            raise UnreadableError("setpos takes 'start', or 'data' and a board")

    def _position(self) -> Position:
        return Position(self._board.cells, SOUTH, self._rules, goals=self._board.goals)

    def _list_moves(self) -> None:
        line = "moves"
        for move in self._position().legal_moves():
            if self._begin_line and len(line) > _LONGEST:
                self._begin_line(line)
                line = ""
            line += " " + spell(move)
        self._write(line)

    def _go(self) -> None:
        position, history, seed = self._position(), self._history, self._chance.below(30000)

        def occurrences(after: Position) -> int:
            return history.count(after.cells)

        if not position.starts():
            self._write("bestmove null")
            return
        if self._seconds is None and self._plies is None and not self._nodes:
            thought = Thought(position, self._level, seed, occurrences)
            thought.finish()
            self._report(thought, "")  # with no time, a seed repeats every line
        else:
            work, plies = self._nodes or UNLIMITED, self._plies or _MOST_PLIES
            thought = Thought(position, _MASTER, seed, occurrences, work=work, plies=plies)
            self._think_aloud(thought)
        move = thought.move
        if self._randomize and abs(thought.score) < DECIDED * HUNDREDTHS:
            move = self._any_safe_move(position) or move
        history.append(position.after(move).cells)
        del history[:-_REMEMBERED]
        self._write("bestmove " + spell(move))

    def _any_safe_move(self, position: Position) -> Move | None:
        """Each move draws a lot and the lowest safe one wins, so few are checked and none kept."""
        chosen, lowest, prover = None, _LOTS, Prover()
        for move in position.legal_moves():
            lot = self._chance.below(_LOTS)
            if lot < lowest and not finish(prover.goal(position.after(move))):
                chosen, lowest = move, lot
        return chosen

    def _think_aloud(self, thought: Thought) -> None:
        """Reports each new depth or move, and at least once a second."""
        began = _now()
        reported, reported_at = (0, PASS), 0.0
        for _ in thought.steps:
            spent = _now() - began
            self._listen()
            if self._must_end(spent):
                thought.hurry()
            elif thought.depth and (
                reported != (thought.depth, thought.move) or spent > reported_at + 1
            ):
                reported, reported_at = (thought.depth, thought.move), spent
                self._report(thought, f" time {spent:.3f}")
        self._report(thought, f" time {_now() - began:.3f}")

    def _listen(self) -> None:
        """Obeys `isready` and `stop` at once. Other lines wait their turn."""
        for _ in range(_LINES_A_STEP):
            line = self._poll() if self._can_listen() else None
            if not line:
                return
            words = None if _is_too_long(line) else _words(line)
            if words == ["isready"]:
                self._write("readyok")
            elif words == ["stop"]:
                self._stopped = 1 + len(self._waiting)
            elif words != []:
                self._waiting.append("quit" if words == ["quit"] else line)

    def _can_listen(self) -> bool:
        return len(self._waiting) < _MOST_WAITING and self._waiting[-1:] != ["quit"]

    def _must_end(self, spent: float) -> bool:
        """A search that can no longer hear a `stop` is never left to run on."""
        if self._stopped or (spent >= _GRACE and not self._can_listen()):
            return True
        return self._seconds is not None and spent >= self._seconds

    def _report(self, thought: Thought, more: str) -> None:
        depth, work = thought.depth, thought.work
        text = f"depth {depth} score {thought.score} work {work} ply {max(1, depth)}"
        self._write(info(f"{text} bestmove {spell(thought.move)} nodes {work}{more}"))


def say(text: str, end: str = "\n") -> None:
    """Writes a line in one piece, as GygesUI needs it."""
    sys.stdout.write(text + end)
    if hasattr(sys.stdout, "flush"):
        sys.stdout.flush()


def read_line() -> str:
    """The next line, or as much of a long one as shows that it is too long. Empty at the end."""
    if sys.stdin is None:
        return ""
    line = rest = sys.stdin.readline(_LONGEST + 1)
    while len(rest) > _LONGEST and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST + 1)
    return line


def main() -> None:
    """Speaks UGI on stdin and stdout, which on the board are the serial console."""

    def poll() -> str | None:
        return read_line() if runtime and runtime.serial_bytes_available else None

    engine = Engine(say, poll, lambda text: say(text, ""))
    while True:
        line = read_line()
        if not line or not engine.handle(line):
            return
