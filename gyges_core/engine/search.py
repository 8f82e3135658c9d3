"""Best-first search: a small tree that grows where the choice of move is decided.

Each step walks down by the best worth plus a bonus for being little known, and lists the replies to
the last move as a node. A listing stops at a reply that puts the move out of the running, and goes
on only if that reply lets it down. Worths go back up by minimax. When the tree is full, the node
visited longest ago makes way, and only its worth is kept.
"""

from __future__ import annotations

from gyges_core.board import const

from .lister import SHORTLIST, Lister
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
    trim,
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
_KEEP_NEXT = const(24)
_SPARE = const(8)  # moves that a list takes in between two trims

# In points, tuned by self-play.
_BONUS = const((1, 3, 1, 6))  # by stage, for each doubling of a node's visits
_NOVELTY = const(36)  # more, for an untried move
_SURPRISE = const(25)  # below the root, a reply that lowers a move's worth by this is good enough
_UNSEEN = const(16)  # what the replies that are not yet listed add to a node's worth
_DOUBT = const(135)  # taken from a root move until all its replies are listed
_GLOOM = const(-100)  # the most that a node is worth when its best moves all lose

NODES = 32  # of about 80 bytes each; more than the longest line
_ALL = const(0x3FFFFFFF)  # above every scored move
_NONE = const(-0x3FFFFFFF)
_IDLE_WALKS = const(50)  # in a row that try no new move, and so end a search


