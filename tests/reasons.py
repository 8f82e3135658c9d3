"""Holds each of the coach's reasons to what its sentence says, with none of the coach's code.

Routes are walked by the plain rules of support.py. Goals and forced wins are the solver's.
"""

from support import is_a_route, plain_ends

from gyges_core.board import NORTH, PASS, scores
from tools.bench.verdicts import quickest_win

NO_REASON = ("looks best", "doubtful")
_TURNS = {"one": 1, "two": 2, "three": 3}


def with_turn(here, side):
    return here if here.turn == side else here.after(PASS)


def stops(side, here):
    """The squares, empty or not, on which a side's move could end a run."""
    here, found = with_turn(here, side), set()
    for start in here.starts():
        cells = [0 if square == start else rings for square, rings in enumerate(here.cells)]
        at = (6 if side == NORTH else -1, 0) if start > 37 else divmod(start, 6)
        found |= set(plain_ends(cells, at, here.rings(start), -1 if side == NORTH else 6))
    return {square for square in found if square < 36}


def lands_on(side, here, square):
    return bool(here.cells[square]) and square in stops(side, here)


def assert_only_in(side, having, lacking, route, rings):
    """In one position the side lands on a piece, or gets to a row, and in the other it does not."""
    end, sign = route[-1], -1 if side == NORTH else 1
    assert end in stops(side, having) and having.cells[end] == rings
    if rings:
        assert not lands_on(side, lacking, end)
    else:
        assert all(square // 6 * sign < end // 6 * sign for square in stops(side, lacking))


def assert_shows_what_it_says(solver, verdict):
    """Every move is legal, every route can be taken, and each is what its caption calls it."""
    for here, shown, caption in verdict.shows:
        if isinstance(shown, list):
            movers = [
                (position, start)
                for position in (here, here.after(PASS))
                for start in position.starts()
                if start == shown[0] or start > 37 and shown[0] >= 36
            ]
            assert any(is_a_route(position, start, shown) for position, start in movers), caption
            a_goal = "threat" in caption or caption == "would score"
            assert (shown[-1] == 37 - here.turn) == a_goal, caption
            continue
        here.check(shown)
        if caption in ("then scores", "they score"):
            assert scores(shown)
        if solver and caption in ("old danger", "if they wait", "they force", "then forces"):
            assert shown in solver.wins(here, 2)
        if solver and caption == "you defend":
            assert shown in solver.safe(here, 1)


def assert_is_true(solver, here, verdict, better=None):
    """`better` is the move that a review would have played."""
    assert_shows_what_it_says(solver, verdict)
    _, move, reason, detail, shows = verdict
    side, after = here.turn, here.after(move)
    routes = [(position, shown) for position, shown, _ in shows if isinstance(shown, list)]
    route = routes[0][1] if routes else None
    if reason in NO_REASON:
        assert not shows
    elif reason == "scores":
        assert move in solver.wins(here, 1)
        assert detail == sum(here.lifted(move.start)[at] > 0 for at in here.route(move)[1:-1])
    elif reason in ("unstoppable", "must open", "two threats"):
        assert move in solver.wins(here, 2) - solver.wins(here, 1)
        assert (reason == "must open") == (not solver.wins(after.after(PASS), 1))
        count = ("must open", "unstoppable", "two threats").index(reason)
        assert len({tuple(route) for _, route in routes}) == count
        assert all(position == after.after(PASS) for position, _ in routes)
    elif reason in _STOPPING:
        assert routes[0][0] == here.after(PASS) and move in solver.safe(here, 2)
        assert _STOPPING[reason](here.cells, after.cells, route[:-1], move)
    elif reason == "forestalls":
        idle = here.after(PASS)
        assert solver.wins(idle, 2) and not solver.wins(idle, 1) and move in solver.safe(here, 2)
    elif reason in ("threatens", "prepares"):
        assert solver.wins(after.after(PASS), 2) and shows[0][0] == after.after(PASS)
        assert bool(solver.wins(after.after(PASS), 1)) == (reason == "threatens")
    elif reason == "opens":
        assert_only_in(side, after, here, route, detail)
    elif reason in ("closes", "removes"):
        assert_only_in(1 - side, here, after, route, detail)
        if reason == "removes":
            went_to = move.end if route[-1] == move.start else move.drop
            assert after.cells[went_to] == detail and not lands_on(1 - side, after, went_to)
    elif reason == "stepping stone":
        assert route[-1] in move[1:] and after.cells[route[-1]] == detail
        assert lands_on(side, after, route[-1]) and not lands_on(1 - side, after, route[-1])
    elif reason in ("hopeless", "no defence"):
        assert not solver.safe(here, 2) and bool(solver.safe(here, 1)) == (reason == "hopeless")
    elif reason.startswith("missed"):
        turns = _TURNS[reason.split()[1]]
        assert quickest_win(solver, here) == turns and move not in solver.wins(here, turns)
    elif reason == "allowed more":  # which is beyond the solver, but for the game's own reply
        assert solver.safe(here, 2) and not solver.wins(after, 2) and shows[0][0] == after
    elif reason.startswith("allowed"):
        turns = _TURNS[reason.split()[1]]
        assert solver.safe(here, 2) and quickest_win(solver, after) == turns
        assert shows[0][0] == after and shows[0][1] in solver.wins(after, turns)
    elif reason in ("gives", "leaves"):
        assert_only_in(1 - side, after, here.after(better), route, detail)
        if reason == "gives":
            assert_only_in(1 - side, after, here, route, detail)
    elif reason == "gives up":
        assert_only_in(side, here, after, route, detail)
    else:
        _assert_allows(solver, after, verdict, route)


def _assert_allows(solver, after, verdict, route):
    (reply,) = [shown for _, shown, caption in verdict.shows if caption == "they played"]
    then = after.after(reply)
    if verdict.reason == "allows threat":
        assert solver.wins(then.after(PASS), 1)
    elif verdict.reason == "allows route":
        assert_only_in(after.turn, then, after, route, verdict.detail)
    else:
        assert verdict.reason == "allows closing"
        assert_only_in(then.turn, after, then, route, verdict.detail)


# From the cells before and after the move, and the squares of the threat.
_STOPPING = {
    "lifts": lambda old, new, line, move: move.start in line,
    "drop blocks": lambda old, new, line, move: move.drop in line and not old[move.drop],
    "blocks": lambda old, new, line, move: move.end in line and not old[move.end],
    "replaces": lambda old, new, line, move: move.end in line and old[move.end] != new[move.end],
    "new shore": lambda old, new, line, move: all(old[at] == new[at] for at in line),
}
