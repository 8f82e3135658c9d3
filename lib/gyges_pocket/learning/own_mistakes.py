"""Turns what a review found into the player's own puzzles."""

from micropython import const

from gyges_pocket.storage import progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_core.coach.review import Review
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves

_MOST = const(3)  # from one game


def keep(saves: "Saves", entry: int, match: "Match", review: "Review") -> bool:
    """The turning point and the latest missed wins, unless they were the opponent's."""
    turning = review.turning_point[0] if review.turning_point else -1
    found: list[tuple[int, int, list[Move]]] = []
    for ply in sorted(review.marks, key=lambda ply: (ply != turning, -ply)):
        if match.is_opponent((match.game.start.turn + ply) % 2):
            continue
        if review.missed_a_win(ply):
            found.append((ply, progress.MISSED, []))
        elif ply == turning:
            kind = progress.LOST if review.proved(ply) else progress.TURNED
            found.append((ply, kind, review.answers))
    progress.Progress(saves).note_mistakes(entry, found[:_MOST])
    return bool(found)
