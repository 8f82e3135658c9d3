"""The ways of writing a heading and its value."""

import difflib
import functools
import re

from gyges_core.board import BEGINNER, FULL, NORTH, SOUTH, THREE_GOALS, UnreadableError
from gyges_core.position import Position
from gyges_core.reading import parse_board, quoted

from .results import is_result

SIDES = {"south": SOUTH, "s": SOUTH, "north": NORTH, "n": NORTH}
NAMES = ("rules", "board", "turn", "waiting", "score", "result")  # and "played"

# A title may begin with any of these too, so they count only with a value that suits the heading.
_LOOSE = re.compile(
    r"(?:the )?(?:(?P<rules>rules|rule ?set|variant|mode|version|game)"
    r"|(?P<turn>turn|first move|first player|first|starts?|starter|starting player|next"
    r"|side to move|to move|to play|moves first)"
    r"|(?P<result>result|final result|outcome|winner)"
    r"|(?P<waiting>waiting)|(?P<score>score)|(?P<played>played))"
    r"(?: ?[-:=] ?| (?:is |are |was )?)"
)
_STRICT = re.compile(r"([a-z]{2,20}) ?[:=] ?(.*)")
_BOARD = re.compile(r"(?:[a-z][a-z ]{0,30}[-:=]? ?)?((?:[.0-3]{4,8} ?[/ ] ?){3}.*|[0-3]{36,38})")
_THREE = r"(?:three|3)[ -]goals?"
_RULE = rf"(?:full|standard|advanced|beginner(?:'?s'?)?|{_THREE})"
_RULES = re.compile(rf"{_RULE}(?: rules)?(?:(?:, ?| and | \+ | ){_RULE}(?: rules)?)?")
_TO_MOVE = r"(south|north) (?:to (?:move|play|start)|starts|begins|(?:(?:mov|go)es |plays )?first)"
_VALUE_WORDS = {"rules": ("full", "beginner", "three goals"), "turn": ("south", "north")}

# A title with these in it may be meant as the heading.
MENTIONS = {
    "rules": re.compile(rf"\bbeginner('?s'?)? (rules|variant)|rules\W+beginner|\b{_THREE}\b"),
    "turn": re.compile(_TO_MOVE.replace("south|", "") + r"|north's (turn|move)"),
}


def heading_in(text: str) -> tuple[str, str] | None:
    """A line's heading and value. A misspelt one is returned as it is, to be reported."""
    strict = _STRICT.fullmatch(text)
    if strict and strict[1] in NAMES:
        return strict[1], strict[2]
    if board := _BOARD.fullmatch(text):
        return "board", board[1]
    bare = text.strip(" .!")
    if bare == "board":
        return "board", ""
    if _RULES.fullmatch(bare):
        return "rules", bare
    if re.fullmatch(_TO_MOVE, bare):
        return "turn", bare
    if (loose := _LOOSE.match(bare)) and loose.lastgroup:
        value = bare[loose.end() :]
        if _suits(loose.lastgroup, value.strip('"')):
            return loose.lastgroup, value
    if strict and strict[1] == "winner":
        return "result", strict[2]
    if strict:
        return (strict[1], strict[2]) if _nearest(strict[1], NAMES) else None
    word, _, value = bare.partition(" ")
    meant = _nearest(word[:20], tuple(_VALUE_WORDS))
    return (word, value) if meant and _suits(meant, value) else None


def _suits(name: str, value: str) -> bool:
    if name in _VALUE_WORDS:
        meant = _RULES.fullmatch(value) if name == "rules" else value in SIDES
        return bool(meant or _nearest(value[:20], _VALUE_WORDS[name]))
    if name == "result":
        return is_result(value) or _suits("turn", value)
    return bool(re.fullmatch(r"\d{1,5}" if name == "played" else r"[-\d][-\d ,]*", value))


@functools.lru_cache(maxsize=1000)
def _nearest(word: str, among: tuple[str, ...]) -> str | None:
    return next(iter(difflib.get_close_matches(word, among, 1, 0.75)), None)


def check_name(name: str) -> None:
    if name not in (*NAMES, "played"):
        raise UnreadableError(f"unknown heading {quoted(name)}: is it '{_nearest(name, NAMES)}'?")


def needs_no_board(name: str, value: str) -> bool:
    return name == "rules" and bool(re.search(_THREE, value))


def parse_cells(text: str) -> bytes:
    cells = parse_board(text)
    Position(cells).validate()
    return cells


def parse_rules(text: str) -> int:
    plain = " ".join(text.replace("rules", "").replace(",", " ").split())
    beginner = "beginner" in plain
    if not _RULES.fullmatch(plain) or beginner and re.search("full|standard|advanced", plain):
        raise UnreadableError(
            f"the rules are full or beginner, perhaps with ', three goals', not {quoted(text)}"
        )
    return (BEGINNER if beginner else FULL) | (THREE_GOALS if re.search(_THREE, plain) else 0)


def parse_turn(text: str) -> int:
    found = re.fullmatch(_TO_MOVE, text)
    if not found and text not in SIDES:
        raise UnreadableError(f"the turn is South or North, not {quoted(text)}")
    return SIDES[found[1] if found else text]


def parse_score(text: str) -> bytes:
    found = re.fullmatch(r"([0-2]) ?[-: ] ?([0-2])", text)
    if not found:
        raise UnreadableError(f"a score at the start looks like 1-0, unlike {quoted(text)}")
    return bytes(map(int, found.groups()))


def parse_waiting(text: str) -> bytes:
    found = re.fullmatch(r"([123]{1,12}|-)[ ,/]+([123]{1,12}|-)", text)
    if not found:
        raise UnreadableError(f"waiting pieces look like '1123 -', unlike {quoted(text)}")
    return bytes(home.count(rings) for home in found.groups() for rings in "123")
