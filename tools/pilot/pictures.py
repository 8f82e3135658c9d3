"""Makes the pictures in docs/images by playing the simulator."""

import contextlib
import io
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from gyges_core.engine.prover import Prover
from gyges_core.jobs import finish
from gyges_core.opponent import Thought
from gyges_core.reading import parse_move
from gyges_desktop.cli import main as gyges
from gyges_desktop.simulator.circuit import circuit_of
from gyges_desktop.simulator.pictures import save_png
from gyges_pocket.storage.saves import WORDS_MET
from gyges_pocket.ui.scene import tile_of
from tools.pilot.pilot import Pilot

FOLDER = Path(__file__).parents[2] / "docs" / "images"
REVIEWED = Path(__file__).parents[2] / "tests" / "data" / "coach" / "lost-in-three.txt"
SCALE = 3
GAP = 12
FRAME = 120  # milliseconds


def image_of(pixels: bytes, size: tuple[int, int]) -> Image.Image:
    """Of an OLED or of a colour panel."""
    if len(pixels) > size[0] * size[1]:
        return Image.frombytes("RGB", size, pixels)
    return Image.frombytes("L", size, bytes(255 * pixel for pixel in pixels))


class Camera(Pilot):
    film: list[Image.Image] | None = None

    def shot(self) -> Image.Image:
        picture = image_of(self.pixels(), self.circuit.panel.size)
        framed = Image.new(picture.mode, (picture.width + 4, picture.height + 4))
        framed.paste(picture, (2, 2))
        size = (framed.width * SCALE, framed.height * SCALE)
        return framed.resize(size, Image.Resampling.NEAREST)

    def run(self, milliseconds: int) -> None:
        super().run(milliseconds)
        if self.film is not None:
            self.film.append(self.shot())

    def best_move(self, level: int = 5) -> None:
        self.play(Thought(self.position, level).finish())

    def finish_the_game(self, level: int) -> None:
        """As far as the result's card."""
        self.play_out(level)
        self.press("A")
        self.settle()


def save(name: str, shots: list[Image.Image]) -> None:
    width, height = shots[0].width + GAP, shots[0].height + GAP
    sheet = Image.new("LA", (2 * width - GAP, (len(shots) + 1) // 2 * height - GAP))
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index % 2 * width, index // 2 * height))
    sheet.save(FOLDER / f"{name}.png", optimize=True)


def moving(pocket: Camera) -> Iterator[Image.Image]:
    pocket.app.saves.set(WORDS_MET, 255)
    pocket.new_game("Keen")
    pocket.play(parse_move(pocket.position, "13x14=24"))
    yield pocket.shot()
    here = pocket.position
    replacements = [move for move in here.legal_moves() if move.drop is not None]
    move = max(replacements, key=lambda move: (len(here.route(move)), move.drop == 15))
    pocket.take(move.start)
    for square in move[1:]:
        pocket.steer(tile_of(square))
        yield pocket.shot()
        pocket.press("A")
    pocket.restart()
    pocket.choose("More", "Rules")
    pocket.keys("A " * 7)
    yield pocket.shot()


def ladder(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game()
    pocket.finish_the_game(5)
    pocket.choose("Next: Novice")
    pocket.settle()
    pocket.finish_the_game(5)
    won = pocket.shot()
    pocket.choose("Main menu", "Play")
    yield pocket.shot()
    yield won


def friends(pocket: Camera) -> Iterator[Image.Image]:
    terms = {"match": "First to 3", "clock": "5 min + 10 s", "rows": "Random"}
    pocket.new_game("A friend", south="Cat", north="Fox", **terms)
    pocket.finish_the_game(3)
    result = pocket.shot()
    pocket.choose("Main menu", "Two players")
    yield pocket.shot()
    pocket.choose("Next game")
    pocket.settle()
    pocket.enter(Thought(pocket.position, 4).finish())
    pocket.run(900)
    yield pocket.shot()
    pocket.settle()
    pocket.run(4000)
    yield pocket.shot()
    yield result


def learning(pocket: Camera) -> Iterator[Image.Image]:
    pocket.choose("Lessons", "Steps")
    yield pocket.shot()
    pocket.restart()
    pocket.choose("Puzzles")
    pocket.set("Kind", "Win now")
    pocket.choose("Next puzzle")
    pocket.read_on()
    pocket.play(Thought(pocket.position, 5).finish())
    yield pocket.shot()


def coaching(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game("Club")
    while not finish(Prover().threat(pocket.position)):
        pocket.best_move(4)
    pocket.pause("Hint")
    pocket.settle()
    yield pocket.shot()
    pocket.read_on()
    pocket.press("UP")
    yield pocket.shot()


def studying(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game("Club")
    pocket.finish_the_game(4)
    pocket.choose("Review")
    for keys in ("", "A A A", "B LEFT LEFT LEFT LEFT LEFT A A", "DOWN"):
        for key in keys.split():
            pocket.press(key)
            pocket.settle()
        pocket.settle()
        yield pocket.shot()


def more(pocket: Camera) -> Iterator[Image.Image]:
    pocket.new_game(rules="Full, 3 goals")
    for _ in range(3):
        pocket.best_move()
    yield pocket.shot()
    pocket.restart()
    pocket.choose("More", "Set up a position")
    yield pocket.shot()


def animation(pocket: Camera) -> None:
    pocket.film = film = [pocket.shot()] * 12
    pocket.new_game()
    pocket.finish_the_game(5)
    film += [film[-1]] * 20
    film[0].save(FOLDER / "game.gif", save_all=True, append_images=film, duration=FRAME, loop=0)


def in_colour() -> None:
    """A game in which a threat, the last move and a hint show."""
    with Camera(circuit_of("picopad"), seed=2) as pocket:
        pocket.run(300)
        for _ in coaching(pocket):
            pass
        save_png(pocket.circuit.panel, FOLDER / "colour.png")


def review_page() -> None:
    """In Chromium, which must be on the PATH."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "review.html")
        gyges(["review", str(REVIEWED), "--html", str(file), "--language", "en"])
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1000, "height": 900}, offline=True)
        page.goto(file.as_uri())
        page.screenshot(path=FOLDER / "review.png", full_page=True)


def main() -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        for scene in (moving, ladder, friends, learning, coaching, studying, more):
            with Camera(seed=2) as pocket:
                pocket.run(300)
                save(scene.__name__, list(scene(pocket)))
        with Camera(seed=2) as pocket:
            pocket.run(300)
            animation(pocket)
        in_colour()
        review_page()


if __name__ == "__main__":
    main()
