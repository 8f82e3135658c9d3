"""Takes a proofreader to every place that has words, in each state that changes them.

Most screens are opened directly, since a game would take hours to reach all that they can say.
"""

from array import array
from collections.abc import Callable
from itertools import product
from typing import Any, Concatenate, ParamSpec
from unittest.mock import patch

from gyges_core.board import BEGINNER, FULL, NORTH, SOUTH, THREE_GOALS, Move
from gyges_core.coach.facts import DOUBTFUL, MISSED_WIN, MISTAKE, Option, Review
from gyges_core.game import Game
from gyges_core.position import Position
from gyges_core.reading import parse_board, parse_move
from gyges_core.setups import opening, three_goals_opening
from gyges_desktop.languages import catalogue
from gyges_pocket import screens
from gyges_pocket.app import App
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.screen import Screen, State
from gyges_pocket.screens.learn.course import each_lesson, position_of
from gyges_pocket.screens.learn.trainer import WRONG_MOVE
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.names import EMBLEM_NAMES, OPPONENTS
from gyges_pocket.ui.scene import Scene
from gyges_pocket.words import words

from .longest import FRIENDS
from .proofreader import Proofreader

P = ParamSpec("P")
Opener = Callable[Concatenate[App, P], Screen]

_START = opening("321123", "321123")
_WON = Position(parse_board("....../..2.../....../..2.../....../......"))

# The keys of what stands with a board: by itself, or over the player's rating.
_CAPTIONS = (
    *("play.", "placing.", "editor.", "fault.", "route.", "coach.", "hint.", "reason.", "shown."),
    *("review.before", "review.turned", "review.answer", "study.prompt"),
    *("first.", "retry.", "task.", "own.", "aim."),
)
_OVER_THE_RATING = ("attempt.", "puzzle_help.this", "puzzle_help.to_", "puzzle_help.that")
_NOTICES = {
    "teach.none_heard": "teach.title",
    "newer_save.text": "newer_save.title",
    "fresh_start.text": "fresh_start.title",
    "puzzles.no_more": "puzzles.own",
    "language.no_font": "language.chinese",
}
_KEYS_OF_B = ("back", "menu", "help", "show", "undo", "done")


def _keys(reader: Proofreader, *beginnings: str) -> list[str]:
    return [key for key in catalogue.sentences(reader.language) if key.startswith(beginnings)]


def _said(key: str) -> str:
    """The proofreader fills its places."""
    places = catalogue.places_in("".join(catalogue.sentences("en")[key]))
    return words(key, **dict.fromkeys(places | {"n"}, ""))


