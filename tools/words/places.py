"""Takes a proofreader to every place that has words, in each state that changes them.

Most screens are opened directly, since a game would take hours to reach all that they can say.
"""

from collections.abc import Callable
from itertools import product
from typing import Any

from gyges_core.board import FULL, NORTH, SOUTH, THREE_GOALS
from gyges_core.coach.facts import MISSED_WIN, MISTAKE, TURNING_POINT
from gyges_core.position import Position
from gyges_core.reading import parse_board, parse_move
from gyges_core.setups import opening, three_goals_opening
from gyges_desktop.languages import catalogue
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.screens.learn.course import each_lesson, position_of
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.names import EMBLEM_NAMES, OPPONENTS
from gyges_pocket.ui.scene import Scene
from gyges_pocket.words import words

from .longest import FRIENDS
from .proofreader import Proofreader

_START = opening("321123", "321123")
_WON = Position(parse_board("....../..2.../....../..2.../....../......"))

# The keys of what stands under a board: in two lines, or in one over the player's rating.
_CAPTIONS = (
    *("play.", "placing.", "editor.", "fault.", "route.", "coach.", "reason.", "shown."),
    *("review.before", "review.answer", "retry.", "task.", "own.", "aim."),
)
_OVER_THE_RATING = ("attempt.", "puzzle_help.this", "puzzle_help.to_", "puzzle_help.that")
_NOTICES = {
    "teach.none_heard": "teach.title",
    "record.text": "record.title",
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


def _open(reader: Proofreader, name: str, *arguments: object, over: bool = False) -> Any:
    (reader.app.open if over else reader.app.switch)(name, *arguments)
    reader.run(20)
    return reader.screen


def _menu(reader: Proofreader, name: str = "", *arguments: object, over: bool = False) -> Any:
    """Every line, lit and with each of its values."""
    menu = _open(reader, name, *arguments, over=over) if name else reader.screen
    for index, item in enumerate(menu.items):
        menu.index, first = index, getattr(item, "value", 0)
        for value in range(len(getattr(item, "names", " "))):
            item.value = value
            reader.read(reader.screen_name)
        item.value = first
    menu.index = 0
    return menu


def _pages(reader: Proofreader, name: str, *arguments: object) -> None:
    screen = _open(reader, name, *arguments)
    while reader.screen is screen:
        reader.read(reader.screen_name)
        reader.press("A", 10)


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
    _menu(reader, "title.Title")
    _pages(reader, "library.standing.Rating")
    for languages in (("en", reader.language), ()):  # as on a plain copy, and with all
        reader.circuit.languages = languages
        _menu(reader, "setup.language.Language")
    library.save(saves, _match(10))
    for name in ("title.Title", "title.More", "learn.lessons.Lessons", "setup.settings.Settings"):
        _menu(reader, name)
    reader.app.device.buttons.is_five_way = True
    _menu(reader, "title.Title")
    del reader.app.device.buttons.is_five_way
    _menu(reader, "setup.settings.Settings", _match())
    _menu(reader, "play.options.Options")
    _menu(
        reader, "play.options.Options", *(words(EMBLEM_NAMES[n]) for n in _widest_friends(reader))
    )
    _menu(reader, "play.ladder.Welcome", 0)
    for skipped in (0, 1):
        _menu(reader, "learn.finale.Finale", skipped)
    editor = _open(reader, "setup.editor.Editor")
    editor.rules.value = THREE_GOALS
    _menu(reader, "setup.editor.EditorMenu", editor, over=True)
    saves.set(names.CLOCK, 1)
    saves.put_table(names.SERIES, (20, 20, 0))
    _menu(reader, "play.friends.Friends")
    saves.put_table(names.SERIES, ())
    _menu(reader, "play.friends.Friends")


def ladder(reader: Proofreader) -> None:
    saves = reader.app.saves
    for results, rules in (((), FULL), ((1,) * 21, 3)):
        saves.put_table(names.RESULTS, results)
        saves.set(names.RULES, rules)
        _open(reader, "play.ladder.Ladder")
        for _ in range(7):
            _menu(reader)
            reader.press("RIGHT", 10)
    for games in (1, 20):
        saves.put_table(names.RATING, (900, 2000, 1500, games))
        _pages(reader, "library.standing.Rating")
    saves.put_table(names.RESULTS, ())
    saves.set(names.RULES, FULL)


def questions(reader: Proofreader) -> None:
    for match in (_match(40), _match(), Match(_START, 0, STUDY)):
        for move in ("13-23", "63-53", "14-24"):
            match.game.push(parse_move(match.game.position, move))
        match.game.seek(2)
        library.save(reader.app.saves, match)
        _menu(reader, "begin.begin", match)
        play = _open(reader, "play.playing.Play", match)
        reader.settle()
        _menu(reader, "play.pause.Pause", play, over=True)
        reader.choose("Leave or resign")
        _menu(reader)
    _menu(reader, "library.games.GameMenu", names.IN_PROGRESS, _match(40))
    reader.choose("Delete")
    _menu(reader)
    _menu(reader, "notice.Deletion", 0, "damaged.title", "damaged.text")
    _menu(reader, "library.variation.Variation", _match())


def endings(reader: Proofreader) -> None:
    """Each on its last board, its card, and its review's summary; and then in the list."""
    saves, friends = reader.app.saves, _widest_friends(reader)
    repeating = Position(parse_board(".....1/....../....../....../....../1....."))
    helped, coached = _match(50), _match(50)
    helped.helped = helped.staked = coached.helped = True
    saves.set(names.SERIES_LENGTH, 1)
    for match in (
        _ended(_match(20, start=_WON), "goal"),
        _ended(_match(60), "lost"),
        _ended(_match(60, start=repeating), "repetition"),
        _ended(helped, "won"),
        _ended(coached, "won"),
        _ended(Match(_START, 10, STUDY), "won"),
        _ended(_match(0, friends), "agreement"),
        _ended(_match(0, friends), "time"),
        _ended(_match(0, friends), "won"),
        _ended(_match(0, friends, _WON), "goal"),
    ):
        _open(reader, "play.playing.Play", match)
        reader.settle()
        reader.read("the last board")
        _menu(reader, "play.result.Result", match)
        _open(reader, "library.reviewing.Reviewing", match, 0)
        reader.read("Reviewing")
    saves.journal.put([(names.FINISHED + names.SHELF - 1, [b"damaged"])])
    library.save(saves, _match(0, friends))
    _menu(reader, "library.games.Games")
    saves.drop(names.FINISHED + names.SHELF - 1)


def reviews(reader: Proofreader) -> None:
    match = _match(0, _widest_friends(reader))
    for move in ("13-23", "63-53", "14-24"):
        match.game.push(parse_move(match.game.position, move))
    summary = _open(reader, "library.reviewing.Reviewing", match, 0)
    reader.settle()
    review, marks = summary.review, {0: MISTAKE, 1: MISSED_WIN, 2: TURNING_POINT}
    for review.marks, review.progress, summary.wanted in product(({}, marks), (50, 100), (1, 0)):
        reader.read("Reviewing")
    _open(reader, "library.browsing.Browsing", summary, 0, over=True)
    for _ in range(4):
        reader.read("Browsing")
        reader.press("RIGHT", 10)
    reader.app.switch("library.seeking.Seeking", match, names.FINISHED)
    reader.app.show()
    reader.read("Seeking")
    reader.app.switch("library.restoring.Restoring", "")
    reader.app.show()
    reader.read("Restoring")


def puzzles(reader: Proofreader) -> None:
    shelf = _open(reader, "learn.puzzles.Puzzles")
    shelf.mistakes.unsolved = lambda: [None]
    shelf.appear()
    _menu(reader)
    reader.app.saves.set(names.TAUGHT_LANDINGS, 1)
    reader.app.saves.set(names.PUZZLE_KIND, 1)
    _open(reader, "learn.puzzles.Puzzles")
    reader.press("A")
    reader.take(reader.position.starts()[0])
    reader.read("Puzzle")
    puzzle = reader.screen
    for puzzle.hinted in ((), (0,)):
        _menu(reader, "learn.help.Help", puzzle, over=True)
        reader.app.close()


def boards(reader: Proofreader) -> None:
    """What stands beside a board, with and without text under it."""
    screen = _open(reader, "setup.editor.Editor")
    screen.say("")
    for key in _keys(reader, "heading.") + [key for key in OPPONENTS if key != "name.friend"]:
        screen.head = words(key)
        reader.read("a name")
    for key in _keys(reader, "on_press."):
        screen.on_a, screen.on_b = key, key if key.partition(".")[2] in _KEYS_OF_B else ""
        reader.read("a button")
    screen.scene, screen.sides = Scene(three_goals_opening()), ()
    reader.read("a score")
    for emblem, start, minutes in product(
        range(len(FRIENDS) - 1), (_START, screen.scene.position), (9, 20)
    ):
        match = _match(0, (emblem, emblem), start)
        match.set_clock(minutes, 0)
        play = _open(reader, "play.playing.Play", match)
        for text in ("", words("play.scored"), words("coach.stop_threat")):
            play.say(text, "on_press.lift")
            reader.read("a clock")
        if start == _START and minutes == 9:
            _open(reader, "play.handover.Handover", match)
            reader.read("Handover")


def captions(reader: Proofreader) -> None:
    screen = _open(reader, "setup.editor.Editor")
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
    _pages(reader, "learn.rules.Rules")
    for key, title in _NOTICES.items():
        _pages(reader, "notice.Notice", words(title), words(key))
    for key in _keys(reader, "toml.", "teach.overruled"):
        _pages(reader, "notice.Notice", "settings.toml", _said(key))


def wiring(reader: Proofreader) -> None:
    device = reader.app.device
    device.named.pop("PRESSED", None)  # as if it were not ready-made
    pins, device.firmware.gc.mem_free = dict(device.pins), lambda: 400_000
    for device.buttons.to_3v3, panel in ((0, 0), (1, 1), (63, 1)):
        device.named.update(DISPLAY=panel, ROTATION=panel)
        test = _open(reader, "setup.self_test.SelfTest")
        device.pins.update(dict.fromkeys(BUTTON_NAMES, 28))
        del device.pins["B"]
        test._tried = list(range(6))
        for _ in range(7):
            reader.read("SelfTest")
            test._began -= 2000
        test._will_learn = True
        reader.read("SelfTest")
        device.pins.update(pins)
    device.buttons.to_3v3 = 0
    picture = _open(reader, "setup.picture.Picture")
    for picture._refusal in ("", "picture.is_set", "picture.no_driver"):
        reader.read("Picture")
        picture._trial = {"ROTATION": 1}
    picture.press(BUTTON_NAMES.index("A"))
    for direction in range(4):
        picture._wanted = [direction]
        reader.read("Picture")
    picture._trial = {}
    device.named.clear()
    learner = _open(reader, "setup.teaching.Teaching", {})._learner
    for count in range(len(BUTTON_NAMES)):
        learner.pins, learner.again = [28] * count, count - 1 if count else None
        reader.read("Teaching")


def crash(reader: Proofreader) -> None:
    library.save(reader.app.saves, _match(10))
    _open(reader, "title.Title").items = None
    reader.press("A")
    reader.read("the crash screen")
    reader.restart()


VISITS: list[Callable[[Proofreader], None]] = [
    *(menus, ladder, questions, endings, reviews, puzzles, boards, captions, pages, wiring, crash)
]
WITH_PLURALS = (endings, reviews, captions, pages)
