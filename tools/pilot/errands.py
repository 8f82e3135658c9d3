"""A way to each of the game's screens, by the buttons alone. Each errand begins at the title."""

import base64
import re
import zlib
from collections.abc import Callable
from pathlib import Path

from gyges_core.board import Move, scores
from gyges_pocket import screens
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.storage.transfer import PART

from .pilot import PicoPilot


def screen_names() -> set[str]:
    return set(re.findall(r" as (\w+)", Path(screens.__file__).with_suffix(".pyi").read_text()))


def new_game(pilot: PicoPilot, against: str, **options: str) -> None:
    rows = {} if "3 goals" in options.get("rules", "") else {"rows": "Random"}
    pilot.new_game(against, **{"rules": "Full", **rows, **options})


def blunder(pilot: PicoPilot) -> None:
    """Plays a move that lets the other side score, if there is one."""
    here = pilot.position
    moves = [move for move in here.legal_moves() if not scores(move)] or [*here.legal_moves()]
    bad = (move for move in moves if any(map(scores, here.after(move).legal_moves())))
    pilot.play(next(bad, moves[len(moves) // 2]))


def blunder_on(pilot: PicoPilot, moves: int) -> None:
    """Past any warning, and as far as the result's card."""
    for _ in range(moves):
        while pilot.screen_name in ("Play", "Ending") and pilot.read_on():
            pass
        if pilot.screen_name == "Play":
            blunder(pilot)


def lose_a_game(pilot: PicoPilot) -> None:
    new_game(pilot, "Keen")
    blunder_on(pilot, 40)


def study(pilot: PicoPilot) -> None:
    """From a menu that offers it: one of the best moves, and a piece in hand."""
    pilot.choose("Study the position")
    pilot.settle()
    pilot.keys("DOWN A LEFT A A B B")
    pilot.settle()


def review(pilot: PicoPilot) -> None:
    """Of the game that was lost for `own_puzzle`."""
    pilot.choose("More", "Your games", "You and Keen", "Review")
    pilot.settle()
    pilot.keys("LEFT LEFT LEFT LEFT A")
    study(pilot)
    pilot.keys("B B A")
    pilot.settle()
    pilot.read_on()
    blunder(pilot)
    pilot.read_on()
    pilot.press("B")
    pilot.read_on()


def own_puzzle(pilot: PicoPilot) -> None:
    lose_a_game(pilot)
    pilot.go_home()
    pilot.choose("Puzzles", "Your own mistakes")
    pilot.settle()


def friends(pilot: PicoPilot) -> None:
    new_game(pilot, "A friend", clock="3 min + 5 s", coach="Both")
    blunder_on(pilot, 2)


def master(pilot: PicoPilot) -> None:
    new_game(pilot, "Master")
    pilot.play_on(5)
    pilot.pause("Hint")
    pilot.read_on()


def menus(pilot: PicoPilot) -> None:
    new_game(pilot, "Club", rules="Full, 3 goals")
    pilot.play_on(4)
    pilot.pause("Rules")
    pilot.press("B")
    pilot.go_home()
    pilot.choose("More", "Your games", "You and Club")


def milestone(pilot: PicoPilot) -> None:
    pilot.choose("Lessons", "Replacing")
    pilot.read_on()
    pilot.play(Move(2, 8, 28))
    pilot.read_on()


def puzzle(pilot: PicoPilot) -> None:
    pilot.choose("Puzzles", "Next puzzle")
    pilot.read_on()
    pilot.pause("Solution")
    pilot.read_on()


def wiring(pilot: PicoPilot) -> None:
    pilot.choose("More", "Settings", "Self-test, wiring")
    pilot.keys("A A UP B")
    pilot.run(3000)
    pilot.press("UP", 2500)
    teach(pilot)


def teach(pilot: PicoPilot) -> None:
    """In the right order, or no later press would do what it says."""
    pilot.run(300)
    for name in BUTTON_NAMES:
        pilot.press(name, 100)
    pilot.run(300)


def restore(pilot: PicoPilot, image: bytes = b"") -> None:
    """Sends the handheld a save, by default its own, as `gyges restore` would."""
    image = image or pilot.nvm
    pilot.type(f"\ngyges write {zlib.crc32(image)} {zlib.crc32(pilot.nvm)}\n")
    for at in range(0, len(image), PART):
        pilot.until(f"gyges next {at}\\s")
        pilot.type(f"gyges part {at} {base64.b64encode(image[at : at + PART]).decode()}\n")
    pilot.until("gyges done")


def check(pilot: PicoPilot) -> None:
    pilot.type("\ngyges check\n")
    pilot.until("gyges done")


def path(*steps: str) -> Callable[[PicoPilot], None]:
    """An errand of menu lines to choose, and of buttons to press."""

    def errand(pilot: PicoPilot) -> None:
        for step in steps:
            (pilot.press if step in BUTTON_NAMES else pilot.choose)(step)

    return errand


# Between them, these reach every screen.
ERRANDS: list[Callable[[PicoPilot], None]] = [
    path("Play", "A"),  # first, while the player is new
    own_puzzle,  # and while no mistake has been found
    review,
    friends,
    menus,
    wiring,
    check,
    milestone,
    puzzle,
    lambda pilot: new_game(pilot, "Child", rows="Place one by one"),
    path("Lessons", "Your first row"),
    path("More", "Your games", "A", "Delete"),
    path("More", "Your rating"),
    path("More", "About"),
    path("More", "Language 中文", "DOWN", "UP", "A"),
    path("More", "Set up a position", "A", "B"),
]
# These reach some of them in other ways, for which only the monkey has time.
DETOURS: list[Callable[[PicoPilot], None]] = [
    master,
    restore,
    lambda pilot: new_game(pilot, "Rival", rules="Beginner"),
    path("Lessons", "Two threats", "A"),
]
