"""A game on the handheld: who plays it, and its set-up while that is still going on."""

from gyges_core.board import NORTH, SIDE_NAMES, IllegalError, Move
from gyges_core.engine.levels import LEVELS
from gyges_core.game import Game
from gyges_core.position import Position

from .journal import FINISH, GAME, MOVE, PLACE, RESIGN, SEEK, join, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

READY, IN_TURN, ALTERNATING = range(3)
TAKE_BACK = b"\x7f\x00"  # the PLACE payload that undoes a placing

RULE_NAMES = ("Full", "Beginner", "Full, 3 goals", "Beginner, 3 goals")
OPPONENT_NAMES = [f"{i + 1} {level.name}" for i, level in enumerate(LEVELS)] + ["A friend"]

_NO_DROP = 127


def level_of(opponent: int) -> int:
    """The level for an index into OPPONENT_NAMES."""
    return (opponent + 1) % len(OPPONENT_NAMES)


def game_payload(
    start: Position, level: int, placing: int = READY, rated: bool = True, tallied: bool = False
) -> bytes:
    cells = start.cells
    board = bytes(cells[i] << 4 | cells[i + 1] << 2 | cells[i + 2] for i in range(0, 36, 3))
    options = bytes((start.turn, start.rules, level, placing << 2 | tallied << 1 | rated))
    return board + start.homes + start.goals + options


def move_payload(move: Move) -> bytes:
    return bytes((move.start, move.end, _NO_DROP if move.drop is None else move.drop))


def _fits(position: Position, move: Move) -> bool:
    start, end, drop = move
    if not position.rings(start) or end >= 36 or end == start or position.winner is not None:
        return False
    cells = position.cells
    if drop is None:
        return not cells[end]
    return bool(cells[end] and drop < 36 and (drop == start or not cells[drop]))


class Match:
    """Made from a GAME record, and changed only by `apply`: what is saved is what is played.

    `level` is 0 for two players. Otherwise the player is South and the opponent North.
    """

    def __init__(self, payload: bytes) -> None:
        turn, rules, self.level, flags = payload[20:]
        if self.level > len(LEVELS) or flags >> 2 > ALTERNATING:
            raise IllegalError("unknown level or set-up")
        cells = [byte >> shift & 3 for byte in payload[:12] for shift in (4, 2, 0)]
        self.game = Game(Position(cells, turn, rules, payload[12:18], payload[18:20]))
        self.rated = bool(flags & 1)  # a game from the editor does not count in the results
        self.tallied = bool(flags & 2)  # nor does a second ending, after an undo
        self.finished = False  # whether its end has been recorded
        self.placement = None
        if flags >> 2:
            from gyges_core.setups import Placement

            self.placement = Placement(turn, flags >> 2 == ALTERNATING, rules)

    def is_opponent(self, side: int) -> bool:
        return bool(self.level) and side == NORTH

    def name_of(self, side: int) -> str:
        if not self.level:
            return SIDE_NAMES[side]
        return str(LEVELS[self.level - 1].name) if side == NORTH else "You"

    def apply(self, kind: int, payload: bytes, trusted: bool = False) -> None:
        """Makes the change that a record describes, or raises IllegalError.

        Of a `trusted` move it checks only that it fits the board, which is far quicker.
        """
        game, placement = self.game, self.placement
        if (kind == PLACE) != bool(placement):
            raise IllegalError("placing and moving are out of order")
        if placement:
            if payload == TAKE_BACK:
                placement.undo()
            else:
                placement.place(payload[0], payload[1])
            if placement.done:
                self.game, self.placement = Game(placement.position()), None
        elif kind == MOVE:
            move = Move(payload[0], payload[1], None if payload[2] == _NO_DROP else payload[2])
            if trusted and _fits(game.position, move):
                game.push_trusted(move)
            else:
                game.push(move)
        elif kind == SEEK:
            game.seek(join(payload))
            game.resigned = None
        elif kind == RESIGN:
            game.resign(payload[0] & 1)
        elif kind == FINISH:
            self.tallied = True
        self.finished = kind == FINISH

    def records(self) -> "Iterator[tuple[int, bytes]]":
        """The fewest records that make this match again."""
        game, placement = self.game, self.placement
        placing = READY if not placement else ALTERNATING if placement.alternating else IN_TURN
        yield GAME, game_payload(game.start, self.level, placing, self.rated, self.tallied)
        if placement:
            for square in placement.placed:
                yield PLACE, bytes((square, placement.cells[square]))
        for ply in range(game.length):
            yield MOVE, move_payload(game.move_at(ply))
        if game.ply < game.length:
            yield SEEK, split(game.ply)
        if game.resigned is not None:
            yield RESIGN, bytes((game.resigned,))
        if self.finished:
            yield FINISH, b"\0"
