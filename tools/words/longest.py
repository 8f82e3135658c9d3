"""The longest value that each place in a sentence can hold."""

from collections.abc import Callable

from gyges_pocket.ui.names import EMBLEM_NAMES, OPPONENTS, SIDES

# No digit is wider than a 0. A key's own line comes before that of the place alone.
_VALUES: dict[str, object] = {
    "n": 200,  # moves, mostly
    "rating": 2000,
    "change": "+160",
    "won": 200,
    "drawn": 20,
    "lost": 200,
    "streak": 200,
    "best": 200,
    "solved": 720,
    "all": 720,
    "number": 2,
    "minutes": 20,
    "seconds": 30,
    "steps": 2,
    "rings": 2,
    "wanted": 2,
    "fewer": 200,
    "column": 2,
    "panel": "SSD1306",
    "pins": "SCK GP22, MOSI GP27",
    "bytes": 8192,
    "pin": 28,
    "other_pin": 28,
    "file": "settings.toml.toml",
    "wire": "SDA",
    "setting": "GYGES_BUTTONS_TO",
    "other": "GYGES_BUZZER",
    "written": "GYGES_" + "W" * 24,
    "value": "W" * 20,
    "choices": "macropad, pico-lcd-1.3, pico-oled, picoboy, picopad, picosystem, thumby-color",
    "settings": "GYGES_UP, GYGES_DOWN, GYGES_LEFT, GYGES_RIGHT, GYGES_A, GYGES_B",
    "ladder.record won": 20,  # with no room for hundreds, it shows the numbers alone
    "ladder.record lost": 20,
    "editor.prompt n": 12,
    "ladder.level n": 6,
    "route.steps n": 2,
    "friends.first_to n": 5,
    "puzzles.waiting n": 60,
    "review.see_them n": 20,
    "study.leads n": 90,
    "study.wins n": 2,
    "study.scores n": 2,
    "reason.scores.1 n": 20,
    "self_test.free n": 400000,
}
_OF_OPPONENTS = ("ladder.play", "card.next_opponent", "card.first_win")
FRIENDS = SIDES + EMBLEM_NAMES[1:]


def longest(key: str, place: str, widest: Callable[[tuple[str, ...]], str]) -> object:
    """None if the screen's own value is to stand. `widest` picks among the words of some keys."""
    if key == "games.players":  # they are never the same
        return None
    if place == "name" and key.startswith("study."):
        return widest(SIDES)
    if place == "name":
        return widest(OPPONENTS[:6] + OPPONENTS[7:] if key in _OF_OPPONENTS else FRIENDS)
    return _VALUES.get(f"{key} {place}", _VALUES.get(place))
