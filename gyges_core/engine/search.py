"""Alpha-beta search over groups of moves, metered in work and not in time.

The search is a nest of generators. They yield after each small job, keep their frames off the
board's tiny stack, and can be dropped at any moment. The moves are exact; whether one is safe is
the floods' opinion, except that a parry is confirmed.
"""

from gyges_core.board import BEGINNER, NORTH_HOME
from gyges_core.routes import Routes

from .evaluation import SCORE_SHIFT, THREATENS, Scorer
from .views import THEIRS, lift, ranks, view_after
from .weights import load_weights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

WIN = 2000  # less the plies that it takes
DECIDED = WIN - 100

_STOPS = 63  # in place of a landing: the group of moves that replace nothing
_ANY = 62  # likewise: any move of that piece
_INNER_WIDTH = 6


def best_first(moves: "list[int]") -> "list[int]":
    """Deals the moves into two piles first: the board's sort is quadratic on a sorted list."""
    dealt = moves[::2] + moves[1::2]
    dealt.sort(reverse=True)
    return dealt


def shortlist(moves: "list[int]", keep: int, threats: int) -> None:
    """Sorts scored moves, best first. Keeps `keep` of them, then `threats` that threaten."""
    ranked = best_first(moves)
    moves[:] = ranked[:keep] + [move for move in ranked[keep:] if move & THREATENS][:threats]


class Search:
    """One search's memory of good replies, and the work that it has done."""

    def __init__(self, rules: int) -> None:
        self.work = 0
        self._replacing = not rules & BEGINNER
        self._weights = load_weights(rules)
        # For each side: when each group, as start * 64 + landing, last held the best move.
        self._refuters: tuple[dict[int, int], dict[int, int]] = ({}, {})
        self._clock = 0

    def groups(
        self, view: "list[int]", ply: int = 0, wary: bool = True
    ) -> "Iterator[list[int] | None]":
        """Yields the scored moves of each group, likely refutations first, and None for a goal."""
        refuters = self._refuters[ply & 1]
        scorer = None
        for rank in ranks(view):
            can_move = False
            for start in _latest_first([refuters.get(s * 64 + _ANY, 0) << 6 | s for s in rank]):
                lifted, origin, rings = lift(view, start)
                routes = Routes(lifted, origin, rings, NORTH_HOME)
                for _ in routes.find():
                    yield []
                ends = self._ends(routes)
                if NORTH_HOME in ends:
                    ends.remove(NORTH_HOME)
                    can_move = True
                    yield None
                stops = [end for end in ends if not lifted[end]]
                landings = [end for end in ends if lifted[end]] if self._replacing else []
                if stops:
                    landings.append(_STOPS)
                if not landings:
                    continue
                can_move = True
                yield []
                scorer = scorer or Scorer(view, self._weights)
                scorer.lift(start, rings)
                for end in _latest_first(
                    [refuters.get(start * 64 + e, 0) << 6 | e for e in landings]
                ):
                    if end == _STOPS:
                        live = sum([scorer.bit[stop] for stop in stops])
                        scored = scorer.score(rings, live, start << 12 | 63, wary)
                    else:
                        scored = _replacements(scorer, start, rings, end, wary)
                    self.work += scorer.work
                    scorer.work = 0
                    yield scored
            if can_move:
                return

    def _ends(self, routes: Routes) -> "list[int]":
        self.work += 8 + routes.steps_taken
        return list(routes.ends)

    def _can_score(self, view: "list[int]") -> "Generator[None, None, bool]":
        for rank in ranks(view):
            can_move = False
            for start in rank:
                lifted, origin, rings = lift(view, start)
                routes = Routes(lifted, origin, rings, NORTH_HOME)
                yield from routes.find(NORTH_HOME)
                ends = self._ends(routes)
                if NORTH_HOME in ends:
                    return True
                can_move = can_move or any(self._replacing or not lifted[end] for end in ends)
                yield
            if can_move:
                break
        return False

    def ranked(
        self, view: "list[int]", keep: int, ply: int = 0
    ) -> "Generator[None, None, list[int] | None]":
        """The best moves that look safe, and as many threats. None if the mover can score."""
        moves: list[int] = []
        for scored in self.groups(view, ply):
            if scored is None:
                return None
            moves += scored
            if len(moves) > 2 * keep + 50:
                self.trim(moves, keep, keep)
            yield
        self.trim(moves, keep, keep)
        return moves

    def trim(self, moves: "list[int]", keep: int, threats: int) -> None:
        self.work += len(moves) // 3
        shortlist(moves, keep, threats)

    def worth(
        self, view: "list[int]", move: int, depth: int, alpha: int, beta: int, ply: int, width: int
    ) -> "Generator[None, None, int]":
        """What `move` is worth to its maker, after `depth` more moves, `width` replies wide.

        `ply` counts the moves from the root to the reply. The result is exact only between `alpha`
        and `beta`: beyond them it is a bound.
        """
        self.work += 4
        threatened = move & THREATENS
        view = view_after(view, move)
        alpha, beta = -beta, -alpha  # from here on, all is as the replier sees it
        best, best_reply = ply + 1 - WIN, 0
        if depth == 1:
            for scored in self.groups(view, ply):
                if scored is None:
                    return ply - WIN
                while scored and best < beta:
                    reply = max(scored)
                    if reply >> SCORE_SHIFT <= best:
                        break
                    if threatened and (yield from self._can_score(view_after(view, reply))):
                        scored.remove(reply)
                    else:
                        best, best_reply = reply >> SCORE_SHIFT, reply
                if best >= beta:
                    break
                yield
        else:
            replies = yield from self.ranked(view, width, ply)
            if replies is None:
                return ply - WIN
            for reply in replies:
                floor = max(alpha, best)
                value = yield from self.worth(
                    view, reply, depth - 1, floor, beta, ply + 1, _INNER_WIDTH
                )
                if value > best:
                    best, best_reply = value, reply
                    if best >= beta:
                        break
        if best_reply:
            self._remember(best_reply, ply)
        return -best

    def _remember(self, move: int, ply: int) -> None:
        self._clock += 1
        refuters, start = self._refuters[ply & 1], move >> 12 & 63
        refuters[start * 64 + _ANY] = self._clock
        refuters[start * 64 + (move >> 6 & 63 if move & 63 < 36 else _STOPS)] = self._clock


def _latest_first(stamped: "list[int]") -> "list[int]":
    stamped.sort(reverse=True)
    return [item & 63 for item in stamped]


def _replacements(scorer: Scorer, start: int, rings: int, end: int, wary: bool) -> "list[int]":
    view = scorer.view
    anywhere = view[THEIRS + 1] or view[THEIRS + 2] or view[THEIRS + 3]
    live = sum(scorer.rows[: 6 if anywhere else max(scorer.pieces) // 6 + 1])
    guest = view[end]
    if guest == rings and start < 36:
        live &= ~scorer.bit[start]
    view[end] = rings
    scored = scorer.score(guest, live, start << 12 | end << 6, wary)
    view[end] = guest
    return scored
