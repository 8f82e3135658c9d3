"""Alpha-beta search over groups of moves, metered in work and not in time.

Every position is a view (see lanes.py) with its mover at row 0. The search is a nest of
generators: they yield after each small job, keep their frames off the board's tiny stack, and can
be dropped at any moment. Moves are exact; whether one is safe is the floods' opinion.
"""

from .board import BEGINNER, NORTH, NORTH_HOME, SOUTH_HOME, WAITING
from .evaluation import SCORE_SHIFT, THREATENS, score_group
from .lanes import MINE, THEIRS, Lanes
from .position import Position
from .routes import Routes
from .weights import load_weights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

WIN = 2000  # less the plies it takes
DECIDED = WIN - 100

_STOP = 63  # stands for the landing in the group of moves that replace nothing
_MAX_PLY = 8
P = dict(few=6, threat=150, lazy=30, wide=8)


def view_of(position: Position) -> "list[int]":
    view = list(position.cells)
    if position.turn == NORTH:
        view.reverse()
    turn = position.turn
    return view + [0, 0] + list(position.waiting(turn) + position.waiting(1 - turn))


def view_after(view: "list[int]", move: int) -> "list[int]":
    """The view that the opponent has after a packed move that does not score."""
    start, end, drop = move >> 12 & 63, move >> 6 & 63, move & 63
    view = view[:]
    if start < 36:
        rings, view[start] = view[start], 0
    else:
        rings = start - WAITING
        view[MINE + rings] -= 1
    if drop < 36:
        view[drop] = view[end]
    view[end] = rings
    after = view[:36]
    after.reverse()
    return after + [0, 0] + view[THEIRS + 1 :] + view[MINE + 1 : THEIRS + 1]


def _ranks(view: "list[int]") -> "Iterator[list[int]]":
    yield [WAITING + rings for rings in (1, 2, 3) if view[MINE + rings]]
    for first in range(0, 36, 6):
        yield [square for square in range(first, first + 6) if view[square]]


class Search:
    """One search's weights, its memory of good replies, and the work that it has done."""

    def __init__(self, rules: int) -> None:
        self.work = 0
        self._replacing = not rules & BEGINNER
        self._weights = load_weights(rules)
        # For each side, when a start (as start * 64 + 36) or a group last caused a cut-off.
        self._refuters: tuple[dict[int, int], dict[int, int]] = ({}, {})
        self._clock = 0

    def groups(
        self, view: "list[int]", ply: int = 0, wary: bool = True, alert: bool = True
    ) -> "Iterator[list[int] | None]":
        """Yields the scored moves of each group, likely refutations first.

        Yields None, and no more, on finding that the mover can score.
        """
        refuters = self._refuters[ply & 1]
        for rank in _ranks(view):
            can_move = False
            for start in self._ordered(rank, [start * 64 + 36 for start in rank], refuters):
                lifted = view[:]
                if start < 36:
                    origin, rings = start, view[start]
                    lifted[start] = 0
                else:
                    origin, rings = SOUTH_HOME, start - WAITING
                    lifted[MINE + rings] -= 1
                routes = Routes(lifted, origin, rings, NORTH_HOME)
                self.work += 8 + routes.steps_taken
                ends = routes.ends
                if ends.pop(NORTH_HOME, None) and alert:
                    yield None
                    return
                stops = [end for end in ends if not lifted[end]]
                landings = [end for end in ends if lifted[end]] if self._replacing else []
                del routes, ends
                if stops:
                    landings.append(_STOP)
                if not landings:
                    continue
                can_move = True
                yield []
                lanes = Lanes(lifted)
                for end in self._ordered(landings, [start * 64 + e for e in landings], refuters):
                    scored = self._score(lanes, start, rings, end, stops, wary)
                    self.work += lanes.work
                    lanes.work = 0
                    yield scored
            if can_move:
                return

    @staticmethod
    def _ordered(items: "list[int]", keys: "list[int]", refuters: "dict[int, int]") -> "list[int]":
        if len(items) < 2:
            return items
        ranked = [refuters.get(key, 0) << 6 | key_item for key, key_item in zip(keys, items)]
        ranked.sort(reverse=True)
        return [item & 63 for item in ranked]

    def _score(
        self, lanes: Lanes, start: int, rings: int, end: int, stops: "list[int]", wary: bool
    ) -> "list[int]":
        view, bit = lanes.view, lanes.bit
        if end == _STOP:
            live = sum([bit[stop] for stop in stops])
            return score_group(lanes, rings, live, start << 12 | 63, self._weights, wary)
        waiting = view[THEIRS + 1] or view[THEIRS + 2] or view[THEIRS + 3]
        live = sum(lanes.rows[: 6 if waiting else lanes.pieces[-1] // 6 + 1])
        guest = view[end]
        if guest == rings and start < 36:
            live &= ~bit[start]
        view[end] = rings
        scored = score_group(lanes, guest, live, start << 12 | end << 6, self._weights, wary)
        view[end] = guest
        return scored

    def ranked(
        self, view: "list[int]", keep: int, ply: int = 0
    ) -> "Generator[None, None, list[int] | None]":
        """The best `keep` moves that look safe, best first. None if the mover can score."""
        best: list[int] = []
        bonus = P["threat"] << SCORE_SHIFT
        for scored in self.groups(view, ply):
            if scored is None:
                return None
            best += scored
            if len(best) > keep + 40:
                self._trim(best, keep)
            yield
        self._trim(best, keep)
        return best

    def _trim(self, moves: "list[int]", keep: int) -> None:
        self.work += len(moves) // 4
        moves.sort(reverse=True)
        del moves[keep:]

    def value(
        self, view: "list[int]", depth: int, alpha: int, beta: int, ply: int, width: int, threatened: int = 0
    ) -> "Generator[None, None, int]":
        """The position's worth to its mover, looking `depth` moves ahead along `width` moves."""
        best, best_move = ply + 1 - WIN, 0
        if depth <= 1 and not (threatened and P["few"] and ply < _MAX_PLY):
            for scored in self.groups(view, ply):
                if scored is None:
                    return WIN - ply
                if scored:
                    move = max(scored)
                    if move >> SCORE_SHIFT > best:
                        best, best_move = move >> SCORE_SHIFT, move
                        if best >= beta:
                            break
                yield
        else:
            moves = yield from self.ranked(view, max(width, P["few"] + 1), ply)
            if moves is None:
                return WIN - ply
            if len(moves) <= P["few"] and ply < _MAX_PLY:
                depth += 1
            for move in moves:
                if depth <= 1:
                    best, best_move = move >> SCORE_SHIFT, move
                    break
                self.work += 3
                after = view_after(view, move)
                floor = max(alpha, best)
                worth = -(yield from self.value(after, depth - 1, -beta, -floor, ply + 1, P["wide"], move & THREATENS))
                if worth > best:
                    best, best_move = worth, move
                    if best >= beta:
                        break
        if best_move:
            self._clock += 1
            start, end = best_move >> 12 & 63, best_move >> 6 & 63
            refuters = self._refuters[ply & 1]
            refuters[start * 64 + 36] = self._clock
            refuters[start * 64 + (end if best_move & 63 < 36 else _STOP)] = self._clock
        return best
