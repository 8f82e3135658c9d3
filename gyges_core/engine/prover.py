"""Exact answers about goals that are up to two moves away.

An answer is a job that returns a Move or None. docs/coach.md has the method.
"""

from __future__ import annotations

from gyges_core.board import PASS, Move, const, goal_of
from gyges_core.position import Position

from .floods import Flood
from .lanes import NO_LANES, START, Group, groups_of, line_for, line_of, move_of

if False:  # for the type checker
    from collections.abc import Iterator, Sequence

    from gyges_core.jobs import Job

    from .lanes import Line

    Answer = Job[Move | None]

# How many lines it remembers.
DEFENCES = 8
_GOALS = const(10)
_WINS = const(6)

# What each part adds to `work`, in the opponent's units.
_GROUP_WORK = const(22)  # and as much for each pause in finding them
_RECALL_WORK = const(4)  # and one for every two lines
_FLOOD_WORK = const(20)
_WALK_WORK = const(16)  # and two for every three steps


def _promote(lines: list[Line], line: Line, most: int) -> None:
    if line in lines:
        lines.remove(line)
    lines.insert(0, line)
    del lines[most:]


def learn(lines: list[Line], position: Position, move: Move | None, most: int) -> Answer:
    """Remembers any move among the `most` latest `lines`, and returns it."""
    if move and move != PASS:
        _promote(lines, (yield from line_for(position, move)), most)
    return move


class Prover:
    """What worked in one position mostly works in the next, so it remembers a few lines."""

    def __init__(self, most_defences: int = DEFENCES) -> None:
        self.work = 0
        self._most_defences = most_defences
        self._goals: tuple[list[Line], list[Line]] = ([], [])  # each side's
        self._defences: list[Line] = []
        self._wins: list[Line] = []

    def goal(self, position: Position) -> Answer:
        """A move that scores."""
        if position.winner is not None:
            return None
        whole, known = Group(position), self._goals[position.turn]
        self.work += _RECALL_WORK + len(known) // 2
        for line in known:
            if whole.open_lanes(line, 1):
                return move_of(line)
        return (yield from self._new_goal(position))

    def goal_from(self, position: Position, start: int) -> Job[list[int]]:
        """The route by which one piece scores, or no squares if it cannot."""
        yield
        goal, routes = goal_of(position.turn), position.routes_to_find(start)
        yield from routes.find(goal)
        self.work += _WALK_WORK + routes.steps_taken * 2 // 3
        if goal not in routes.ends:
            return []
        route = routes.to(goal)
        line = line_of(position, Move(start, goal, None), route)
        _promote(self._goals[position.turn], line, _GOALS)
        return route

    def threat(self, position: Position) -> Answer:
        """How the other side would score if it were their turn."""
        return self.goal(position.after(PASS))

    def defence(self, position: Position) -> Answer:
        """A move that scores, or after which the other side cannot. It may be PASS."""
        move = yield from self.goal(position)
        if move or position.winner is not None:
            return move
        whole = Group(position)
        for line in self._defences[:]:
            if self._answered(whole, line, 1):
                return move_of(line)
            yield
        return (yield from self._new_defence(position))

    def win_in_two(self, position: Position) -> Answer:
        """A move that scores, or else one that leaves the other side no defence."""
        move = yield from self.goal(position)
        if move or position.winner is not None:
            return move
        if not position.starts():
            return None if (yield from self.defence(position.after(PASS))) else PASS
        if move := (yield from self.quick_win(position)):
            return move
        for group in groups_of(position):
            self.work += _GROUP_WORK
            yield
            if group and (move := (yield from self._win_among(position, group))):
                return (yield from learn(self._wins, position, move, _WINS))
        return None

    def quick_win(self, position: Position, tries: Sequence[Move] = ()) -> Answer:
        """A win in two among `tries`, or with none, among the latest wins."""
        for move in tries or recalled(position, self._wins):
            if not (yield from self.defence(position.after(move))):
                # A stop that stands for a replacement has no route to remember.
                if tries and (route := (yield from position.find_route(move))):
                    _promote(self._wins, line_of(position, move, route), _WINS)
                return move
        return None

    def safe_moves(self, position: Position) -> Iterator[Move | None]:
        """The moves of `groups_of` after which the other side cannot score; None now and then."""
        is_stuck = position.winner is None
        # A defence by another piece is the likeliest to work where the known ones fail.
        for group in groups_of(position, [line[START] for line in self._defences]):
            self.work += _GROUP_WORK
            yield None
            if not group:
                continue
            is_stuck, live = False, self._unscored(group, group.live)
            while live:
                move = group.move(live)
                live &= live - 1
                if (yield from self._new_goal(position.after(move))):
                    live = self._unscored(group, live, 1)
                else:
                    yield move
        if is_stuck and not (yield from self.threat(position)):
            yield PASS

    def _win_among(self, position: Position, group: Group) -> Answer:
        live = self._unscored(group, group.live)
        for line in self._defences[:]:
            if live:
                live ^= self._answered(group, line, live)
                yield
        while live:
            move = group.move(live)
            live &= live - 1
            after = position.after(move)
            if (yield from self._new_goal(after)):
                live = self._unscored(group, live, 1)
            elif not (reply := (yield from self._new_defence(after))):
                return move
            elif live and reply != PASS:
                live ^= self._answered(group, self._defences[0], live)
            yield
        return None

    def _new_defence(self, position: Position) -> Answer:
        for move in self.safe_moves(position):
            if move:
                return (yield from learn(self._defences, position, move, self._most_defences))
            yield
        return None

    def _unscored(self, group: Group, live: int, most: int = _GOALS) -> int:
        """The `live` lanes in which none of the `most` latest goals can be scored again."""
        known = self._goals[group.position.turn][:most]
        self.work += _RECALL_WORK + len(known) // 2
        for line in known:
            live &= live and ~group.open_lanes(line, live)
        return live

    def _answered(self, group: Group, line: Line, live: int) -> int:
        """Those of the `live` lanes in which `line` is surely a defence."""
        live = _playable(group, line, live)
        if live:
            self.work += _FLOOD_WORK * 3 // 2
            live &= ~group.risky_lanes(group.position.after(move_of(line)), live)
        if live:
            _promote(self._defences, line, self._most_defences)
        return live

    def _new_goal(self, position: Position) -> Answer:
        self.work += _FLOOD_WORK
        flood = Flood(position, NO_LANES.bit)
        for start in flood.scorers:
            may_move = start in flood.nearest or start in position.starts()
            if may_move and (yield from self.goal_from(position, start)):
                return Move(start, goal_of(position.turn), None)
        return None


def recalled(position: Position, lines: list[Line]) -> list[Move]:
    """The moves of those lines that can be played here."""
    return [move_of(line) for line in lines if _playable(Group(position), line, 1)]


def _playable(group: Group, line: Line, live: int) -> int:
    """As `open_lanes`, for a move that drops lawfully, and neither lifts nor replaces the guest."""
    live, position = group.open_lanes(line, live), group.position
    if not (live and position.rings(line[START])):
        return 0
    start, end, drop = move_of(line)
    if drop is None:
        return live
    if not (position.may_replace and position.cells[end]):
        return 0
    if drop != start and position.cells[drop] or drop not in position.drop_rows(start):
        return 0
    return live & ~group.bit[int(drop)]
