"""The opponent's searches: its reply in a game, and the one that `gyges check` times."""

from __future__ import annotations

from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_pocket.device.firmware import since

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import App
    from gyges_pocket.screen import Work
    from gyges_pocket.storage.match import Match


def reply(app: App, match: Match) -> Work[Move]:
    """A press of A has it move now."""
    game, state = match.game, app.state
    thought = Thought(game.position, match.level / 10, app.device.entropy(), game.occurrences)
    for _ in thought.steps:
        yield thought.progress
        if state.hurried:
            thought.hurry()
    return thought.move


def fixed_search() -> Thought:
    """It does the same work on every machine."""
    return Thought(Position([3, 2, 1, 1, 2, 3] + [0] * 24 + [2, 3, 1, 3, 1, 2]), 6, work=20_000)


def timed(app: App) -> Work[tuple[int, int]]:
    """The milliseconds and the work of the fixed search, which runs without a pause."""
    thought = fixed_search()
    yield None
    began = app.device.now()
    thought.finish()
    return since(began, app.device.now()), thought.work