def _open(reader: Proofreader, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> Any:
    app: App = reader.app
    app.switch(screen, *args, **kwargs)
    reader.run(20)
    return reader.screen


def _menu(reader: Proofreader, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> None:
    _open(reader, screen, *args, **kwargs)
    _each_line(reader)


def _each_line(reader: Proofreader) -> None:
    """Of the open menu: lit, and with each of its values."""
    menu = reader.screen
    for index, item in enumerate(menu.items):
        menu.index, first = index, getattr(item, "value", 0)
        for value in range(len(getattr(item, "names", " "))):
            item.value = value
            reader.read(reader.screen_name)
        item.value = first
    menu.index = 0


def _pages(reader: Proofreader, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> None:
    opened = _open(reader, screen, *args, **kwargs)
    while reader.screen is opened:
        reader.read(reader.screen_name)
        reader.press("A", 10)


def _still(reader: Proofreader, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> Any:
    """Opens a screen, and keeps its task from running."""
    with patch.object(Screen, "start"):
        return _open(reader, screen, *args, **kwargs)


def _match(level: int = 0, emblems: tuple[int, int] = (0, 0), start: Position = _START) -> Match:
    match = Match(start, level)
    match.emblems = list(emblems)
    return match


def _ended(match: Match, how: str) -> Match:
    game = match.game
    if how == "goal":
        game.push(parse_move(game.position, "33-N"))
    elif how == "repetition":
        while game.outcome() is None:
            game.push(parse_move(game.position, ("11-12", "66-65", "12-11", "65-66")[game.ply % 4]))
    elif how == "agreement":
        game.agree_draw()
    else:
        (game.lose_on_time if how == "time" else game.resign)(SOUTH if how == "lost" else NORTH)
    return match


def _shelved(reader: Proofreader, match: Match) -> Match:
    saves = reader.app.saves
    library.shelve(saves, match, Progress(saves).count(match))
    return match


def _widest_friends(reader: Proofreader) -> tuple[int, int]:
    widths = {n: reader.app.canvas.width_of(words(key)) for n, key in enumerate(EMBLEM_NAMES) if n}
    south, north = sorted(widths, key=widths.__getitem__)[-2:]
    return south, north


def menus(reader: Proofreader) -> None:
    saves = reader.app.saves
    _menu(reader, screens.Title)
    _pages(reader, screens.Rating)
    for languages in (("en", reader.language), ()):  # as on a plain copy, and with all
        reader.circuit.languages = languages
        _menu(reader, screens.Language)
    library.save(saves, _match(10))
    for screen in (screens.Title, screens.More, screens.Lessons, screens.Settings):
        _menu(reader, screen)
    reader.app.device.buttons.is_five_way = True
    _menu(reader, screens.Title)
    del reader.app.device.buttons.is_five_way
    _menu(reader, screens.Settings, _match())
    _menu(reader, screens.Options)
    _menu(reader, screens.Options, tuple(words(EMBLEM_NAMES[n]) for n in _widest_friends(reader)))
    _menu(reader, screens.Welcome, 0)
    for stage in ("basics", "rules", "tactics"):
        _menu(reader, screens.Milestone, stage, 0)
    _menu(reader, screens.EditorMenu, Position(_START.cells, SOUTH, THREE_GOALS), State())
    saves.set(names.CLOCK, 1)
    saves.put_table(names.SERIES, (20, 20, 0))
    _menu(reader, screens.Friends)
    saves.put_table(names.SERIES, ())
    _menu(reader, screens.Friends)


def ladder(reader: Proofreader) -> None:
    saves = reader.app.saves
    for results, rules in (((), FULL), ((1,) * 21, 3)):
        saves.put_table(names.RATING, results[:2])
        saves.put_table(names.RESULTS, results)
        saves.set(names.RULES, rules)
        _open(reader, screens.Ladder)
        for _ in range(7):
            _each_line(reader)
            reader.press("RIGHT", 10)
    for games in (1, 20):
        saves.put_table(names.RATING, (900, 2000, 1500, games))
        _pages(reader, screens.Rating)
    saves.put_table(names.RESULTS, ())
    saves.set(names.RULES, FULL)


def questions(reader: Proofreader) -> None:
    for match in (_match(40), _match(), Match(_START, 0, STUDY)):
        for move in ("13-23", "63-53", "14-24"):
            match.game.push(parse_move(match.game.position, move))
        match.game.seek(2)
        library.save(reader.app.saves, match)
        _menu(reader, screens.Unfinished, match, new_series=False)
        _menu(reader, screens.Pause, match, State())
        _menu(reader, screens.Leaving, match)
    _menu(reader, screens.Deletion, names.IN_PROGRESS)
    library.save(reader.app.saves, _match(40))
    _menu(reader, screens.Unfinished, _match(40), new_series=False)
    _menu(reader, screens.GameMenu, names.IN_PROGRESS, _match(40))
    for is_damaged in (False, True):
        _menu(reader, screens.Deletion, 0, is_damaged=is_damaged)
    _menu(reader, screens.Variation, _match(), Review(_match().game), 0)


def endings(reader: Proofreader) -> None:
    """Each on its last board, its card, and its review's summary; and then in the list."""
    saves, friends = reader.app.saves, _widest_friends(reader)
    repeating = Position(parse_board(".....1/....../....../....../....../1....."))
    helped, coached = _match(50), _match(50)
    helped.helped = helped.staked = coached.helped = True
    saves.set(names.SERIES_LENGTH, 1)
    saves.put_table(names.LESSONS, (0b11111,))
    for match in (
        _ended(_match(20, start=_WON), "goal"),
        _ended(_match(60), "lost"),
        _ended(_match(10, start=Position(_START.cells, SOUTH, BEGINNER)), "lost"),
        _ended(_match(60, start=repeating), "repetition"),
        _ended(helped, "won"),
        _ended(coached, "won"),
        _ended(Match(_START, 10, STUDY), "won"),
        _ended(_match(0, friends), "agreement"),
        _ended(_match(0, friends), "time"),
        _ended(_match(0, friends), "won"),
        _ended(_match(0, friends, _WON), "goal"),
    ):
        _open(reader, screens.Ending, match)
        reader.settle()
        reader.read("the last board")
        _menu(reader, screens.Result, match)
        _still(reader, screens.Reviewing, match, 0)
        reader.read("Reviewing")
    saves.journal.put([(names.FINISHED + names.SHELF - 1, [b"damaged"])])
    library.save(saves, _match(0, friends))
    _menu(reader, screens.Games)
    saves.drop(names.FINISHED + names.SHELF - 1)


def reviews(reader: Proofreader) -> None:
    match = _match(0, _widest_friends(reader))
    for move in ("13-23", "63-53", "14-24", "64-54"):
        match.game.push(parse_move(match.game.position, move))
    summary = _still(reader, screens.Reviewing, match, 0)
    review, marks = summary.review, {0: MISTAKE, 1: MISSED_WIN, 2: DOUBTFUL, 3: MISTAKE}
    review.standings = array("b", [0, 20, -40, 100, 100])
    for review.marks, review.progress, summary.state.hurried, review.turning_point in product(
        ({}, marks), (50, 100), (True, False), (None, 3)
    ):
        reader.read("Reviewing")
    _open(reader, screens.Browsing, match, review, list(marks), 0)
    for _ in range(5):
        reader.read("Browsing")
        reader.press("RIGHT", 10)
    _still(reader, screens.Seeking)
    reader.read("Seeking")
    _still(reader, screens.Restoring, "")
    reader.read("Restoring")


def studies(reader: Proofreader) -> None:
    """With a move that is too long to be written in full."""
    cells = parse_board("..3.../...2../.21.3./.1.1../.2.12./3..3..")
    for rules, turns, standing in (
        (FULL, 0, 0),
        (FULL, 0, 50),
        (FULL, 3, 100),
        (THREE_GOALS, 3, 50),
    ):
        position = Position(cells, SOUTH, rules)
        move = max(position.legal_moves(), key=lambda move: len(position.route(move)))
        study = _still(reader, screens.Study, Game(position))
        study.state.options = [Option(move, turns, standing)]
        for _ in range(2):
            reader.press("DOWN", 50)
            reader.read("Study")


def puzzles(reader: Proofreader) -> None:
    with patch.object(Mistakes, "unsolved", return_value=[None]):
        _menu(reader, screens.Puzzles)
    reader.app.saves.set(names.TAUGHT_LANDINGS, 1)
    reader.app.saves.set(names.PUZZLE_KIND, 1)
    _open(reader, screens.Puzzles)
    reader.press("A")
    reader.take(reader.position.starts()[0])
    reader.read("Puzzle")
    state, costs = reader.screen.state, (reader.screen.cost(WRONG_MOVE),) * 2
    for state.hinted in ((), (0,)):
        _menu(reader, screens.Help, state, costs, can_hint=True)


def boards(reader: Proofreader) -> None:
    """What stands beside a board, with and without text."""
    screen = _open(reader, screens.Editor)
    screen.say("")
    for key in _keys(reader, "heading.") + [key for key in OPPONENTS if key != "name.friend"]:
        screen.head = words(key)
        reader.read("a name")
    for key in _keys(reader, "on_press."):
        screen.on_a, screen.on_b = key, key if key.partition(".")[2] in _KEYS_OF_B else ""
        reader.read("a button")
    screen.scene = Scene(three_goals_opening())
    reader.read("a score")
    for emblem, start, minutes in product(
        range(len(FRIENDS) - 1), (_START, screen.scene.position), (9, 20)
    ):
        match = _match(0, (emblem, emblem), start)
        match.set_clock(minutes, 0)
        play = _open(reader, screens.Play, match)
        for text in ("", words("play.scored"), words("coach.stop_threat")):
            play.say(text, "on_press.lift")
            reader.read("a clock")
        if start == _START and minutes == 9:
            play.scene = play.scene.after(start, Move(2, 3, 20), (2, 3))
            play.say("")
            reader.read("the last move")
            _open(reader, screens.Handover, match)
            reader.read("Handover")


def captions(reader: Proofreader) -> None:
    screen = _open(reader, screens.Editor)
    screen.scene, screen.head = Scene(_START), words("name.you")
    for key in _keys(reader, *_CAPTIONS):
        screen.say(_said(key), "on_press.next")
        reader.read(key)
    for key in _keys(reader, *_OVER_THE_RATING):
        for rating in ("rating.changed", "rating.stays"):
            screen.say(
                "* " * (key == "attempt.right") + _said(key) + "\n" + _said(rating), "on_press.next"
            )
            reader.read(key)
    screen.say("* " + _said("aim.better_row"), "on_press.next")
    reader.read("aim.better_row")
    for lesson in each_lesson():
        screen.scene = Scene(position_of(lesson))
        for key in _keys(reader, f"lesson.{lesson['name']}.")[1:]:
            screen.say(words(key), "on_press.next")
            reader.read(key)


def pages(reader: Proofreader) -> None:
    _pages(reader, screens.Rules)
    _pages(reader, screens.About)
    for key, title in _NOTICES.items():
        _pages(reader, screens.Notice, words(title), words(key))
    for key in _keys(reader, "toml.", "teach.overruled"):
        _pages(reader, screens.Notice, "settings.toml", _said(key))


def wiring(reader: Proofreader) -> None:
    device = reader.app.device
    device.named.pop("PRESSED", None)  # as if it were not ready-made
    pins, device.firmware.gc.mem_free = dict(device.pins), lambda: 400_000
    for device.buttons.to_3v3, panel in ((0, 0), (1, 1), (63, 1)):
        device.named.update(DISPLAY=panel, ROTATION=panel)
        test = _open(reader, screens.SelfTest)
        device.pins.update(dict.fromkeys(BUTTON_NAMES, 28))
        del device.pins["B"]
        test.state.seen = tuple(range(6))
        for _ in range(7):
            reader.read("SelfTest")
            test._began -= 2000
        test._will_learn = True
        reader.read("SelfTest")
        device.pins.update(pins)
    device.buttons.to_3v3 = 0
    picture = _open(reader, screens.Picture)
    for picture._refusal in ("", "picture.is_set", "picture.no_driver"):
        reader.read("Picture")
        picture._trial = {"ROTATION": 1}
    picture.press(BUTTON_NAMES.index("A"))
    for direction in range(4):
        picture._wanted = [direction]
        reader.read("Picture")
    picture._trial = {}
    device.named.clear()
    learner = _open(reader, screens.Teaching, {})._learner
    for count in range(len(BUTTON_NAMES)):
        learner.pins, learner.again = [28] * count, count - 1 if count else None
        reader.read("Teaching")


def crash(reader: Proofreader) -> None:
    library.save(reader.app.saves, _match(10))
    _open(reader, screens.Title).items = None
    reader.press("A")
    reader.read("the crash screen")
    reader.restart()


VISITS: list[Callable[[Proofreader], None]] = [
    *(menus, ladder, questions, endings, reviews, studies, puzzles),
    *(boards, captions, pages, wiring, crash),
]
WITH_PLURALS = (endings, reviews, captions, pages)
