"""Runs the coach's review of a stored game, within the memory that there is."""

from micropython import const

from gyges_pocket.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.coach.review import Review
    from gyges_pocket.playing.engine_room import Stage
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.board_screen import Job

_TRIES = const(3)


def analysing(review: "Review", stage: "Stage") -> "Job[None]":
    """A heap in pieces may lack one block for a moment. The analysis carries on where it was."""
    for tries_left in range(_TRIES, -1, -1):
        try:
            yield from review.analysis()
            break
        except MemoryError:
            if not tries_left:
                raise
        stage.clear()
    stage.clear()


def keep_mistakes(saves: "Saves", entry: int, match: "Match", review: "Review") -> bool:
    """Whether a finished game's review gave the player any puzzle."""
    with Borrowed():
        from .own_mistakes import keep

        return keep(saves, entry, match, review)
