"""The built-in opponent: chooses a move, a few milliseconds at a time."""

from .board import NORTH, PASS, Move, turned, unpack
from .chance import Chance
from .engine.evaluation import SCORE_SHIFT
from .engine.levels import tenths_of
from .engine.search import DECIDED, WIN, Search, best_first
from .engine.styles import style_of
from .engine.views import view_of
from .position import Position
from .tactics import Prover, scoring_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    Steps = Generator[None, None, None]
    Answer = Generator[None, None, bool]

_MOVE_BITS = (1 << SCORE_SHIFT) - 1
_GLANCES = 12  # moves that a beginner considers
_PROOF_WORK = 6000  # even a level with no budget may look this long for a defence
_MARGIN = 40  # moves this close to the best get exact worths at depth 2, to order depth 3
_DEEPEST = 7

UNLIMITED = 1 << 60  # as `work`: it thinks until it is hurried


class Thought:
    """The choice of one move. Exhaust `steps`, or call `finish`, and read `move`.

    The same position, level and seed give the same move on every machine. `occurrences` tells how
    often a position has stood in this game.
    """

    def __init__(
        self,
        position: Position,
        level: float,
        seed: int = 0,
        occurrences: "Callable[[Position], int] | None" = None,
        *,
        work: "int | None" = None,
        plies: int = _DEEPEST,
    ) -> None:
        self.cut_short = False
        self._plies = plies
        self.move: Move = PASS
        self.score = 0
        self.depth = 0
        self._position = position
        self._level = style_of(tenths_of(level))
        self._budget: int = self._level.work if work is None else work
        self._chance = Chance(seed)
        self._salt = self._chance.below(4000) + 50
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
        return min(100, 100 * self.work // self._budget) if self._budget else 0

    @property
    def is_won(self) -> bool:
        return self.score > DECIDED

    @property
    def is_lost(self) -> bool:
        return self.score < -DECIDED

    def hurry(self) -> None:
        """Settles for the best safe move found so far."""
        self._budget = 0

    def finish(self) -> Move:
        for _ in self.steps:
            pass
        return self.move

    def _think(self) -> "Steps":
        level = self._level
        if not self._position.starts() or (yield from self._take_goal()):
            return
        if level.sight and (yield from self._glance()):
            return
        moves = yield from self._candidates(True, level.moves)
        if not (yield from self._first_safe(moves)):
            yield from self._last_resort()
        elif len(moves) > 1 and self._budget:
            try:
                for _ in self._deepen(moves):
                    if self.work >= self._budget:
                        break
                    yield
            except MemoryError:
                self.cut_short = True

    def _real(self, scored: int) -> Move:
        move = unpack(scored)
        return turned(move) if self._position.turn == NORTH else move

    def _after(self, scored: int) -> Position:
        self._prover.work += 4
        return self._position.after(self._real(scored))

    def _choose(self, scored: int, depth: int) -> None:
        self.move, self.score, self.depth = self._real(scored), scored >> SCORE_SHIFT, depth

    def _whim(self, move: int) -> int:
        """How much this game's noise likes a move. It is the same each time that it is asked."""
        mixed = ((move & 0x3FFFF) * self._salt + 1) % 4093
        noise: int = self._level.noise
        return mixed * mixed % 4093 * noise // 4093 - noise // 2

    def _notices(self, position: Position, goal: Move) -> bool:
        sight = self._level.sight
        if not sight:
            return True
        bounces = len(position.bounces(position.route(goal)))
        return bool(self._chance.below(100) < sight[min(bounces, len(sight) - 1)])

    def _repeats(self, scored: int) -> int:
        return self._occurrences(self._after(scored)) if self._occurrences else 0

    def _take_goal(self) -> "Answer":
        """Scores if it sees how; in three goals, so as not to be scored against in return."""
        position = self._position
        if not (yield from self._prover.goal(position)):
            return False
        for move in scoring_moves(position):
            yield
            if self._notices(position, move):
                self.move, self.score = move, WIN
                after = position.after(move)
                if after.winner is not None or not (yield from self._prover.goal(after)):
                    break
        return self.move != PASS

    def _candidates(self, wary: bool, keep: int) -> "Generator[None, None, list[int]]":
        """The best moves at first sight, and then the threats."""
        search = self._search
        moves: list[int] = []
        for scored in search.groups(view_of(self._position), 0, wary):
            if scored:
                moves += [move + (self._whim(move) << SCORE_SHIFT) for move in scored]
                search.work += len(scored) // 2
            if len(moves) > 2 * keep + 50:
                search.trim(moves, keep, keep)
            yield
        search.trim(moves, keep, keep if wary else 0)
        return moves

    def _glance(self) -> "Answer":
        """Plays as a beginner does: the most tempting move in which it notices no danger."""
        for scored in (yield from self._candidates(False, _GLANCES)):
            if scored > 0 and self._repeats(scored):
                continue
            after = self._after(scored)
            goal = yield from self._prover.goal(after)
            if not goal or not self._notices(after, goal):
                self._choose(scored, 1)
                return True
        return False

    def _first_safe(self, moves: "list[int]") -> "Answer":
        """Drops leading moves until one is proved safe, and chooses it."""
        while moves:
            if moves[0] >> SCORE_SHIFT > 0 and self._repeats(moves[0]):
                moves[0] &= _MOVE_BITS  # heads for a draw, which is worth 0
                moves[:] = best_first(moves)
                yield
            elif (yield from self._prover.goal(self._after(moves[0]))):
                del moves[0]
            else:
                self._choose(moves[0], 1)
                return True
        return False

    def _last_resort(self) -> "Steps":
        """The floods see no defence. They can be wrong, so try the moves one by one.

        If all lose, play the one whose refutation was the most work to find.
        """
        limit, hardest = max(_PROOF_WORK, self._budget), 0
        self.score = 1 - WIN
        for move in self._position.legal_moves():
            yield
            began = self.work
            if not (yield from self._prover.goal(self._position.after(move))):
                self.move, self.score = move, 0
                return
            if self.work - began > hardest:
                self.move, hardest = move, self.work - began
            if self.work > limit:
                return

    def _deepen(self, moves: "list[int]") -> "Steps":
        """Looks at every candidate two moves deep, and then ever deeper at ever fewer."""
        if self._level.width:
            yield from self._rescue(moves)
        count = len(moves)
        for depth in range(2, self._plies + 1):
            yield from self._look(moves, count, depth)
            if self.is_won or self.is_lost or not self._level.width:
                return
            count = max(4, self._level.width * 2 // 3 ** (depth - 2))

    def _rescue(self, moves: "list[int]") -> "Steps":
        """Adds the moves that the floods wrongly fear. They are few, and often strong."""
        view, search = view_of(self._position), self._search
        limit = self.work + self._budget // 6
        for safe, every in zip(search.groups(view), search.groups(view, 0, False)):
            trusted = [move & _MOVE_BITS for move in safe or ()]
            for move in every or ():
                if move & _MOVE_BITS in trusted or self.work > limit:
                    continue
                if not (yield from self._prover.goal(self._after(move))):
                    moves.insert(1, move)
                yield
            yield

    def _look(self, moves: "list[int]", count: int, depth: int) -> "Steps":
        """Scores the first `count` moves afresh, or more if those lose, and sorts them."""
        view = view_of(self._position)
        margin = _MARGIN if depth == 2 and self._level.width else 0
        width = self._level.width if depth == 3 else self._level.width // 4
        best, done = -WIN, 0
        while done < len(moves) and (done < count or best < -DECIDED) and best < DECIDED:
            move = moves[done] & _MOVE_BITS
            if done and best < -DECIDED and not (yield from self._prover.goal(self._after(move))):
                self._choose(moves[done], depth - 1)  # if time runs out, better this than a loss
            whim = self._whim(move)
            worth = yield from self._search.worth(
                view, move, depth - 1, best - margin - whim, 2 * WIN, 1, width
            )
            if abs(worth) < DECIDED:
                worth += whim
            if worth > best:
                worth = yield from self._confirm(move, worth)
            if worth > best:
                best = worth
                self._choose(worth << SCORE_SHIFT | move, depth)
            elif worth == best:
                worth -= 1  # only a bound, which must not sort above the best
            moves[done] = worth << SCORE_SHIFT | move
            done += 1
        looked = best_first(moves[:done])
        if -WIN < best < -DECIDED:
            self._choose(looked[0], depth)
        moves[:done] = [move for move in looked if move >> SCORE_SHIFT > -DECIDED]

    def _confirm(self, move: int, worth: int) -> "Generator[None, None, int]":
        """Corrects the search's opinion of a move by what is known exactly."""
        after = self._after(move)
        if (yield from self._prover.goal(after)):
            return -WIN
        if worth == WIN - 2 and (yield from self._prover.defence(after)):
            return 300  # a defence that the floods missed, but a narrow one
        repeats = self._repeats(move)
        return 0 if repeats > 1 else min(worth, 0) if repeats else worth
