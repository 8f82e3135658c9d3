"""Why a move is illegal, in words. Play offers only legal moves, and so seldom loads this."""

from .board import BEGINNER, NEIGHBOURS, PASS, WAITING, Move, home_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import Position
    from .routes import Routes


def fault_of_position(faults: "list[bool]", counts: "list[int]") -> str:
    """Words for what `Position.validate` found: in the board, side or rules, and homes or score."""
    words = (
        "a board has 36 squares, each with up to three rings",
        "unknown side or rules",
        "impossible homes or score",
    )
    if any(faults):
        return words[faults.index(True)]
    most = max(counts)
    return f"{most} pieces are {counts.index(most) + 1}s, but the game has four of a kind"


def fault_of_start(position: "Position", start: int) -> str:
    if position.winner is not None:
        return "the game is over"
    if not position.rings(start):
        return "there is no such piece to move"
    if not position.can_move(start):
        return "that piece is blocked: it has no legal move"
    if position.starts()[0] > WAITING:
        return "a piece waiting at home must enter first"
    return "that piece is not on your shore, the nearest row that can move"


def fault_of_move(position: "Position", move: Move, routes: "Routes | None" = None) -> str:
    """Empty if the move is legal. Given its piece's finished `routes`, it makes no walk."""
    start, end, drop = move
    if move == PASS and position.winner is None:
        return "a player who can move may not pass" if position.starts() else ""
    if start not in position.starts():
        return fault_of_start(position, start)
    if end == start:
        return "a move may not end where it started"
    if end == home_of(position.turn):
        return "that is the opponent's goal"
    if end not in (routes or position.routes(start, end)).ends:
        if _only_borders_bar(position, start, end):
            return "every route there crosses a border twice"
        return "no route ends there: a piece takes exactly one step a ring, over empty squares"
    if end >= 36 or not position.cells[end]:
        return "" if drop is None else "there is no piece there to replace"
    if position.rules & BEGINNER:
        return "the beginner rules have no replacing: the piece must bounce"
    return "" if drop in position.drops(start, end) else _fault_of_drop(position, move)


def _fault_of_drop(position: "Position", move: Move) -> str:
    start, end, drop = move
    if drop is None:
        return "a move that ends on a piece must replace it and drop it"
    if not 0 <= drop < 36 or position.lifted(start)[drop]:
        return "a drop needs an empty square"
    if drop == start and position.rings(start) == position.cells[end]:
        return "swapping two equal pieces leaves the board as it was"
    return "a drop may not go behind the opponent's shore"


def _only_borders_bar(position: "Position", start: int, end: int) -> bool:
    """Whether the piece could reach `end` if it might cross a border twice.

    Each square is queued at most once for each number of steps left.
    """
    cells = position.lifted(start)
    queue = [(start if start < 36 else home_of(position.turn), position.rings(start))]
    for square, left in queue:
        for other in NEIGHBOURS[square]:
            if left == 1 and other == end:
                return True
            if other < 36 and bool(cells[other]) == (left == 1):
                onward = (other, left - 1 or cells[other])
                if onward not in queue:
                    queue.append(onward)
    return False
