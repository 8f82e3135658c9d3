"""The search's opinions, for the coach. They are estimates, in hundredths of a log-odds."""

from gyges_core.board import const, unpack

from .search import Search  # first: from source, it takes the board the most memory to compile

# isort: split
from .lister import Lister
from .scored import DECIDED, HUNDREDTHS, WIN, WORTH_SHIFT, best_first, with_worth
from .views import move_in, view_of

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

_PLIES = const(8)
_ROOM = const(12)  # nodes: the coach needs memory of its own
_DULL = const(15)  # points


def _bias(scored: int, _: bool) -> int:
    """A shuffle within the first row teaches little, so it must be clearly the best."""
    worth, move = scored >> WORTH_SHIFT, unpack(scored)
    dull = move.end < 6 and (move.drop or 0) < 6 and abs(worth) < DECIDED - _DULL
    return with_worth(scored, worth - _DULL) if dull else scored


def ranked_moves(position: "Position", work: int) -> "Job[list[tuple[Move, int]]]":
    """The most promising moves that do not score, best first, each with its worth to the mover.

    Of moves that lead to the same position, only one may be listed.
    """
    search = Search(position, _bias, _ROOM)
    yield from search.begin()
    while search.spent() < work and search.can_grow():
        for _ in search.grow(_PLIES):
            if search.spent() >= work:
                break
            yield
    ranked = best_first(search.ranked())
    del search  # a finished generator keeps its variables on the board
    return [(move_in(position, move), (move >> WORTH_SHIFT) * HUNDREDTHS) for move in ranked]


def estimate(position: "Position") -> "Job[int]":
    """The position's worth to the mover, at first sight."""
    best = -WIN
    for scored in Lister(position.rules, True).groups(view_of(position), 1):
        if scored is None:
            return WIN * HUNDREDTHS
        if scored:
            best = max(best, max(scored) >> WORTH_SHIFT)
        yield
    return best * HUNDREDTHS
