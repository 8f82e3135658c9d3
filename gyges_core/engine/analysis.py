"""The search's opinions, for the coach. They are estimates, in hundredths of a log-odds."""

from gyges_core.board import NORTH, Move, turned, unpack
from gyges_core.position import Position

from .evaluation import SCORE_SHIFT
from .search import WIN, Search, best_first
from .views import view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_KEEP = 40


def ranked_moves(position: Position, work: int) -> "Generator[None, None, list[tuple[Move, int]]]":
    """The most promising moves that do not score, best first, each with its worth to the mover."""
    search, view = Search(position.rules), view_of(position)
    moves = (yield from search.ranked(view, _KEEP)) or []
    looked: list[int] = []
    best = -WIN
    while moves and search.work < work:
        move = moves.pop(0) & (1 << SCORE_SHIFT) - 1
        worth = yield from search.worth(view, move, 1, best - 100, WIN, 1, 0)
        best = max(best, worth)
        looked.append(worth << SCORE_SHIFT | move)
    return [
        (turned(unpack(move)) if position.turn == NORTH else unpack(move), move >> SCORE_SHIFT)
        for move in best_first(looked) + moves
    ]


def estimate(position: Position) -> "Generator[None, None, int]":
    """The position's worth to the mover."""
    moves = yield from Search(position.rules).ranked(view_of(position), 1)
    return WIN if moves is None else moves[0] >> SCORE_SHIFT if moves else -WIN
