"""Runs the coach's review of a stored game, within the memory that there is."""

from micropython import const

from gyges_pocket.playing.engine_room import loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.coach.review import Review
    from gyges_core.game import Game
    from gyges_pocket.device.parts import Device
    from gyges_pocket.ui.board_screen import Job

_TRIES = const(5)


def review_of(device: "Device", game: "Game") -> "Job[Review]":
    yield from loading(device, game.start.rules, "coach.judge", "coach.review")
    from gyges_core.coach.review import Review

    return Review(game)


def analysing(device: "Device", review: "Review") -> "Job[None]":
    """A heap in pieces may lack one block for a moment. The analysis carries on where it was."""
    for _ in range(_TRIES):
        try:
            yield from review.analysis()
            return
        except MemoryError:
            device.tidy()
    yield from review.analysis()
