"""The built-in opponent: chooses a move, a few milliseconds at a time. See docs/opponent.md."""

from __future__ import annotations

from .board import PASS, Move, const, goal_of, pack
from .engine.chance import Chance
from .engine.levels import sight, style_of, tenths_of, urgency
from .engine.prover import Prover
from .engine.search import NODES, Search
from .engine.views import (
    DECIDED,
    FORCED_WIN,
    HUNDREDTHS,
    MOVE,
    WIN,
    WORTH_SHIFT,
    may_be_in_book,
    move_in,
    view_of,
    with_worth,
)
from .engine.weights import load_weights
from .position import Position

if False:  # for the type checker
    from collections.abc import Callable

    from .jobs import Job

UNLIMITED = 1 << 29  # as `work`: over an hour on a PC
CEILING = 51000  # the most work that a level gives to a move, proofs and all

_DEEPEST = const(24)
_WORK_A_NODE = const(4000)  # a long search gets a larger tree
_MOST_NODES = const(2000)
_GLANCES = const(12)  # moves that a beginner considers
_FIRST_WORK = const(4000)  # in which the search finds many wins in two before the prover
_SECOND_WORK = const(16000)  # after which a side in trouble turns to its proofs
_TROUBLE = const(-100)  # a score at which many moves may have to be tried before one holds
_PROOF_WORK = const(9000)  # of the ceiling, kept for proofs
_LAST_WORK = const(3000)  # to choose among moves that all allow a goal
_PRIME = const(4093)  # times a move, it is still a small int
_BLINDER = const(20)  # how many times blinder a beginner is to the other side's routes
_BOOK_LEVEL = const(51)
_NARROW = const(50)  # the worth of a threat with a defence so narrow that the floods missed it


