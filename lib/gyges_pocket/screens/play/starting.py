"""Makes a new match: from the choices of the new game menu, or as a rematch."""

from gyges_core.board import THREE_GOALS
from gyges_core.chance import Chance
from gyges_core.placement import Placement
from gyges_core.position import Position
from gyges_core.rating import tenths_for
from gyges_core.setups import PRESETS, opening, random_row, three_goals_opening
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import ALTERNATING, IN_TURN, OPPONENT_GAME, RANDOM, STUDY, Match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.text.names import LEVEL_NAMES

from . import tutor

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.storage.saves import Saves

# Each is saved by its place in its list.
RULE_NAMES = ("Full", "Beginner", "Full, 3 goals", "Beginner, 3 goals")
OPPONENTS = [f"{index + 1} {name}" for index, name in enumerate(LEVEL_NAMES)]
OPPONENTS += ["A friend", "Even match"]
FRIEND, EVEN = len(LEVEL_NAMES), len(LEVEL_NAMES) + 1
CLOCKS = ((0, 0), (3, 5), (5, 10), (10, 10), (20, 30))  # minutes, and seconds for each move
WARNED = ("Nobody", "South", "North", "Both")


def level_of(saves: "Saves", opponent: int) -> int:
    """In tenths, for a place in OPPONENTS."""
    if opponent != EVEN:
        return 0 if opponent == FRIEND else 10 * (opponent + 1)
    return tenths_for(Progress(saves).ratings()[-1])


def help_given(saves: "Saves", level: int, even: bool) -> str:
    """What would keep a game from being rated, if anything."""
    if saves.get(names.WARNINGS):
        return "warnings"
    return "coached" if tutor.would_help(saves, level, even) else ""


def new_match(saves: "Saves", chosen: "Callable[[int], int]", seed: int) -> Match:
    """`chosen` gives the value of each setting."""
    rules, first, opponent = chosen(names.RULES), chosen(names.FIRST), chosen(names.OPPONENT)
    if rules & THREE_GOALS:
        start = three_goals_opening(first, rules)
    else:
        south, north = PRESETS[chosen(names.SOUTH_ROW)], PRESETS[chosen(names.NORTH_ROW)]
        start = opening(south[1], north[1], first, rules)
    match = _set_up(
        saves, start, level_of(saves, opponent), opponent == EVEN, chosen(names.SETUP), seed
    )
    if opponent == FRIEND:
        match.warned = chosen(names.HANDICAP)
        match.set_clock(*CLOCKS[chosen(names.CLOCK)])
    return match


def rematch(saves: "Saves", last: Match, seed: int, even: bool = False) -> Match:
    """The same again, with the other side to start. A study starts just as it did."""
    start = last.opening
    if last.kind == STUDY:
        return Match(start, last.level, STUDY)
    even = even or last.even
    start = Position(start.cells, 1 - start.turn, start.rules, start.homes, start.goals)
    match = _set_up(
        saves, start, level_of(saves, EVEN) if even else last.level, even, last.setup, seed
    )
    match.warned = last.warned
    match.set_clock(last.minutes, last.increment)
    return match


def _set_up(
    saves: "Saves", start: Position, level: int, even: bool, setup: int, seed: int
) -> Match:
    first, rules, placement = start.turn, start.rules, None
    if rules & THREE_GOALS:
        pass  # it has no rows
    elif setup == RANDOM:
        chance = Chance(seed)
        start = opening(random_row(chance), random_row(chance), first, rules)
    elif setup in (IN_TURN, ALTERNATING):
        placement = Placement(first, setup == ALTERNATING, rules)
        start = placement.position()
    match = Match(start, level, None, setup)
    match.placement, match.even = placement, even
    match.helped = match.kind == OPPONENT_GAME and bool(help_given(saves, level, even))
    return match
