"""Finds a game its place in the library, and makes room for it."""

from micropython import const

from .library import FINISHED, IN_PROGRESS, KEPT_MOVES, LONGEST, SHELF, notes_of
from .packing import pack_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .journal import Journal
    from .library import Library
    from .match import Match

_FULL = const(3500)  # bytes of the sector that entries may take; the log needs the rest


def changes_for(
    library: "Library", journal: "Journal", match: "Match", finished: bool
) -> "list[tuple[int, bytes]]":
    """The oldest finished games go first. Only then does this one give up its oldest moves."""
    entry = IN_PROGRESS + match.kind
    if match.game.length > LONGEST:
        match.game.shorten(KEPT_MOVES)
    data = pack_match(match)
    excess = journal.size + len(data) - len(journal.get(entry)) - _FULL
    shelf = library.finished() if finished or excess > 0 else []
    changes = []
    while shelf and (excess > 0 or len(shelf) + finished > SHELF):
        oldest = shelf.pop()
        excess -= len(journal.get(oldest))
        changes += [(oldest, b""), (notes_of(oldest), b"")]
    if excess > 0:
        match.game.shorten(KEPT_MOVES)
        data = pack_match(match)
    if finished:
        changes.append((entry, b""))
        entry = min(key for key in range(FINISHED, FINISHED + SHELF) if key not in shelf)
    return changes + [(entry, data)]
