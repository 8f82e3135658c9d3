"""Best-first search: a small tree that grows where the choice of move is decided.

Each step walks down from the root, always by the move with the best worth plus a bonus for being
little known, and looks at the replies to the last one. The first look stops at a reply that is good
enough to put the move out of the running. If there is none, or the walk comes back, the best few
replies become a node. Worths go back up by minimax. When the tree is full, the node that was
visited longest ago makes way, and only its worth is kept.
"""

from __future__ import annotations

from gyges_core.board import const

from .lister import Lister
from .views import (
    DECIDED,
    GLANCED,
    MOVE,
    MOVE_BITS,
    OPENED,
    STAGE,
    THREATENING,
    WIN,
    WORTH_SHIFT,
    best_first,
    view_after,
    view_of,
    with_worth,
)

if False:  # for the type checker
    from typing import Protocol

    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .weights import Weights

    class Bias(Protocol):
        def __call__(self, scored: int, looked_at: bool) -> int: ...


# A node keeps its best moves, then its best threats; and if all of those lose, the next best.
_KEEP = const(8)
_KEEP_THREATS = const(4)
_ROOT_KEEP = const(30)
_ROOT_THREATS = const(20)
_KEEP_NEXT = const(24)
_SPARE = const(16)  # moves that a list takes in before it is cut down again

# In points. These were tuned by self-play.
_BONUS = const((2, 4, 1, 3))  # by stage, for each doubling of a node's visits; at the root, twice
_SURPRISE = const(100)  # a reply that lowers a move's worth by this much is good enough
_DOUBT = const(45)  # taken from a root move with one visit, since first sight flatters the mover
_GLOOM = const(-100)  # the most that a node is worth when its best moves all lose

NODES = 32  # of about 80 bytes each; more than the longest line
_ALL = const(0x3FFFFFFF)  # above every scored move
_NONE = const(-0x3FFFFFFF)
_IDLE_WALKS = const(50)  # in a row that find no new move to look at, and so end a search


