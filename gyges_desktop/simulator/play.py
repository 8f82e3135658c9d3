"""`gyges play`: the simulator, in a window or from a list of keys."""

import math
from pathlib import Path

from gyges_core.game import Game
from gyges_desktop import handhelds
from gyges_desktop.errors import UserError
from gyges_desktop.files import check_output, create, data_folder, unused
from gyges_desktop.languages import choice
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.storage import library
from gyges_pocket.storage.library import KEPT_MOVES, LONGEST_GAME
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.saves import Saves

from .circuit import circuit_of
from .commands import remembered_handheld
from .flash import Flash
from .handheld import Handheld
from .pictures import is_png, save_png
from .window import Window

LONGEST_WAIT = 3600  # seconds

_SETTLE = 300  # milliseconds, after power-on and after the last key


def parse_keys(text: str) -> list[str | int]:
    """Button names, and waits in milliseconds."""
    steps: list[str | int] = []
    for word in text.replace(",", " ").split():
        if word.upper() in BUTTON_NAMES:
            steps.append(word.upper())
        elif word.lower().startswith("wait:"):
            try:
                seconds = float(word[5:])
            except ValueError:
                seconds = math.nan
            if not 0 <= seconds <= LONGEST_WAIT:
                raise UserError(f"'{word}' is not a wait of 0 to {LONGEST_WAIT} seconds")
            steps.append(round(seconds * 1000))
        else:
            raise UserError(f"unknown key '{word}': use {', '.join(BUTTON_NAMES)} or wait:SECONDS")
    return steps


def flash_holding(game: Game) -> Flash:
    """A blank handheld's nvm, with `game` saved in it for two players."""
    if game.length > LONGEST_GAME:
        print(f"The handheld keeps the last {KEPT_MOVES} moves of this game.")
    match = Match(game.start, 0, STUDY)
    match.game = game
    flash = Flash()
    library.save(Saves(flash), match)
    return flash


def _open_save(file: Path) -> Flash:
    """The game starts afresh over what it cannot read, which may be some other file of 4 KB."""
    flash = Flash.open(file)
    if Saves(bytearray(flash.data)).damaged:
        kept = create(unused(file.parent, "damaged-{}.nvm"), bytes(flash.data))
        print(f"{file} is damaged, or is not a save. Kept it as {kept}.")
    return flash


def play(
    game: Game | None,
    save: Path | None,
    keys: str | None,
    shot: Path | None,
    seed: int | None,
    language: str | None = None,
    model: str | None = None,
) -> None:
    steps = None if keys is None else parse_keys(keys)
    default = data_folder() / "nvm.bin"
    if shot and not shot.parent.is_dir():
        raise UserError(f"there is no folder {shot.parent} for the picture")
    if shot:
        check_output(shot, "picture", is_png, save, default)
    language = language or (choice.of_this_pc() if steps is None else None)
    circuit = circuit_of(model or (remembered_handheld() if steps is None else handhelds.DEFAULT))
    if language:
        circuit.add_setting("LANGUAGE", language)
    with Handheld(circuit, seed) as handheld:
        window = Window(handheld) if steps is None else None
        if game:
            circuit.flash = flash_holding(game)
            if save:
                print(f"A record opens on a handheld of its own; {save} is left as it is.")
        elif save or window:
            circuit.flash = _open_save(save or default)
        handheld.run(_SETTLE)
        if game:
            handheld.press("A")  # Continue
        if window:
            window.run()
        for step in steps or ():
            if isinstance(step, int):
                handheld.run(step)
            else:
                handheld.press(step)
        handheld.run(_SETTLE)
        if shot:
            save_png(handheld.circuit.panel, shot)
    circuit.flash.close()
