"""The opponent's search."""

from __future__ import annotations

from gyges_core.opponent import Thought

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
