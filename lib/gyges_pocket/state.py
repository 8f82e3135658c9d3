"""What a screen remembers while it is not in memory: under a menu, or during a search.

Each open screen has a `State` of its own, from `app.open` until it closes. To have another screen
change it, pass it as an argument. It holds only *plain data*: numbers, text, tuples and lists, and
the game's positions, moves, matches and reviews.
"""

from __future__ import annotations

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.coach.facts import Review, Verdict
    from gyges_core.position import Position

    from .storage.match import Match


class State:
    line: int | None = None  # of a menu, the lit one; in a review, the move on show
    step = 0  # how far a screen's story has come
    hurried = False  # A has been pressed during a search, or while a move was shown
    cursor = -1  # its tile

    # A game, and a hint so far.
    replay = False  # whether to show the last move again
    hinted: Sequence[int] = ()  # as many of a move's squares as have been told
    threat: Sequence[int] = ()  # the tiles of one that has been shown
    choice: tuple[int, list[Move]] | None = None  # the coach's
    verdict: Verdict | None = None  # and its reason

    # A position that is being solved or edited.
    position: Position | None = None  # once it differs from the first
    prompt = ""
    move: Move | None = None  # entered, and not yet judged
    route: Sequence[int] = ()  # of that move
    turns = 0  # left in which to score, after a right first move
    counted = False  # whether a try has moved the puzzle rating
    opponent: int | None = None  # on the ladder or in the editor

    # A review.
    match: Match | None = None
    review: Review | None = None
    seen: tuple[int, ...] = ()  # the mistakes gone through; in the self-test, the buttons tried


class Ruling:
    """What the judge of a puzzle, a lesson or a second try makes of a move."""

    def __init__(
        self,
        fault: str = "",
        reply: Move | None = None,
        turns: int = 0,
        threats: Sequence[list[int]] = (),
    ) -> None:
        self.fault = fault  # in a line, if the move is wrong
        self.reply = reply  # the other side's, if that is to be shown
        self.turns, self.threats = turns, threats  # left in which to score, and the routes to that
