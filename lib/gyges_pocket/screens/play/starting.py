"""Makes a new match, from the remembered options or as a rematch, and begins it."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SOUTH, SQUARES, THREE_GOALS, GygesError
from gyges_core.coach.rating import tenths_for
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening, random_row, three_goals_opening
from gyges_pocket import screens
from gyges_pocket.screens.menu import Item, Question
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.library import coach_for
from gyges_pocket.storage.match import ALTERNATING, IN_TURN, OPPONENT_GAME, RANDOM, STUDY, Match
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.names import FRIEND, RIVAL
from gyges_pocket.words import words

from .resuming import enter, given_up, go_back, is_at_stake

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.saves import Saves


CLOCKS = ((0, 0), (3, 5), (5, 10), (10, 10), (20, 30))  # minutes, and seconds for each move

_KINDS = const(("unfinished.opponent", "unfinished.friends", "unfinished.study"))


class Unfinished(Question):
    """A new game would take the place of one that is under way."""

    def __init__(self, app: App, match: Match, *, new_series: bool) -> None:
        entry = names.IN_PROGRESS + match.kind
        answers = (
            Item(words("unfinished.go_back"), lambda: go_back(app, entry)),
            Item(words("unfinished.start"), lambda: _start(app, match, new_series=new_series)),
        )
        text = "unfinished.rated" if is_at_stake(app.saves, entry) else _KINDS[match.kind]
        super().__init__(app, words("unfinished.title"), words(text), answers)


def begin(app: App, match: Match, *, new_series: bool = False) -> None:
    """Asks first if it would take another's place."""
    entry = names.IN_PROGRESS + match.kind
    if entry in app.saves.in_progress() and (match.kind == STUDY or _has_begun(app.saves, entry)):
        app.open(screens.Unfinished, match, new_series=new_series)
    else:
        _start(app, match, new_series=new_series)


def _start(app: App, match: Match, *, new_series: bool) -> None:
    app.show_wait()
    last = given_up(app.saves, names.IN_PROGRESS + match.kind)
    if last:
        library.shelve(app.saves, last, Progress(app.saves).count(last))
    library.begin(app.saves, match)
    if new_series:
        Progress(app.saves).new_series()
    enter(app, match)


def _has_begun(saves: Saves, entry: int) -> bool:
    try:
        match = open_match(saves, entry, moves=False)
    except GygesError:
        return True
    return bool(match.placed or match.game.earlier or match.staked)


def level_of(saves: Saves, opponent: int) -> int:
    """In tenths, for a place in OPPONENTS."""
    if opponent != RIVAL:
        return 0 if opponent == FRIEND else 10 * (opponent + 1)
    return tenths_for(Progress(saves).ratings()[-1])


def play_against(app: App, opponent: int, rules: int | None = None) -> None:
    """Begins a game against one of the ladder's opponents, which is remembered."""
    app.saves.set(names.WELCOMED, 1)
    app.saves.set(names.OPPONENT, opponent)
    begin(app, new_match(app.saves, opponent, app.device.entropy(), rules=rules))


def new_match(
    saves: Saves, opponent: int, seed: int, games: int = 0, rules: int | None = None
) -> Match:
    """The sides take turns to start, so in a series it matters how many `games` went before."""
    rules = saves.get(names.RULES) if rules is None else rules
    first = (saves.get(names.FIRST) + games) % 2
    if rules & THREE_GOALS:
        start = three_goals_opening(first, rules)
    else:
        south, north = PRESETS[saves.get(names.SOUTH_ROW)], PRESETS[saves.get(names.NORTH_ROW)]
        start = opening(south[1], north[1], first, rules)
    level = level_of(saves, opponent)
    match = _set_up(saves, start, level, saves.get(names.SETUP), seed, even=opponent == RIVAL)
    if opponent == FRIEND:
        match.warned = saves.get(names.HANDICAP)
        match.emblems = [saves.get(names.SOUTH_EMBLEM), saves.get(names.NORTH_EMBLEM)]
        _set_clock(saves, match, *CLOCKS[saves.get(names.CLOCK)])
    return match


def rematch(saves: Saves, last: Match, seed: int) -> Match:
    """The same again, with the other side to start. A study starts just as it did."""
    start = last.opening
    if last.kind == STUDY:
        return Match(start, last.level, STUDY)
    start = Position(start.cells, 1 - start.turn, start.rules, start.homes, start.goals)
    level = level_of(saves, RIVAL) if last.even else last.level
    match = _set_up(saves, start, level, last.setup, seed, even=last.even)
    match.warned, match.emblems = last.warned, last.emblems
    _set_clock(saves, match, last.minutes, last.increment)
    return match


def _set_clock(saves: Saves, match: Match, minutes: int, increment: int) -> None:
    match.set_clock(minutes, increment)
    for side in (SOUTH, NORTH):
        if saves.get(names.HALF_TIME) == 1 + side:
            match.left[side] //= 2


def _set_up(
    saves: Saves, start: Position, level: int, setup: int, seed: int, *, even: bool
) -> Match:
    first, rules, placed = start.turn, start.rules, None
    if rules & THREE_GOALS:
        pass  # it has no rows
    elif setup == RANDOM:
        from gyges_core.engine.chance import Chance

        chance = Chance(seed)
        start = opening(random_row(chance), random_row(chance), first, rules)
    elif setup in (IN_TURN, ALTERNATING):
        start, placed = Position(bytes(SQUARES), first, rules), b""
    match = Match(start, level, None, setup)
    match.placed, match.even = placed, even
    match.helped = match.kind == OPPONENT_GAME and bool(coach_for(saves, match, SOUTH))
    return match
