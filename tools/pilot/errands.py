"""A way to each of the game's screens, by the buttons alone. Each errand begins at the title."""

import ast
import base64
import re
import zlib
from collections.abc import Callable
from pathlib import Path

import gyges_pocket
from gyges_core.board import scores
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.storage.transfer import PART

from .pilot import PicoPilot

_SCREEN = re.compile(r"[a-z_]+(\.[a-z_]+)?\.[A-Z]\w+")
_SCREENS = Path(gyges_pocket.__file__).parent / "screens"


def screen_paths() -> set[str]:
    """Every screen that the game names, as in `learn.rules.Rules`."""
    texts = {
        node.value
        for file in _SCREENS.parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    places = {path.stem for path in _SCREENS.iterdir()}
    return {text for text in texts if _SCREEN.fullmatch(text) and text.split(".")[0] in places}


def new_game(pilot: PicoPilot, **options: str) -> None:
    rows = {} if "3 goals" in options.get("Rules", "") else {"Setup": "Random"}
    pilot.new_game(**{"Rules": "Full", **rows, **options})
    if pilot.screen_name == "Question":
        pilot.choose("Yes, start a new one")
        pilot.settle()


def blunder(pilot: PicoPilot) -> None:
    """Plays a move that lets the other side score, if there is one."""
    here = pilot.position
    moves = [move for move in here.legal_moves() if not scores(move)] or [*here.legal_moves()]
    bad = (move for move in moves if any(map(scores, here.after(move).legal_moves())))
    pilot.play(next(bad, moves[len(moves) // 2]))


def lose_a_game(pilot: PicoPilot) -> None:
    new_game(pilot, Against="3 Casual")
    while pilot.screen_name == "Careful" or pilot.screen.picker:
        if pilot.screen_name == "Careful":
            pilot.confirm()
            pilot.settle()
        else:
            blunder(pilot)
    pilot.confirm()


def review(pilot: PicoPilot) -> None:
    lose_a_game(pilot)
    pilot.choose("Review")
    pilot.run(4000)
    pilot.keys("LEFT A")
    pilot.choose("Was this move good?")
    pilot.settle()
    pilot.keys("B A")
    pilot.choose("Try it again")


def own_puzzle(pilot: PicoPilot) -> None:
    lose_a_game(pilot)
    pilot.choose("Title", "Puzzles", "From your games")
    pilot.settle()


def friends(pilot: PicoPilot) -> None:
    new_game(pilot, Against="A friend", Clock="3 min + 5 s", Warn="Both")
    for _ in range(12):
        if pilot.screen_name == "Careful":
            pilot.confirm()
            pilot.settle()
        if pilot.screen_name == "Play" and pilot.screen.picker:
            blunder(pilot)


def master(pilot: PicoPilot) -> None:
    new_game(pilot, Against="6 Master")
    pilot.play_on(5)
    pilot.run(5000)  # it thinks on the player's time
    pilot.pause("Threat")
    pilot.settle()
    pilot.press("B")
    pilot.settle()
    pilot.pause("Hint")
    for _ in range(3):
        pilot.settle()
        pilot.confirm()


def menus(pilot: PicoPilot) -> None:
    new_game(pilot, Against="5 Club", Rules="Full, 3 goals")
    pilot.play_on(4)
    pilot.pause("Rules")
    pilot.press("B")
    pilot.choose("More", "Print the record")
    pilot.settle()
    pilot.press("B")
    pilot.choose("New game", "Start")


def wiring(pilot: PicoPilot) -> None:
    pilot.choose("Settings", "Self-test, wiring")
    pilot.keys("A A UP B")
    pilot.press("UP", 2500)
    teach(pilot)


def teach(pilot: PicoPilot) -> None:
    """In the right order, or no later press would do what it says."""
    pilot.run(300)
    for name in BUTTON_NAMES:
        pilot.press(name, 100)
    pilot.run(300)


def restore(pilot: PicoPilot) -> None:
    """Sends the handheld its own save, as `gyges restore` would."""
    image = pilot.nvm
    pilot.type(f"\ngyges write {zlib.crc32(image)} {zlib.crc32(image)}\n")
    for at in range(0, len(image), PART):
        pilot.until(f"gyges next {at}\\s")
        pilot.type(f"gyges part {at} {base64.b64encode(image[at : at + PART]).decode()}\n")
    pilot.until("gyges done")


def path(*steps: str) -> Callable[[PicoPilot], None]:
    """An errand of menu lines to choose, and of buttons to press."""

    def errand(pilot: PicoPilot) -> None:
        for step in steps:
            (pilot.afresh if step in BUTTON_NAMES else pilot.choose)(step)

    return errand


ERRANDS: list[Callable[[PicoPilot], None]] = [
    own_puzzle,  # first, while no mistake has been found
    review,
    friends,
    master,
    menus,
    wiring,
    restore,
    lambda pilot: new_game(pilot, Against="1 Child", Setup="Alternating"),
    lambda pilot: new_game(pilot, Against="Even match", Rules="Beginner"),
    path("Lessons", "Two threats", "A"),
    path("Lessons", "Your first row"),
    path("Puzzles", "Next puzzle", "B", "Play the solution"),
    path("Games", "A", "Delete"),
    path("Rating"),
    path("Editor", "A", "B"),
]
