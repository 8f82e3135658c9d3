"""Looks back over a game for the move that lost it."""

from .board import PASS, Move, scores
from .game import Game
from .opponent import Thought
from .position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_LEVEL = 5
_LOOK_BACK = 8  # of the loser's moves


def advice(position: Position) -> "Generator[None, None, Thought]":
    thought = Thought(position, _LEVEL)
    yield from thought.steps
    return thought


def last_chance(game: Game, loser: int) -> "Generator[None, None, tuple[int, Move] | None]":
    """The last ply at which `loser` played into a short forced loss, and a move that avoids it.

    A short loss is one at once or on the winner's second move. `game` is left at some earlier ply.
    """
    end = game.ply
    for ply in range(end - 1, max(-1, end - 1 - 2 * _LOOK_BACK), -1):
        game.seek(ply)
        position, played = game.position, game.move_at(ply)
        if position.turn != loser or played == PASS or scores(played):
            continue
        reply = yield from advice(position.after(played))
        if not reply.is_won:
            continue
        thought = yield from advice(position)
        if thought.is_lost or thought.move == played:
            continue
        if scores(thought.move) or not (yield from advice(position.after(thought.move))).is_won:
            return ply, thought.move
    return None
