"""What is known of a game's moves, and what can be proved of them. survey.py adds the estimates.

A ply counts from 0 and names the position before its move.
"""

from gyges_core.board import DRAW, const, scores
from gyges_core.game import REPETITION
from gyges_core.prover import Prover

from .facts import CALM, CHANCE, LOST, MISSED_WIN, MISTAKE

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.game import Game
    from gyges_core.jobs import Job
    from gyges_core.position import Position

# What is proved of a position.
_NO_WIN = const(1)
_WIN = const(2)


class Review:
    """Of a game up to its present move. Its moves may be undone and redone, but not replaced."""

    def __init__(self, game: "Game") -> None:
        outcome = game.outcome()
        self.game, self.length = game, game.ply
        self.loser = None if outcome is None or outcome == DRAW else 1 - outcome
        self.repeated = game.reason() == REPETITION
        self.prover = Prover()
        self.marks: dict[int, int] = {}  # a kind of verdict, for some plies

        # A survey fills these in.
        self.worths: list[int | None] = [None] * (game.ply + 1)  # South's standing, -100 to 100
        self.seeking = self.loser is not None  # the turning point
        self.turning_point: tuple[int, Move] | None = None
        self.answers: list[Move] = []  # its better move; without a proof, also others as good
        self.progress = 0

        self._cursor = game.ply, game.position
        self._wins = bytearray(game.ply + 1)
        self._facts = bytearray(game.ply)  # the kind that is proved of each move, or 0

    def missed_a_win(self, ply: int) -> bool:
        """Whether the mark at `ply` is for that, as a turning point's may be."""
        return ply in self.marks and self._facts[ply] == MISSED_WIN

    def proved(self, ply: int) -> bool:
        """Whether there is a mark at `ply` that rests on a proof."""
        return ply in self.marks and self._facts[ply] in (MISTAKE, MISSED_WIN)

    def accepts(self, ply: int, move: "Move") -> "Job[bool]":
        """Whether a legal move would have done: it wins within two if any does, or else holds.

        Where the mark is an estimate, it must do the same as one of the `answers`.
        """
        position = yield from self.position(ply)
        if ply in self.marks and not self.proved(ply):
            return position.after(move) in [position.after(answer) for answer in self.answers]
        if (yield from self.has_win(ply, position)):
            return (yield from self._forces(position, move))
        return not (yield from self.prover.punishment(position, move))

    def fact(self, ply: int) -> "Job[int]":
        """What can be proved of the move at `ply`. It marks the move accordingly."""
        if not self._facts[ply]:
            position, played = (yield from self.position(ply)), self.game.move_at(ply)
            if scores(played):
                loses = bool((yield from self.prover.punishment(position, played)))
            else:
                loses = yield from self.has_win(ply + 1, position.after(played))
            if not loses and (yield from self._forces(position, played)):
                fact, self._wins[ply] = CHANCE, _WIN
            elif (yield from self.has_win(ply, position)):
                fact = MISSED_WIN
            elif loses:
                fact = MISTAKE if (yield from self.prover.hold(position)) else LOST
            else:
                fact = CALM
            self._facts[ply] = fact
            if fact in (MISTAKE, MISSED_WIN) and ply not in self.marks:
                self.marks[ply] = fact
        return self._facts[ply]

    def next_scorer(self, ply: int, position: "Position") -> "int | None":
        """The side that has won, or that the facts so far prove to score next."""
        facts = list(self._facts[ply : ply + 2]) + [0, 0]
        if position.winner is not None:
            return position.winner
        if self._wins[ply] == _WIN or facts[0] != LOST and facts[1] == LOST:
            return position.turn
        return 1 - position.turn if facts[0] == LOST else None

    def position(self, ply: int) -> "Job[Position]":
        """Steps there from the last one asked for."""
        at, position = self._cursor
        while at != ply:
            if at < ply:
                position, at = position.after(self.game.move_at(at)), at + 1
            else:
                position, at = self.game.before(position, at - 1), at - 1
            yield
        self._cursor = at, position
        return position

    def _forces(self, position: "Position", move: "Move") -> "Job[bool]":
        if scores(move):
            return not (yield from self.prover.punishment(position, move))
        return not (yield from self.prover.defence(position.after(move)))

    def has_win(self, ply: int, position: "Position") -> "Job[bool]":
        if not self._wins[ply]:
            self._wins[ply] = _WIN if (yield from self.prover.sure_win(position)) else _NO_WIN
        return self._wins[ply] == _WIN
