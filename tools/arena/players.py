"""Engines in other processes, spoken to over UGI. Boards and moves are as in plain.py."""

import random
import shlex
import subprocess
import time
from pathlib import Path
from typing import Self

from .compiler import built

PlainMove = tuple[int, ...]


def parse_moves(words: list[str]) -> list[PlainMove]:
    return [tuple(map(int, word.split("|"))) for word in words]


def in_rows(board: str) -> str:
    return "/".join(board[first : first + 6] for first in range(0, 36, 6))


def sparring_command() -> str:
    return shlex.quote(str(built(Path(__file__).with_name("sparring.c"))))


class Engine:
    """`spec` is a command line, with options after semicolons: 'gyges ugi; level 4'."""

    def __init__(self, spec: str, rules: str) -> None:
        command, *options = spec.split(";")
        self.seconds: list[float] = []  # that each move took
        self._process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        for option in (f"rules {rules}", *options):
            self.send(f"setoption {option.strip()}")
        self._ask("isready", "readyok")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate("quit\n")

    def send(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)

    def listed(self, board: str, line: str) -> list[PlainMove]:
        """The answer to `moves`, `wins N` or `safe N`."""
        self.send(f"setpos data {in_rows(board)}")
        return parse_moves(self._ask(line, line.split()[0]))

    def choose(self, board: str) -> PlainMove | None:
        self.send(f"setpos data {in_rows(board)}")
        began = time.perf_counter()
        word = self._ask("go", "bestmove")[0]
        self.seconds.append(time.perf_counter() - began)
        return None if word == "null" else parse_moves([word])[0]

    def _ask(self, line: str, reply: str) -> list[str]:
        self.send(line)
        for answer in self._process.stdout or ():
            if answer.startswith("info string error"):
                raise RuntimeError(f"the engine refused a line: {answer.strip()}")
            if answer.split()[:1] == [reply]:
                return answer.split()[1:]
        raise RuntimeError(f"the engine ended without answering '{line}'")


class RandomPlayer(Engine):
    """If `careful`, it wins at once when it can, and loses at once only when it must."""

    def __init__(self, careful: bool, rules: str, seed: int) -> None:
        super().__init__(sparring_command(), rules)
        self._questions = ("wins 1", "safe 1", "moves") if careful else ("moves",)
        self._random = random.Random(seed)

    def choose(self, board: str) -> PlainMove | None:
        for question in self._questions:
            if moves := self.listed(board, question):
                return self._random.choice(moves)
        return None


def player(spec: str, rules: str, seed: int = 0) -> Engine:
    """An engine by its command line, or one of: random, careful, ply1, ply2, ply3 ..."""
    if spec in ("random", "careful"):
        return RandomPlayer(spec == "careful", rules, seed)
    if spec.startswith("ply") and spec[3:].isdigit():
        spec = f"{sparring_command()}; maxPly {spec[3:]}"
    return Engine(spec, rules)
