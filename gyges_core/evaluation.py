"""The worth of a group of moves to the side that makes them, in hundredths of a log-odds.

A position is a sum of weights: for each piece, by its rings and square, one for standing there and
one each if the mover reaches it, if the opponent does, and if both do; then the two shores, and a
threat. tools/fit.py fits them.
"""

from .board import NORTH_HOME, SOUTH_HOME
from .lanes import NOWHERE, Lanes

# Where each table begins among the weights. The first four take rings * 36 + square.
STANDING = -36
MY_REACH = STANDING + 108
THEIR_REACH = MY_REACH + 108
BOTH_REACH = THEIR_REACH + 108
MY_SHORE_ROW = 432  # + row
THEIR_SHORE_ROW = MY_SHORE_ROW + 6
MY_SHORE_PIECE = THEIR_SHORE_ROW + 5  # + rings
THEIR_SHORE_PIECE = MY_SHORE_PIECE + 3
THREAT = THEIR_SHORE_PIECE + 4
TEMPO = THREAT + 1
WEIGHT_COUNT = TEMPO + 1

# A scored move is one small int: score << SCORE_SHIFT | THREATENS | the packed move.
THREATENS = 1 << 18
SCORE_SHIFT = 19

_ZEROS = [0] * 37


def _shores(lanes: Lanes, guest: int, weights: "list[int]") -> "list[int]":
    """The worth of the two shores, for the guest in each row."""
    view, pieces = lanes.view, lanes.pieces
    first, last = (pieces[0] // 6, pieces[-1] // 6) if pieces else (6, -1)
    mine, theirs = weights[MY_SHORE_ROW + first], weights[THEIR_SHORE_ROW + last]
    for square in pieces:
        row = square // 6
        if row == first:
            mine += weights[MY_SHORE_PIECE + view[square]]
        if row == last:
            theirs += weights[THEIR_SHORE_PIECE + view[square]]
    worth = [mine + theirs] * 6
    for row in range(first + 1 if pieces else 6):
        alone = weights[MY_SHORE_ROW + row] - mine if row < first else 0
        worth[row] += alone + weights[MY_SHORE_PIECE + guest]
    for row in range(last if pieces else 0, 6):
        alone = weights[THEIR_SHORE_ROW + row] - theirs if row > last else 0
        worth[row] += alone + weights[THEIR_SHORE_PIECE + guest]
    return worth


def score_group(
    lanes: Lanes, guest: int, live: int, code: int, weights: "list[int]", wary: bool = True
) -> "list[int]":
    """Scores putting a piece of `guest` rings in each `live` lane.

    `code` is the packed move less that square, which is its drop or else its end. If `wary`, the
    moves that seem to let the opponent score are left out.
    """
    edges, landed = lanes.sources(False, live)
    theirs, their_guest = lanes.flood(edges, landed, live, guest, SOUTH_HOME if wary else NOWHERE)
    lanes.work += 3
    if wary:
        live &= ~theirs[SOUTH_HOME]
        if not live:
            return []
    edges, landed = lanes.sources(True, live)
    mine, my_guest = lanes.flood(edges, landed, live, guest, NOWHERE)

    # Most pieces are reached in all lanes or none, and pieces of one chain in the same lanes.
    view = lanes.view
    common = weights[TEMPO]
    partial: dict[int, int] = {}
    for square in lanes.pieces:
        index = view[square] * 36 + square
        common += weights[STANDING + index]
        a, b = mine[square], theirs[square] & live
        for some, table in ((a, MY_REACH), (b, THEIR_REACH), (a & b, BOTH_REACH)):
            if some == live:
                common += weights[table + index]
            elif some:
                partial[some] = partial.get(some, 0) + weights[table + index]

    extra = _ZEROS[:]  # by lane % 37, which differs for each of 36 bits
    work = 14
    for some, weight in partial.items():
        if some > live ^ some:  # probably most lanes: give it to all, and take it from the others
            common += weight
            some, weight = live ^ some, -weight
        while some:
            lane = some & -some
            extra[lane % 37] += weight
            some ^= lane
        work += 1

    shores = _shores(lanes, guest, weights)
    bit, threats = lanes.bit, mine[NORTH_HOME]
    shift = 6 if code & 63 else 0
    guest *= 36
    scored = []
    for square in lanes.empty:
        lane = bit[square]
        if lane & live:
            index = guest + square
            score = common + extra[lane % 37] + shores[square // 6] + weights[STANDING + index]
            if lane & my_guest:
                score += weights[MY_REACH + index]
            if lane & their_guest:
                score += weights[THEIR_REACH + index]
                if lane & my_guest:
                    score += weights[BOTH_REACH + index]
            if lane & threats:
                score = (score + weights[THREAT]) << SCORE_SHIFT | THREATENS
            else:
                score <<= SCORE_SHIFT
            scored.append(score | code | square << shift)
    lanes.work += work + len(scored) // 2
    return scored
