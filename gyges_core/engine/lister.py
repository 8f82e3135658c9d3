"""Lists a position's moves for the search, scored a group at a time (see lanes.py).

Where a piece can go and be dropped, it asks of a `Position`, so it has no rules of its own.
"""

from __future__ import annotations

from gyges_core.board import NORTH_HOME, const, pack, unpack

from .evaluation import Scorer
from .lanes import NOWHERE, live_lanes, stopping, walks
from .views import MOVE, position_of

if False:  # for the type checker
    from collections.abc import Iterator, Sequence

    from gyges_core.position import Position

    from .weights import Weights

SHORTLIST = 30, 20  # that a root keeps: its best moves, and then its best threats
FLATTERY = 15  # points by which the best of many estimates tends to be too high
_RECENT = const(8)  # good groups remembered for each side
_NO_MOVES: list[int] = []


class Lister:
    """Lists moves for one search. The groups that lately held good ones come first."""

    def __init__(self, rules: int, weights: Weights, *, thrifty: bool = False) -> None:
        self.work = 0
        self._thrifty = thrifty  # keeps no tables from one piece to the next: slower, but smaller
        self._rules = rules
        self._weights = weights
        self._recent: tuple[list[tuple[int, int]], ...] = ([], [])  # start and end, latest last
        self._scorer: Scorer | None = None  # of the listing under way

    def groups(
        self, view: list[int], ply: int, known: Sequence[int] = (), *, wary: bool = True
    ) -> Iterator[list[int] | None]:
        """Yields the scored moves of each group, or None for a goal, and between them empty lists.

        It skips the groups of `known` moves. Beyond ply 0, a stop may stand for a replacement.
        """
        recent, position = self._recent[ply & 1], position_of(view, self._rules)
        self.release()
        listed, starts = [_group_of(move) for move in known], [group[0] for group in recent]
        paused = False
        for walk in walks(position, lambda rank: _latest_first(rank, starts)):
            if not walk:
                if paused:  # a long walk needs the room that the tables take
                    self.release()
                paused = True
                yield _NO_MOVES
                continue
            (start, ends, steps), paused = walk, False
            self.work += 10 + steps * 2 // 3
            if NORTH_HOME in ends:
                yield None
            if not ends:
                continue
            scorer = self._scorer = self._scorer or Scorer(view, self._weights, FLATTERY)
            scorer.lift(start, position.rings(start))
            live = live_lanes(position, start, ends, scorer.lanes)
            tried = [group[1] for group in recent if group[0] == start]
            fresh = [end for end in live if live[end] and (start, end) not in listed]
            for end in _latest_first(fresh, tried):
                scored = scorer.score(end, live[end], wary)
                if end == NOWHERE and not ply:
                    scored = [_legal(stop, position, ends) for stop in scored]
                self.work += scorer.take_work() + 4
                yield scored
            scorer.put_back()
            del scorer
            if self._thrifty:
                self.release()

    def release(self) -> None:
        """Frees a listing's tables. On the board, a stale pointer may keep its scorer alive."""
        if self._scorer:
            self._scorer.clear()
        self._scorer = None

    def remember(self, scored: int, ply: int) -> None:
        recent, group = self._recent[ply & 1], _group_of(scored)
        if group in recent:
            recent.remove(group)
        recent.append(group)
        del recent[:-_RECENT]


def _group_of(scored: int) -> tuple[int, int]:
    start, end, drop = unpack(scored)
    return start, NOWHERE if drop is None else end


def _legal(scored: int, position: Position, ends: list[int]) -> int:
    start, stop, _ = unpack(scored)
    return scored & ~MOVE | pack(stopping(start, stop, position.rings(start), ends, position.cells))


def _latest_first(squares: list[int], recent: list[int]) -> list[int]:
    squares.sort()
    for square in recent:
        if square in squares:
            squares.remove(square)
            squares.insert(0, square)
    return squares
