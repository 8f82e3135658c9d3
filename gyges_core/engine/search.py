"""Best-first search: a small tree that grows where the choice of move is decided.

Each step walks down from the root, always by the move with the best worth plus a bonus for being
little known, and lists the replies to the last one as a node. A listing stops at a reply that is
good enough to put the move out of the running, and goes on only if that reply later lets it down.
Worths go back up by minimax. When the tree is full, the node that was visited longest ago makes
way, and only its worth is kept.
"""

from __future__ import annotations

from gyges_core.board import const

from .lister import Lister
from .views import (
    DECIDED,
    FORGOTTEN,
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
_BONUS = const((1, 3, 1, 4))  # by stage, for each doubling of a node's visits
_NOVELTY = const(30)  # more, for a move that has not been looked at
_SURPRISE = const(20)  # below the root, a reply that lowers a move's worth by this is good enough
_UNSEEN = const(8)  # what the replies that are not yet listed add to a node's worth
_DOUBT = const(135)  # taken from a root move until all its replies are listed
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
        # A ceiling on the moves that each node leaves out: _ALL until it has listed every group,
        # then the worst move that it kept, or _NONE if it kept them all.
        self._unlisted = [_ALL]
        self._expected = [0]  # what each was worth at first sight
        self._keys = [-1]  # the way to each: its parent << MOVE_BITS | the move
        self._stamps = [0]  # when each was last visited
        self._room = room
        self._view = view_of(position)
        self._bias = bias
        self._idle = 0

    def begin(self, *, wary: bool = True) -> Job[None]:
        """Lists the best moves at first sight: if `wary`, only those that look safe."""
        return self._list(0, self._view, 0, WIN, wary=wary)

    def spent(self) -> int:
        """The work done so far."""
        return self._work + self._lister.work

    def can_grow(self) -> bool:
        choices = len(self.nodes[0]) > 1 or self._unlisted[0] != _NONE
        return choices and self._idle < _IDLE_WALKS and abs(self._worth(0, 0)) <= DECIDED

    def ranked(self) -> list[int]:
        """The root's moves, each with the worth that can be trusted, in no order."""
        return [self._trusted(move) for move in self.nodes[0]]

    def best(self) -> int:
        """The highest of `ranked`, found sooner."""
        moves = self.nodes[0]
        top = max(moves)
        self._work += 6
        return max([self._trusted(move) for move in moves if move == top or move & STAGE == OPENED])

    def lead(self, best: int) -> int:
        """The points by which a root move is ahead of all the others, or 0."""
        moves = self.nodes[0][:]
        moves.remove(max(moves))
        return max(0, (best - max(moves)) >> WORTH_SHIFT) if moves else 0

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
            self._idle += not ply
            top, unlisted = max(moves) >> WORTH_SHIFT if moves else -WIN, self._unlisted[node]
            if unlisted == _ALL and top < beta or unlisted != _NONE and top < -DECIDED:
                yield from self._list(node, view, ply, beta if unlisted == _ALL else WIN)
                break
            if ply + 1 >= plies or abs(top) > DECIDED:
                break
            index, other = self._pick(node)
            move = moves[index]
            path.append((node, index))
            view, alpha, beta = view_after(view, move), -beta, -max(alpha, other)
            if move & STAGE == OPENED:
                node = self._child(node, move)
                yield
                continue
            if node:
                beta = min(beta, _SURPRISE - (move >> WORTH_SHIFT))
            if move & STAGE != FORGOTTEN:
                self._idle = 0
            node = self._open(node, index)
            self.depth = max(self.depth, ply + 2)
            yield from self._list(node, view, ply + 1, beta)
            break
        while path:
            worth = self._worth(node, len(path))
            if abs(worth) < DECIDED:  # first sight is a second opinion, which counts less and less
                worth += _fading(self._expected[node] - worth, self._visits[node]) * 2 // 7
            node, index = path.pop()
            move = with_worth(nodes[node][index], -worth)
            nodes[node][index] = move if node else self._bias(move, looked_at=True)

    def _child(self, node: int, move: int) -> int:
        return self._keys.index(node << MOVE_BITS | move & MOVE)

    def _worth(self, node: int, ply: int) -> int:
        moves, unlisted = self.nodes[node], self._unlisted[node]
        worth = max(moves) >> WORTH_SHIFT if moves else ply + 2 - WIN
        if worth < -DECIDED and unlisted != _NONE:
            return min(_GLOOM, unlisted >> WORTH_SHIFT)
        return worth + _UNSEEN if unlisted == _ALL and worth < DECIDED - _UNSEEN else worth

    def _is_whole(self, node: int, move: int) -> bool:
        """Whether every group of replies to it has been listed."""
        return move & STAGE == OPENED and self._unlisted[self._child(node, move)] != _ALL

    def _trusted(self, move: int) -> int:
        worth = move >> WORTH_SHIFT
        if abs(worth) >= DECIDED or self.depth == 1 or self._is_whole(0, move):
            return move
        return with_worth(move, max(worth - _DOUBT, 1 - DECIDED))

    def _pick(self, node: int) -> tuple[int, int]:
        """The index of the move to follow, and the best worth among the other whole ones."""
        moves, visits = self.nodes[node], self._visits
        urge = len(f"{visits[node] - 1:b}")
        pick = 0
        top = first = second = -2 * WIN
        for index, move in enumerate(moves):
            worth, stage = move >> WORTH_SHIFT, move & STAGE
            bonus = urge * _BONUS[stage >> MOVE_BITS]
            if stage < FORGOTTEN:
                bonus += _NOVELTY
            elif stage == OPENED:
                child = self._child(node, move)
                bonus = _fading(bonus, visits[child])
                if self._unlisted[child] != _ALL:
                    first, second = max(first, worth), max(second, min(first, worth))
            if worth + bonus > top and worth >= -DECIDED:
                pick, top = index, worth + bonus
        self._work += 6 + len(moves) // 4
        is_first = moves[pick] >> WORTH_SHIFT == first and self._is_whole(node, moves[pick])
        return pick, second if is_first else first

    def _open(self, parent: int, index: int) -> int:
        """An empty node for the replies to a move."""
        node, move = self._vacant(), self.nodes[parent][index]
        self.nodes[parent][index] |= OPENED
        self.nodes[node] = []
        self._keys[node] = parent << MOVE_BITS | move & MOVE
        self._stamps[node], self._visits[node] = self._stamps[parent] - 1, 1
        self._unlisted[node], self._expected[node] = _ALL, -(move >> WORTH_SHIFT)
        return node

    def _vacant(self) -> int:
        """A new node, or the oldest, which has no children."""
        if len(self.nodes) < self._room:
            for column in (self._visits, self._unlisted, self._expected, self._keys, self._stamps):
                column.append(0)
            self.nodes.append([])
            return len(self.nodes) - 1
        node = self._stamps.index(min(self._stamps))
        key = self._keys[node]
        moves = self.nodes[key >> MOVE_BITS]
        for index, move in enumerate(moves):
            if move & MOVE == key & MOVE:
                moves[index] = move & ~STAGE | FORGOTTEN
        return node

    def _list(
        self, node: int, view: list[int], ply: int, enough: int, *, wary: bool = True
    ) -> Job[None]:
        """Gives a node moves that it has not tried, and stops early at one worth `enough`."""
        tried, below = self.nodes[node], self._unlisted[node]
        if below == _ALL:
            tried = kept = [move for move in tried if move & STAGE >= FORGOTTEN]
            keep, threats = (_KEEP, _KEEP_THREATS) if ply else (_ROOT_KEEP, _ROOT_THREATS)
        else:  # they all lose, so it needs only the slowest loss
            kept, keep, threats = best_first(tried)[:1], _KEEP_NEXT, 0
        tried = [move & MOVE for move in tried]
        moves: list[int] = []
        is_whole = True
        for scored in self._lister.groups(view, ply, wary=wary):
            if scored is None and ply:  # a goal, which is never followed
                kept, moves = [with_worth(0, WIN - ply - 1)], []
                break
            if scored:
                if not ply:
                    scored = [self._bias(move, looked_at=False) for move in scored]
                    self._work += len(scored) // 2
                if tried or below != _ALL:
                    scored = [move for move in scored if move < below and move & MOVE not in tried]
                moves += scored
                if scored and max(scored) >> WORTH_SHIFT >= enough:
                    is_whole = False
                    break
                if len(moves) > keep + threats + _SPARE:
                    self._trim(moves, keep, threats)
            yield
        self._lister.release()
        self._trim(moves, keep, threats)
        if moves and ply:
            self._lister.remember(moves[0], ply)
        self.nodes[node] = kept + moves
        self._unlisted[node] = (
            (moves[keep - 1] if len(moves) >= keep else _NONE) if is_whole else _ALL
        )

    def _trim(self, moves: list[int], keep: int, threats: int) -> None:
        self._work += 2 + len(moves) // 3
        ranked = best_first(moves)
        moves[:] = ranked[:keep] + [move for move in ranked[keep:] if move & THREATENING][:threats]


def _fading(points: int, visits: int) -> int:
    """About `points` over the square root of `visits`. Floats would differ between machines."""
    return points * 4 // (3 + visits) if visits < 10 else points * 10 // (24 + visits)
