"""Advice, and a look back over a game for the move that lost it."""

from gyges_core.board import NORTH, PASS, Move, pack, scores, turned, unpack
from gyges_core.engine.search import DECIDED, Search
from gyges_core.engine.views import view_of
from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.tactics import Prover

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_LEVEL = 5
_WIDTH = 200


def advice(position: Position) -> "Generator[None, None, Thought]":
    thought = Thought(position, _LEVEL)
    yield from thought.steps
    return thought


def last_chance(game: Game, loser: int) -> "Generator[None, None, tuple[int, Move] | None]":
    """The last ply at which `loser` played into a short forced loss, and a move that avoids it.

    A short loss is a goal with the winner's next move, or by force with the one after. `game` is
    left at some earlier ply.
    """
    search, prover = Search(game.start.rules), Prover()
    for ply in range(game.ply - 1, -1, -1):
        game.seek(ply)
        position, played = game.position, game.move_at(ply)
        yield
        if position.turn != loser or played == PASS or scores(played):
            continue
        if not (yield from _loses(search, prover, position, played)):
            continue
        goal = yield from prover.goal(position)
        if goal:
            return ply, goal
        for scored in (yield from search.ranked(view_of(position), _WIDTH)) or ():
            move = turned(unpack(scored)) if loser == NORTH else unpack(scored)
            if not (yield from _loses(search, prover, position, move)):
                return ply, move
    return None


def _loses(
    search: Search, prover: Prover, position: Position, move: Move
) -> "Generator[None, None, bool]":
    if (yield from prover.goal(position.after(move))):
        return True
    code = pack(turned(move) if position.turn == NORTH else move)
    worth = yield from search.worth(view_of(position), code, 2, -DECIDED, 1 - DECIDED, 1, _WIDTH)
    return worth < -DECIDED