class Search:
    """Exhaust `begin`, and then `grow` as often as there is time and `can_grow`.

    `bias` may change the worth of a move at the root, given whether it has been looked at. There
    is `room` for that many nodes; with fewer than NODES, it is thrifty with its tables too.
    """

    def __init__(self, position: Position, weights: Weights, bias: Bias, room: int) -> None:
        self._lister = Lister(position.rules, weights, thrifty=room < NODES)
        self._work = self._idle = 0
        self.depth = 1  # of the longest line
        self.nodes: list[list[int]] = [[]]  # the scored moves of each; the root is the first
        self._visits = [1]
        # A ceiling on the moves that each leaves out: _ALL until it is *whole*, with every group
        # listed; then the worst that it kept, or _NONE if it kept them all.
        self._unlisted = [_ALL]
        self._expected = [0]  # what each was worth at first sight
        self._keys = [-1]  # the way to each: its parent << MOVE_BITS | the move
        self._stamps = [0]  # when each was last visited
        self._room, self._view, self._bias = room, view_of(position), bias

    def begin(self, *, wary: bool = True) -> Job[None]:
        """Lists the best moves at first sight: if `wary`, only those that look safe."""
        return self._list(0, self._view, 0, WIN, wary=wary)

    def spent(self) -> int:
        """The work so far."""
        return self._work + self._lister.work

    def can_grow(self) -> bool:
        choices = len(self.nodes[0]) > 1 or self._unlisted[0] != _NONE
        return choices and self._idle < _IDLE_WALKS and abs(self._worth(0, 0)) <= DECIDED

    def ranked(self) -> list[int]:
        """The root's moves in no order, each with the worth that can be trusted."""
        return [self._trusted(move) for move in self.nodes[0]]

    def best(self) -> int:
        """The top of `ranked`, found sooner."""
        moves = self.nodes[0]
        top = max(moves)
        self._work += 6
        return max([self._trusted(move) for move in moves if move == top or move & STAGE == OPENED])

    def lead(self, best: int) -> int:
        """The points by which a root move is ahead of all others, or 0."""
        moves = self.nodes[0][:]
        moves.remove(max(moves))
        return max(0, (best - max(moves)) >> WORTH_SHIFT) if moves else 0

    def threats_after(self, move: int) -> Job[list[int]]:
        """The best untried replies to a root move that threaten a goal."""
        node = self._child(0, move) if move & STAGE == OPENED else self._open(0, self._index(move))
        if self._unlisted[node] == _ALL:
            yield from self._list(node, view_after(self._view, move), 1, WIN)
        return [reply for reply in self.nodes[node] if reply & STAGE == THREATENING]

    def revalue(self, move: int, worth: int | None) -> None:
        """Gives a root move another worth, or with None drops it."""
        moves, index = self.nodes[0], self._index(move)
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
            if abs(worth) < DECIDED:  # first sight is a second opinion, which fades
                worth += _fading(self._expected[node] - worth, self._visits[node]) // 3
            node, index = path.pop()
            move = with_worth(nodes[node][index], -worth)
            nodes[node][index] = move if node else self._bias(move, looked_at=True)

    def _index(self, move: int) -> int:
        return [known & MOVE for known in self.nodes[0]].index(move & MOVE)

    def _child(self, node: int, move: int) -> int:
        return self._keys.index(node << MOVE_BITS | move & MOVE)

    def _worth(self, node: int, ply: int) -> int:
        moves, unlisted = self.nodes[node], self._unlisted[node]
        worth = max(moves) >> WORTH_SHIFT if moves else ply + 2 - WIN
        if worth < -DECIDED and unlisted != _NONE:
            return min(_GLOOM, unlisted >> WORTH_SHIFT)
        return worth + _UNSEEN if unlisted == _ALL and worth < DECIDED - _UNSEEN else worth

    def _trusted(self, move: int) -> int:
        worth = move >> WORTH_SHIFT
        is_whole = move & STAGE == OPENED and self._unlisted[self._child(0, move)] != _ALL
        if is_whole or abs(worth) >= DECIDED or self.depth == 1:
            return move
        return with_worth(move, max(worth - _DOUBT, 1 - DECIDED))

    def _pick(self, node: int) -> tuple[int, int]:
        """The index of the move to follow, and the best worth among the other whole ones."""
        moves, visits = self.nodes[node], self._visits
        urge = len(f"{visits[node] - 1:b}")
        pick, leader = 0, -1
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
                    leader = index if worth > first else leader
                    first, second = max(first, worth), max(second, min(first, worth))
            if worth + bonus > top and worth >= -DECIDED:
                pick, top = index, worth + bonus
        self._work += 6 + len(moves) // 4
        return pick, second if leader == pick else first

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
        """Goes on with a node's listing, up to a move worth `enough`.

        If the node is whole, its moves all lose. The next best then replace all but the slowest.
        """
        known, below = self.nodes[node], self._unlisted[node]
        if below == _ALL:
            kept = [move for move in known if move & STAGE >= FORGOTTEN]
            moves = [move for move in known if move & STAGE < FORGOTTEN]
            keep, threats = (_KEEP, _KEEP_THREATS) if ply else SHORTLIST
        else:
            lost = [move & MOVE for move in known]
            kept, moves, known = sorted(known)[-1:], [], []
            keep, threats = _KEEP_NEXT, 0
        unlisted = _NONE
        for scored in self._lister.groups(view, ply, known, wary=wary):
            if scored is None and ply:  # a goal, which is never followed
                kept, moves = [with_worth(0, WIN - ply - 1)], []
                break
            if scored:
                if not ply:
                    scored = [self._bias(move, looked_at=False) for move in scored]
                    self._work += len(scored) // 2
                if below != _ALL:
                    scored = [move for move in scored if move < below and move & MOVE not in lost]
                moves += scored
                if scored and max(scored) >> WORTH_SHIFT >= enough:
                    unlisted = _ALL
                    break
                if len(moves) > keep + threats + _SPARE:
                    self._trim(moves, keep, threats)
            yield
        self._lister.release()
        self._trim(moves, keep, threats)
        if moves and ply:
            self._lister.remember(moves[0], ply)
        if unlisted == _NONE and len(moves) >= keep:
            unlisted = moves[keep - 1]
        self.nodes[node], self._unlisted[node] = kept + moves, unlisted

    def _trim(self, moves: list[int], keep: int, threats: int) -> None:
        self._work += 2 + len(moves) // 3
        trim(moves, keep, threats)


def _fading(points: int, visits: int) -> int:
    """About `points` over the square root of `visits`. Floats differ between machines."""
    return points * 4 // (3 + visits) if visits < 10 else points * 10 // (24 + visits)
