"""Proofs that only the coach needs, up to a win in three. The opponent has no room for them."""

from __future__ import annotations

from gyges_core.board import Move, const, goal_of, scores
from gyges_core.engine.prover import DEFENCES, Prover, learn, recalled

if False:  # for the type checker
    from collections.abc import Iterable, Sequence

    from gyges_core.engine.lanes import Line
    from gyges_core.engine.prover import Answer
    from gyges_core.jobs import Job
    from gyges_core.position import Position

_HOLDS = const(6)
_LONG_WINS = const(2)


class CoachProver(Prover):
    def __init__(self, most_defences: int = DEFENCES) -> None:
        super().__init__(most_defences)
        self._holds: list[Line] = []  # the replies that a win in three failed against
        self._long_wins: list[Line] = []

    def sure_win(self, position: Position) -> Answer:
        """A win within two. In three goals, no goal that hands them the piece for their last."""
        win = yield from self.win_in_two(position)
        if not (win and scores(win) and (yield from self.punishment(position, win))):
            return win
        for start in position.starts():
            win = Move(start, goal_of(position.turn), None)
            if (yield from self.goal_from(position, start)) and not (
                yield from self.punishment(position, win)
            ):
                return win
        return None

    def punishment(self, position: Position, move: Move) -> Answer:
        """The reply to `move` that scores, or else that forces a win in two.

        In three goals, a goal is not punished by a goal in return, unless that ends the game.
        """
        after = position.after(move)
        if scores(move) and not after.next_goal_wins(after.turn):
            return None
        return (yield from self.win_in_two(after))

    def hold(self, position: Position, preferred: Sequence[Move] = ()) -> Answer:
        """A move, goals aside, that has no punishment: the first of `preferred` that will do."""
        for moves in (preferred, self.safe_moves(position)):
            for move in moves:
                yield
                tried = moves is not preferred and move in preferred
                if move and not tried and not (yield from self.punishment(position, move)):
                    return move
        return None

    def win_in_three(
        self, position: Position, tries: Iterable[Move | None], widest: int = 0
    ) -> Answer:
        """A move that `forces` a goal: one that lately did, or else the first of `tries`.

        To be sure of finding any, try all the `safe_moves`, with no `widest`.
        """
        for moves in (recalled(position, self._long_wins), tries):
            for move in moves:
                yield
                if move and (yield from self.forces(position, move, widest)):
                    return (yield from learn(self._long_wins, position, move, _LONG_WINS))
        return None

    def forces(self, position: Position, move: Move, widest: int = 0) -> Job[bool]:
        """Whether a move that does not score leaves the other side no `hold`, and so wins in three.

        Each of their defences takes a proof of its own. Given `widest`, it gives up at once on a
        move that leaves more than so many.
        """
        after = position.after(move)
        if (yield from self.goal(after)):
            return False
        if widest:
            for defence in self.safe_moves(after):
                yield
                widest -= bool(defence)
                if widest < 0:
                    return False
        reply = yield from self.hold(after, recalled(after, self._holds))
        return not (yield from learn(self._holds, after, reply, _HOLDS))