class Search:
    """Exhaust `begin`, and then `grow` as often as there is time and `can_grow`.

    `bias` may change the worth of a move at the root, given whether it has been looked at. There
    is `room` for that many nodes; with fewer than NODES, it is thrifty with its tables too.
    """

    def __init__(self, position: Position, weights: Weights, bias: Bias, room: int) -> None:
        self._lister = Lister(position.rules, weights, thrifty=room < NODES)
        self._work = 0
        self.depth = 1  # of the longest line
        self.nodes: list[list[int]] = [[]]  # the scored moves of each; the root is the first
        self._visits = [1]
        # A node keeps only its best moves. This is the worst that it kept, and so a ceiling on
        # those that it left out; or _NONE if it left none out.
        self._unlisted = [_ALL]
        self._keys = [-1]  # the way to each: its parent << MOVE_BITS | the move
        self._stamps = [0]  # when each was last visited
        self._room = room
        self._view = view_of(position)
        self._bias = bias
        self._idle = 0

    def begin(self, wary: bool = True) -> Job[None]:
        """Lists the best moves at first sight: if `wary`, only those that look safe."""
        moves: list[int] = []
        yield from self._list(moves, self._view, 0, _ROOT_KEEP, _ROOT_THREATS, wary=wary)
        self.nodes[0], self._unlisted[0] = moves, _last_kept(moves, _ROOT_KEEP)

    def spent(self) -> int:
        """The work done so far."""
        return self._work + self._lister.work

    def can_grow(self) -> bool:
        choices = len(self.nodes[0]) > 1 or self._unlisted[0] != _NONE
        return choices and self._idle < _IDLE_WALKS and abs(self._worth(0, 0)) <= DECIDED

    def ranked(self) -> list[int]:
        """The root's moves, each with the worth that can be trusted, in no order."""
        self._work += len(self.nodes[0]) // 3
        return [move - (self._doubt(move) << WORTH_SHIFT) for move in self.nodes[0]]

    def share(self, move: int) -> int:
        """The percent of all steps that have gone through a root move."""
        visits = self._visits
        return 100 * visits[self._child(0, move)] // visits[0] if move & STAGE == OPENED else 0

    def revalue(self, move: int, worth: int | None) -> None:
        """Gives a root move another worth, or with None drops it."""
        moves = self.nodes[0]
        index = [known & MOVE for known in moves].index(move & MOVE)
        moves[index : index + 1] = [] if worth is None else [with_worth(moves[index], worth)]

    def grow(self, plies: int) -> Job[None]:
        """Takes one step, on a line of at most `plies` moves."""
        nodes, node, view = self.nodes, 0, self._view
        stamp = self._stamps[0] + plies + 1
        path: list[tuple[int, int]] = []  # each node, and the index of the move taken there
        alpha, beta = -WIN, WIN  # the best that each side has elsewhere on the way down
        while True:
            moves, ply = nodes[node], len(path)
            self._visits[node] += 1
            self._stamps[node] = stamp - ply  # so that a node is older than its parent
            if not moves or max(moves) >> WORTH_SHIFT < -DECIDED:
                yield from self._widen(node, view, ply)
                worth = self._worth(node, ply)
                break
            if ply + 1 >= plies:
                self._idle += 1
                worth = self._worth(node, ply)
                break
            index, other = self._pick(node)
            path.append((node, index))
            view, alpha, beta = view_after(view, moves[index]), -beta, -max(alpha, other)
            if moves[index] & STAGE != OPENED:
                worth = yield from self._look(node, index, view, ply + 1, beta)
                break
            node = self._child(node, moves[index])
            yield
        while path:
            node, index = path.pop()
            move = with_worth(nodes[node][index], -worth)
            nodes[node][index] = move if node else self._bias(move, looked_at=True)
            worth = self._worth(node, len(path))

    def _child(self, node: int, move: int) -> int:
        return self._keys.index(node << MOVE_BITS | move & MOVE)

    def _worth(self, node: int, ply: int) -> int:
        moves, unlisted = self.nodes[node], self._unlisted[node]
        worth = max(moves) >> WORTH_SHIFT if moves else ply + 2 - WIN
        if worth < -DECIDED and unlisted != _NONE:
            return min(_GLOOM, unlisted >> WORTH_SHIFT)
        return worth

    def _doubt(self, move: int) -> int:
        if abs(move >> WORTH_SHIFT) >= DECIDED or self.depth == 1:
            return 0
        doubt = 3 * _DOUBT
        if move & STAGE == OPENED:
            doubt = _fading(_DOUBT, self._visits[self._child(0, move)])
        return min(doubt, (move >> WORTH_SHIFT) + DECIDED - 1)

    def _pick(self, node: int) -> tuple[int, int]:
        """The index of the move to follow, and the best worth among the other opened ones."""
        moves, visits = self.nodes[node], self._visits
        urge = len(f"{visits[node] - 1:b}") * (1 if node else 2)
        pick = 0
        top = first = second = -2 * WIN
        for index, move in enumerate(moves):
            worth, bonus = move >> WORTH_SHIFT, urge * _BONUS[(move & STAGE) >> MOVE_BITS]
            if move & STAGE == OPENED:
                bonus = _fading(bonus, visits[self._child(node, move)])
                first, second = max(first, worth), max(second, min(first, worth))
            if worth + bonus > top and worth >= -DECIDED:
                pick, top = index, worth + bonus
        self._work += 6 + len(moves) // 4
        is_first = moves[pick] & STAGE == OPENED and moves[pick] >> WORTH_SHIFT == first
        return pick, second if is_first else first

    def _look(self, node: int, index: int, view: list[int], ply: int, beta: int) -> Job[int]:
        """Looks at the replies to a move, and returns what they are worth to the replier."""
        moves = self.nodes[node]
        move = moves[index]
        enough = min(beta, _SURPRISE - (move >> WORTH_SHIFT))
        if move & STAGE == GLANCED:
            enough = WIN
        replies: list[int] = []
        worth = yield from self._list(replies, view, ply, _KEEP, _KEEP_THREATS, enough)
        self.depth = max(self.depth, ply + 1)
        self._idle = self._idle + 1 if move & STAGE == GLANCED else 0
        moves[index] = move & ~STAGE | GLANCED
        if worth is not None:
            return worth
        unlisted = _last_kept(replies, _KEEP)
        if not replies and unlisted == _NONE:
            return ply + 2 - WIN
        if replies:
            self._lister.remember(replies[0], ply)
        replies = replies[:]  # a copy has no room to spare
        child = self._vacant()
        self.nodes[child] = replies
        self._keys[child], self._stamps[child] = (
            node << MOVE_BITS | move & MOVE,
            self._stamps[node] - 1,
        )
        self._visits[child], self._unlisted[child] = 1, unlisted
        moves[index] |= OPENED
        return self._worth(child, ply)

    def _vacant(self) -> int:
        """A new node, or the oldest, which has no children."""
        if len(self.nodes) < self._room:
            for column in (self._visits, self._unlisted, self._keys, self._stamps):
                column.append(0)
            self.nodes.append([])
            return len(self.nodes) - 1
        node = self._stamps.index(min(self._stamps))
        key = self._keys[node]
        moves = self.nodes[key >> MOVE_BITS]
        for index, move in enumerate(moves):
            if move & MOVE == key & MOVE:
                moves[index] = move & ~STAGE | GLANCED
        return node

    def _widen(self, node: int, view: list[int], ply: int) -> Job[None]:
        """Replaces a node's moves, which all lose, with the next best and the slowest loss."""
        if self._unlisted[node] == _NONE:  # `bias` keeps the root coming back to a decided line
            self._idle += 1
            return
        moves: list[int] = []
        yield from self._list(moves, view, ply, _KEEP_NEXT, 0, below=self._unlisted[node])
        self._unlisted[node] = _last_kept(moves, _KEEP_NEXT)
        lost = [move & MOVE for move in self.nodes[node]]
        fresh = [move for move in moves if move & MOVE not in lost]
        self.nodes[node] = fresh + best_first(self.nodes[node])[:1]

    def _list(
        self,
        moves: list[int],
        view: list[int],
        ply: int,
        keep: int,
        threats: int,
        enough: int = WIN,
        below: int = _ALL,
        wary: bool = True,
    ) -> Job[int | None]:
        """Fills `moves`; or stops at a goal or a move worth `enough`, and returns its worth."""
        for scored in self._lister.groups(view, ply, wary=wary):
            if scored is None and ply:
                self._lister.release()
                return WIN - ply - 1
            if scored:
                if not ply:
                    scored = [self._bias(move, looked_at=False) for move in scored]
                    self._work += len(scored) // 2
                if below != _ALL:
                    scored = [move for move in scored if move < below]
                if scored and (best := max(scored)) >> WORTH_SHIFT >= enough:
                    self._lister.remember(best, ply)
                    self._lister.release()
                    return best >> WORTH_SHIFT
                moves += scored
                if len(moves) > keep + threats + _SPARE:
                    yield
                    self._trim(moves, keep, threats)
            yield
        self._lister.release()
        self._trim(moves, keep, threats)
        return None

    def _trim(self, moves: list[int], keep: int, threats: int) -> None:
        self._work += 2 + len(moves) // 3
        ranked = best_first(moves)
        moves[:] = ranked[:keep] + [move for move in ranked[keep:] if move & THREATENING][:threats]


def _last_kept(moves: list[int], keep: int) -> int:
    return moves[keep - 1] if len(moves) >= keep else _NONE


def _fading(points: int, visits: int) -> int:
    """About `points` over the square root of `visits`. Floats would differ between machines."""
    return points * 4 // (3 + visits) if visits < 10 else points * 10 // (24 + visits)
