"""The built-in opponent: six levels, each a budget of counted work."""

from .board import NORTH, PASS, Move, turned, unpack
from .chance import Chance
from .evaluation import SCORE_SHIFT, THREATENS
from .levels import LEVELS
from .position import Position
from .search import DECIDED, WIN, P, Search, view_after, view_of
from .tactics import Prover, scoring_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

P.update(share=35, margin=30, root=400, deep=40)

_GLANCES = 12
_PROOF_WORK = 12000


class Thought:
    """The choice of one move, made a little at a time.

    Call `step` until it returns False, then read `move`. The same position, level and seed give
    the same move everywhere. `occurrences` tells how often a position has stood in this game.
    """

    def __init__(
        self,
        position: Position,
        level: int,
        seed: int = 0,
        occurrences: "Callable[[Position], int] | None" = None,
    ) -> None:
        if not 1 <= level <= len(LEVELS):
            raise ValueError(f"level {level} is not from 1 to {len(LEVELS)}")
        self.move: Move = PASS
        self.score = 0
        self.depth = 0
        self._position = position
        self._level = LEVELS[level - 1]
        self._budget: int = self._level.work
        self._chance = Chance(seed)
        self._occurrences = occurrences
        self._search = Search(position.rules)
        self._prover = Prover()
        self.steps = self._think()

    @property
    def work(self) -> int:
        return self._search.work + self._prover.work

    @property
    def progress(self) -> int:
        """Percent of the budget spent."""
        return min(100, 100 * self.work // max(1, self._budget))

    @property
    def is_won(self) -> bool:
        return self.score > DECIDED

    @property
    def is_lost(self) -> bool:
        return self.score < -DECIDED

    def hurry(self) -> None:
        """Settles for the best move found so far."""
        self._budget = 0

    def finish(self) -> Move:
        for _ in self.steps:
            pass
        return self.move

    def _think(self) -> "Iterator[None]":
        position = self._position
        if not position.starts():
            return
        if (yield from self._take_goal()):
            return
        if self._level.sight and (yield from self._glance()):
            return
        moves = yield from self._candidates(True, P["root"])
        if not (yield from self._first_safe(moves)):
            yield from self._last_resort()
        elif len(moves) > 1:
            for _ in self._deepen(moves):
                if self.work >= self._budget:
                    break
                yield

    def _real(self, scored: int) -> Move:
        move = unpack(scored)
        return turned(move) if self._position.turn == NORTH else move

    def _notices(self, position: Position, move: Move) -> bool:
        sight = self._level.sight
        if not sight:
            return True
        return bool(self._chance.below(100) < sight[min(len(position.bounces(position.route(move))), len(sight) - 1)])

    def _take_goal(self) -> "Generator[None, None, bool]":
        """Scores if it sees how; in three goals, so as not to be scored against in return."""
        position = self._position
        for move in scoring_moves(position):
            yield
            if self._notices(position, move):
                self.move, self.score = move, WIN
                after = position.after(move)
                if after.winner is not None or not (yield from self._prover.goal(after)):
                    break
        return self.move != PASS

    def _candidates(self, wary: bool, keep: int) -> "Generator[None, None, list[int]]":
        """The best moves at first sight, blurred by the level's noise."""
        moves: list[int] = []
        below, noise = self._chance.below, self._level.noise
        for scored in self._search.groups(view_of(self._position), 0, wary, False):
            moves += [move + (below(noise) - noise // 2 << SCORE_SHIFT) for move in scored or ()]
            self._search.work += len(scored or ()) // 2
            if len(moves) > keep + 60:
                self._search._trim(moves, keep)
            yield
        self._search._trim(moves, keep)
        return moves

    def _glance(self) -> "Generator[None, None, bool]":
        """Plays as a beginner does: the most tempting move in which it notices no danger."""
        for scored in (yield from self._candidates(False, _GLANCES)):
            move = self._real(scored)
            after = self._position.after(move)
            if self._repeats(scored) and scored > 0:
                continue
            goal = yield from self._prover.goal(after)
            if not goal or not self._notices(after, goal):
                self.move = move
                return True
        return False

    def _repeats(self, scored: int) -> bool:
        """Whether the move returns to an earlier position, which heads for a draw."""
        if not self._occurrences:
            return False
        self._prover.work += 4
        return self._occurrences(self._position.after(self._real(scored))) > 0

    def _is_safe(self, scored: int) -> "Generator[None, None, bool]":
        return not (yield from self._prover.goal(self._position.after(self._real(scored))))

    def _first_safe(self, moves: "list[int]") -> "Generator[None, None, bool]":
        """Drops leading moves until one is proved safe, and chooses it."""
        while moves:
            if moves[0] >> SCORE_SHIFT > 0 and self._repeats(moves[0]):
                moves[0] &= (1 << SCORE_SHIFT) - 1
                moves.sort(reverse=True)
                yield
            elif (yield from self._is_safe(moves[0])):
                self.move, self.score, self.depth = self._real(moves[0]), moves[0] >> SCORE_SHIFT, 1
                return True
            else:
                del moves[0]
        return False

    def _last_resort(self) -> "Iterator[None]":
        """The floods see no defence. They can be wrong, so try every move exactly."""
        defence = yield from self._prover.defence(self._position)
        if defence:
            self.move = defence
        else:
            self.score = 1 - WIN
            self.move = next(self._position.legal_moves())

    def _deepen(self, moves: "list[int]") -> "Iterator[None]":
        view = view_of(self._position)
        depth = 2
        while abs(self.score) < DECIDED and depth < 8:
            best = -WIN
            limit = self._budget * P["share"] // 100 if depth == 2 and self._level.width > 8 else self._budget
            count = len(moves) if depth == 2 else P["deep"] if depth == 3 else P["deep"] // 3
            for index in range(len(moves)):
                if best > -DECIDED and (index >= count or self.work > limit):
                    break
                move = moves[index]
                floor = best - (P["margin"] if depth == 2 and self._level.width > 8 else 0)
                if self._repeats(move):
                    worth = 0
                else:
                    width = self._level.width if depth < 4 else P["wide"]
                    worth = -(yield from self._search.value(view_after(view, move), depth - 1, -WIN, -floor, 1, width, move & THREATENS))
                if worth == WIN - 2:
                    if (yield from self._prover.defence(self._position.after(self._real(move)))):
                        worth = 300
                if worth > best and not (yield from self._is_safe(move)):
                    worth = -WIN
                moves[index] = worth << SCORE_SHIFT | move & (1 << SCORE_SHIFT) - 1
                if worth > best:
                    best = worth
                    self.move, self.score, self.depth = self._real(move), worth, depth
                    if best > DECIDED:
                        return
                elif worth == best:
                    moves[index] -= 1 << SCORE_SHIFT
            else:
                index = len(moves)
            searched = sorted(moves[:index], reverse=True)
            moves[:] = [m for m in searched if m >> SCORE_SHIFT > -DECIDED] + moves[index:]
            depth += 1
