"""Makes the pictures in docs/images by playing the simulator."""

import contextlib
import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from pilot import Pilot

from gyges_core.opponent import Thought
from gyges_core.reading import parse_move
from gyges_core.tactics import threat, winning_move
from gyges_desktop.simulator.oled import HEIGHT, WIDTH

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SCALE = 3
GAP = 12
FRAME = 120  # milliseconds


class Camera(Pilot):
    film: list[Image.Image] | None = None

    def shot(self) -> Image.Image:
        pixels = bytes(255 * pixel for pixel in self.circuit.oled.pixels())
        picture = Image.frombytes("L", (WIDTH, HEIGHT), pixels)
        framed = Image.new("L", (WIDTH + 4, HEIGHT + 4))
        framed.paste(picture, (2, 2))
        return framed.resize(
            (framed.width * SCALE, framed.height * SCALE), Image.Resampling.NEAREST
        )

    def run(self, milliseconds: int) -> None:
        super().run(milliseconds)
        if self.film is not None:
            self.film.append(self.shot())

    def best_move(self, level: int = 5) -> None:
        self.play(Thought(self.position, level).finish())


def save(name: str, shots: list[Image.Image]) -> None:
    width, height = shots[0].width + GAP, shots[0].height + GAP
    sheet = Image.new("LA", (2 * width - GAP, (len(shots) + 1) // 2 * height - GAP))
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index % 2 * width, index // 2 * height))
    sheet.save(FOLDER / f"{name}.png", optimize=True)


def starting(pocket: Camera) -> Iterator[Image.Image]:
    yield pocket.shot()
    pocket.keys("A A")
    pocket.set("Set-up", "Alternating")
    yield pocket.shot()
    pocket.choose("Start")
    for _ in range(3):
        pocket.keys("UP A")
        pocket.settle()
    yield pocket.shot()
    pocket.restart()
    pocket.new_game(Against="A friend", Setup="Preset")
    pocket.best_move()
    yield pocket.shot()


def moving(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game(Against="4 Keen")
    pocket.play(parse_move(pocket.position, "13x14=24"))
    yield pocket.shot()
    move = max(
        (move for move in pocket.position.legal_moves() if move.drop == 15),
        key=lambda move: len(pocket.position.route(move)),
    )
    pocket.steer(move.start)
    pocket.press("A")
    for choice in move[1:]:
        pocket.steer(choice)
        yield pocket.shot()
        pocket.press("A")
    pocket.settle()
    pocket.press("B")
    yield pocket.shot()


def learning(pocket: Camera) -> Iterator[Image.Image]:
    pocket.choose("Lessons", "Bouncing")
    yield pocket.shot()
    pocket.keys("A A")
    pocket.steer(27)
    yield pocket.shot()
    pocket.restart()
    pocket.choose("Puzzles")
    pocket.press("A")
    for _ in range(5):
        pocket.best_move()
        pocket.press("A")
    puzzle = pocket.shot()
    pocket.press("B")
    yield pocket.shot()
    yield puzzle


def coaching(pocket: Camera) -> Iterator[Image.Image]:
    pocket.choose("Settings", "Warn of a loss")
    pocket.restart()
    pocket.new_game(Against="5 Club")
    while not threat(pocket.position):
        pocket.best_move(3)
    for label in ("Hint", "Show threat"):
        pocket.press("B")
        pocket.choose(label)
        pocket.settle()
        yield pocket.shot()
        pocket.press("B")
    here = pocket.position
    pocket.enter(next(move for move in here.legal_moves() if winning_move(here.after(move))))
    yield pocket.shot()
    pocket.press("A")
    pocket.settle()
    pocket.choose("Review")
    pocket.press("A")
    pocket.choose("Find the last chance")
    pocket.settle()
    yield pocket.shot()


def three_goals(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game(Rules="Full, 3 goals")
    pocket.best_move()
    pocket.best_move()
    yield pocket.shot()
    while pocket.screen_name == "Play":
        pocket.best_move()
    yield pocket.shot()


def more(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game()
    while pocket.screen_name == "Play":
        pocket.best_move()
    pocket.choose("Print record")
    yield pocket.shot()
    pocket.restart()
    pocket.choose("Editor")
    pocket.keys("A RIGHT A A RIGHT UP UP A")
    yield pocket.shot()
    for label in ("Results", "Settings"):
        pocket.restart()
        pocket.choose(label)
        yield pocket.shot()
    pocket.restart()
    pocket.new_game()
    pocket.press("B")
    pocket.choose("Rules")
    pocket.keys("A A A")
    yield pocket.shot()
    pocket.press("B")
    pocket.choose("Settings", "Self-test")
    pocket.keys("UP LEFT A")
    yield pocket.shot()


def animation(pocket: Camera) -> None:
    pocket.film = film = [pocket.shot()] * 12
    pocket.new_game()
    while pocket.screen_name == "Play":
        pocket.best_move()
    film += [film[-1]] * 15
    film[0].save(FOLDER / "game.gif", save_all=True, append_images=film, duration=FRAME, loop=0)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with contextlib.redirect_stdout(io.StringIO()):
        for scene in (starting, moving, learning, coaching, three_goals, more):
            with Camera(seed=2) as pocket:
                pocket.run(300)
                save(scene.__name__, list(scene(pocket)))
        with Camera(seed=2) as pocket:
            pocket.run(300)
            animation(pocket)


if __name__ == "__main__":
    main()