class Thought:
    """The choice of one move. Exhaust `steps`, or call `finish`, and read `move`.

    The same position, level and seed give the same move on every machine. `occurrences` tells how
    often a position has stood in this game. With `work` it thinks for that long, and `plies` limits
    the length of a line. Between steps, `move`, `score` and `depth` tell how far it has got.
    """

    def __init__(
        self,
        position: Position,
        level: float,
        seed: int = 0,
        occurrences: Callable[[Position], int] | None = None,
        *,
        work: int | None = None,
        plies: int = _DEEPEST,
    ) -> None:
        tenths = tenths_of(level)
        self._noise, self._budget, self._blindness, self._hunch, self._worry = style_of(tenths)
        self._paced = work is None  # or else it searches right up to the limit
        self._limit = CEILING if work is None else work  # at which even a proof is dropped
        self.move: Move = PASS
        self.score = 0  # in hundredths of a log-odds
        self.depth = self.progress = 0  # in plies; in percent of the ceiling
        self.cut_short = False  # by a lack of memory
        self._position, self._occurrences, self._plies = position, occurrences, min(plies, _DEEPEST)
        self._chance = Chance(seed)
        self._salt = self._chance.below(_PRIME - 100) + 50
        self._lot = self._chance.below(100)  # how absent-minded it is at this move
        self._prover, self._chosen_at = Prover(), 0
        self._toughest, self._stood = PASS, -1  # the choice that stood longest, and how long
        self._parried: list[int] = []  # false wins in two, by the floods
        self._held: list[Move] | None = None  # moves proved to hold, once its choice must
        self._punished: list[int] = []  # and those proved not to, packed
        room = max(NODES, min((work or 0) // _WORK_A_NODE, _MOST_NODES))
        self._search = Search(position, load_weights(position.rules), self._bias, room)
        self.steps = self._think(book=self._paced and tenths >= _BOOK_LEVEL)

    @property
    def work(self) -> int:
        return self._search.spent() + self._prover.work

    def hurry(self) -> None:
        """Settles for the best safe move so far."""
        self._limit = 0

    def finish(self) -> Move:
        for _ in self.steps:
            pass
        return self.move

    def _think(self, *, book: bool) -> Job[None]:
        if not self._position.starts():
            return
        try:
            if (yield from self._take_goal()):
                return
            if self._blindness and (yield from self._glance()):
                return
            if book and may_be_in_book(view_of(self._position)):
                from .engine.openings import book_move

                if move := book_move(self._position, self._chance):
                    self.move, self.depth = move, 1
                    return
            for _ in self._weigh():
                work = self.work
                if work >= self._limit and (self.move != PASS or work >= CEILING):
                    break
                self.progress = 100 * work // CEILING
                yield
        except MemoryError:  # give up the tree, and play the best move so far
            self.cut_short = True
            self._search.nodes.clear()
        if self.move == PASS:
            yield from self._last_resort()

    def _weigh(self) -> Job[None]:
        """Searches, and has the prover look for either side's win in two."""
        budget = min(self._budget, CEILING - _PROOF_WORK)
        yield from self._search.begin()
        yield from self._grow(min(budget, _FIRST_WORK))
        if self.score == FORCED_WIN * HUNDREDTHS or (yield from self._is_forced()):
            return
        move = self.score >= self._hunch and (yield from self._prover.win_in_two(self._position))
        if move and self._repeats(move) < 2:
            self.move, self.score = move, FORCED_WIN * HUNDREDTHS
            return
        yield from self._grow(min(budget, _SECOND_WORK))
        if self.score > _TROUBLE:
            yield from self._grow(budget)
        if self.score < self._worry:
            self._held = []
        yield from self._grow(budget if self._paced else UNLIMITED)
        if self._held == []:
            self.move, self.score = self._toughest, (1 - FORCED_WIN) * HUNDREDTHS
            yield from self._hold_out()

    def _is_forced(self) -> Job[bool]:
        """Whether every other move allows a goal."""
        if len(self._search.nodes[0]) != 1:
            return False
        for move in self._prover.safe_moves(self._position):
            yield
            if move and self._after(move) != self._after(self.move):
                return False
        return True

    def _grow(self, work: int) -> Job[None]:
        """Until so much `work`, or as much as the move deserves."""
        search = self._search
        while (best := (yield from self._settle())) is not None and search.can_grow():
            calm = self.work - self._chosen_at
            percent = urgency(self._position.cells, self.score, search.lead(best), calm)
            if self.work >= work or self._paced and self.work >= self._budget * percent // 100:
                return
            yield from search.grow(self._plies)

    def _after(self, move: Move) -> Position:
        self._prover.work += 4
        return self._position.after(move)

    def _repeats(self, move: Move) -> int:
        return self._occurrences(self._after(move)) if self._occurrences else 0

    def _bias(self, scored: int, looked_at: bool) -> int:
        """Adds this game's noise, the same each time. A repetition is worth at most a draw."""
        worth = scored >> WORTH_SHIFT
        if -DECIDED < worth < DECIDED:
            mixed = ((scored & MOVE) * self._salt + 1) % _PRIME
            worth += mixed * mixed % _PRIME * self._noise // _PRIME - self._noise // 2
            worth = max(1 - DECIDED, min(worth, DECIDED - 1))
        elif worth > 0 and scored & MOVE in self._parried:
            worth = _NARROW
        repeats = self._repeats(move_in(self._position, scored)) if looked_at else 0
        return with_worth(scored, 0 if repeats > 1 or repeats and worth > 0 else worth)

    def _choose(self, scored: int) -> None:
        move = move_in(self._position, scored)
        if move != self.move:
            self.move, self._chosen_at = move, self.work
        if (calm := self.work - self._chosen_at) > self._stood:
            self._toughest, self._stood = move, calm
        self.depth = self._search.depth
        self.score = (scored >> WORTH_SHIFT) * HUNDREDTHS

    def _settle(self) -> Job[int | None]:
        """Chooses the best move that stands up to the prover, and returns it as scored."""
        search, position = self._search, self._position
        while search.nodes[0]:
            best = search.best()
            move = move_in(position, best)
            yield
            if move != self.move and best >> WORTH_SHIFT > 0 and self._repeats(move):
                search.revalue(best, 0)
            elif move != self.move and (yield from self._prover.goal(self._after(move))):
                search.revalue(best, None)
            elif best >> WORTH_SHIFT == FORCED_WIN and (
                yield from self._prover.defence(self._after(move))
            ):
                self._parried.append(best & MOVE)
                search.revalue(best, _NARROW)
            elif self._held is None or move in self._held:
                self._choose(best)
                return best
            elif best >> WORTH_SHIFT <= 1 - FORCED_WIN:
                break
            else:
                if not self._held:  # should work run out, this may hold, and the last did not
                    self._choose(best)
                if (yield from self._holds(move, best)):
                    self._held.append(move)
                else:
                    search.revalue(best, 1 - FORCED_WIN)
        return None

    def _holds(self, move: Move, scored: int | None = None) -> Job[bool]:
        """Whether it draws at once, or allows no win in two. The search may have it as `scored`."""
        if self._repeats(move) > 1:
            return True
        after, prover, win = self._after(move), self._prover, None
        if scored is not None and not (win := (yield from prover.quick_win(after))):
            threats = yield from self._search.threats_after(scored)
            win = yield from prover.quick_win(after, [move_in(after, each) for each in threats])
        if win or (yield from prover.win_in_two(after)):
            self._punished.append(pack(move))
            return False
        return True

    def _hold_out(self) -> Job[None]:
        """All that the search knows of lose, so try the other moves."""
        for move in self._prover.safe_moves(self._position):
            yield
            if move and pack(move) not in self._punished and (yield from self._holds(move)):
                self.move, self.score = move, 0
                return

    def _notices(self, position: Position, route: list[int], blindness: int) -> bool:
        return self._lot < sight(blindness, route, len(position.bounces(route)))

    def _take_goal(self) -> Job[bool]:
        """Scores if it sees how; in three goals, so as not to be scored against in return."""
        position = self._position
        if not (yield from self._prover.goal(position)):
            return False
        for start in position.starts():
            route = yield from self._prover.goal_from(position, start)
            if route and self._notices(position, route, self._blindness):
                move = Move(start, goal_of(position.turn), None)
                self.move, self.score, self.depth = move, WIN * HUNDREDTHS, 1
                after = position.after(move)
                if after.winner is not None or not (yield from self._prover.goal(after)):
                    break
        return self.move != PASS

    def _glance(self) -> Job[bool]:
        """Plays as a beginner does: the most tempting move in which it notices no danger."""
        yield from self._search.begin(wary=False)
        for scored in self._search.nodes[0][:_GLANCES]:
            move = move_in(self._position, scored)
            if scored >> WORTH_SHIFT > 0 and self._repeats(move):
                continue
            after = self._after(move)
            goal = yield from self._prover.goal(after)
            route = goal and (yield from after.find_route(goal))
            if not (route and self._notices(after, route, self._blindness * _BLINDER)):
                self._choose(scored)
                return True
        return False

    def _last_resort(self) -> Job[None]:
        """The floods see no defence. If the prover finds none either, hide the goal best."""
        self.depth = 1
        for move in self._prover.safe_moves(self._position):
            yield
            if move:
                self.move, self.score = move, 0
                return
        self.score, hardest, limit = (2 - WIN) * HUNDREDTHS, 0, self.work + _LAST_WORK
        for move in self._position.legal_moves():
            yield
            began = self.work
            yield from self._prover.goal(self._after(move))
            if self.work - began > hardest:
                self.move, hardest = move, self.work - began
            if self.work > limit:
                return
