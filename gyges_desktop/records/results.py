"""The ways of saying how a game ended, and whether the moves agree."""

import re

from gyges_core.board import DRAW, NORTH, SIDE_NAMES, SOUTH, IllegalError, UnreadableError
from gyges_core.game import Game
from gyges_core.reading import quoted

_WHO = r"(?P<who>[^\W\d][\w'-]{0,30}(?: [\w'-]{1,30})??)"
_HOW = r"(?:(?: (?:by|on|in|after|at|with|the game)\b[^:]{0,40}| \d-\d)?)"
_RESIGNS = r"resign(?:s|ed|ation)?|gives up|gave up|concede[sd]|forfeit(?:s|ed)"
_WINS = re.compile(rf"{_WHO}:? (?:has )?(?:wins?|won|is the winner|victory){_HOW}")
_WIN_FOR = re.compile(rf"(?:a )?(?:win for|won by|victory for|winner is) {_WHO}{_HOW}")
_LOSES = re.compile(
    rf"(?:{_WHO}:? )??(?:has )?(?:{_RESIGNS}|loses|lost|(?:ran |is )?out of time){_HOW}"
)
_DRAWN = re.compile(
    rf"(?:(?:it's |it is |game )?(?:a |agreed )?(?:drawn?|tied?)(?: agreed| game)?{_HOW})"
    r"|1/2-1/2|1/2|0\.5-0\.5"
)
_NAMED = re.compile(_WHO + _HOW)
_SCORES = {"1-0": SOUTH, "0-1": NORTH}
_OPEN = ("", "*", "?", "-", "unfinished", "in progress", "ongoing", "none", "unknown", "adjourned")
_RESULT_WORDS = re.compile(rf"\b(?:{_RESIGNS}|wins|won|winner|loses|lost|drawn?|[01]-[01])\b(?!-)")


def result_name(game: Game) -> str:
    outcome = game.outcome()
    return "unfinished" if outcome is None else "draw" if outcome == DRAW else SIDE_NAMES[outcome]


def check_open(game: Game) -> None:
    if game.outcome() is not None:
        raise IllegalError(f"the game is over (result: {result_name(game)})")


def _plain(text: str) -> str:
    return re.sub(r"(?<=\d) ?[-:] ?(?=\d)", "-", text.strip(" .!"))


def is_result(text: str) -> bool:
    """Whether these words, with no heading before them, can only be a result."""
    text = _plain(text)
    forms = (_WINS, _WIN_FOR, _LOSES, _DRAWN)
    return text in ("*", "unfinished", *_SCORES) or any(form.fullmatch(text) for form in forms)


def may_hold_a_result(text: str) -> bool:
    return bool(_RESULT_WORDS.search(text))


def conclude(game: Game, text: str, sides: dict[str, int]) -> None:
    """Ends the game as `text` says, or checks that it has ended so. `sides` is by name."""
    for part in text.split(",", 3):
        outcome = _outcome(game, _plain(part), sides)
        if game.outcome() is None and outcome is not None:
            _end(game, outcome, part)
        if game.outcome() != outcome:
            raise IllegalError(f"the moves give another result: {result_name(game)}")


def _outcome(game: Game, text: str, sides: dict[str, int]) -> int | None:
    goals = game.position.goals
    if text in _OPEN:
        return None
    if _DRAWN.fullmatch(text):
        return DRAW
    if text in _SCORES:
        return _SCORES[text]
    if text == f"{goals[SOUTH]}-{goals[NORTH]}" and game.position.winner is not None:
        return game.position.winner
    loses = _LOSES.fullmatch(text)
    found = loses or _WINS.fullmatch(text) or _WIN_FOR.fullmatch(text) or _NAMED.fullmatch(text)
    if not found:
        raise UnreadableError(f"a result is South, North, draw or unfinished, not {quoted(text)}")
    if not found["who"]:  # the side to move loses
        check_open(game)
        return 1 - game.position.turn
    if found["who"] not in sides:
        raise UnreadableError(f"a result names South or North, not {quoted(found['who'])}")
    return 1 - sides[found["who"]] if loses else sides[found["who"]]


def _end(game: Game, outcome: int, text: str) -> None:
    if re.search(r"repetition|goal", text):
        raise IllegalError("the moves do not end the game in that way")
    if outcome == DRAW:
        game.agree_draw()
    elif "time" in text:
        game.lose_on_time(1 - outcome)
    else:
        game.resign(1 - outcome)
