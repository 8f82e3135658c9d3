"""Shows on the emulated Pico that other people's wirings and parts play.

Seeded random wirings, every other one with its buttons to 3V3, start with no settings, learn
their buttons, play a move, lose their power, and play another. Then an SSD1309 on SPI, with a
reset pin, plays a whole game.
"""

import argparse
import random
import re
import sys

from gyges_core.game import Game
from gyges_core.notation import format_board, format_move
from gyges_core.opponent import Thought
from gyges_core.setups import opening
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import Flash
from gyges_desktop.simulator.play import flash_holding
from gyges_pocket.device.discovery.pins import PICO_PINS
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.discovery.wiring import DEFAULTS, is_i2c_pair
from tools.pico.emulator import deployed, run
from tools.pilot import glass
from tools.pilot.rehearsal import Rehearsal

SPI = {"SCK": 18, "MOSI": 19, "DC": 20, "CS": 17, "RESET": 21}
LED = 25

_FIRST_MOVE = ["press A", "wait 1"] * 4 + ["press UP", "press A", "until South: "]
_SOON = ("--timeout", "30")


def shot(console: str) -> bytes:
    """The last picture that the emulator printed."""
    rows = re.findall(r"^[#.]{128}$", console, re.M)[-64:]
    return bytes(dot == "#" for dot in "".join(rows))


def random_wiring(seed: int) -> Circuit:
    chance = random.Random(seed)
    pair = chance.choice([(a, b) for a in PICO_PINS for b in PICO_PINS if is_i2c_pair(a, b)])
    buttons = chance.sample([pin for pin in PICO_PINS if pin not in pair], len(BUTTON_NAMES))
    pins = dict(zip(("SDA", "SCL", *BUTTON_NAMES), (*pair, *buttons)))
    return Circuit(pins=pins, to_3v3=set(BUTTON_NAMES) if seed % 2 else set())


def try_wiring(seed: int) -> bool:
    circuit = random_wiring(seed)
    pins = circuit.pins
    options = ["--i2c", f"{pins['SDA']},{pins['SCL']}", *_SOON]
    options += ["--buttons", ",".join(str(pins[name]) for name in BUTTON_NAMES)]
    options += ["--buttons-high"] * bool(circuit.to_3v3)
    usual = [DEFAULTS[name] for name in BUTTON_NAMES]
    unknown = next(name for name in BUTTON_NAMES if circuit.to_3v3 or pins[name] not in usual)
    commands = ["until ready", "wait 1", f"press {unknown}"]  # it listens once it has loaded
    for name in BUTTON_NAMES:
        commands += [f"until press {name}", "wait 0.3", f"press {name}"]
    commands += ["until Learned", "wait 0.5", *_FIRST_MOVE, "until North: ", "wait 1", "pins"]
    first = run(deployed(), commands, options=options)

    circuit.flash = Flash(first.nvm)
    with Rehearsal(circuit) as rehearsal:
        rehearsal.resume()
        before = rehearsal.position
        move = min(before.legal_moves(), key=lambda move: (move.drop is not None, move[:2]))
        wanted = [*rehearsal.commands, "shot"]
        rehearsal.commands = []
        rehearsal.enter(move)
    commands = ["until ready", *wanted, *rehearsal.commands]
    second = run(None, commands, options=options, flash=first.flash).console

    report = first.console.rpartition("driven:")[2].splitlines()[0]
    driven = {int(pin) for pin in re.findall(r"GP(\d+)", report)}
    allowed = {pins["SDA"], pins["SCL"], LED} | {DEFAULTS["BUZZER"]} - set(pins.values())
    good = (
        f"South: {format_move(before, move)}" in second
        and glass.read_board(shot(second))[0] == format_board(before.cells)
        and driven <= allowed
    )
    print("ok    " if good else "FAILED", *options[:2], *options[4:], "| driven:", report.strip())
    return good


def try_spi() -> bool:
    game = Game(opening("321123", "321123"))
    flash, said = flash_holding(game), []
    nvm = bytes(flash.data)
    with Rehearsal(Circuit(flash)) as rehearsal:
        rehearsal.resume()
        while game.outcome() is None:
            move = Thought(game.position, 1 if game.ply % 2 else 4, game.ply).finish()
            said.append(format_move(game.position, move))
            game.push(move)
            rehearsal.play(move)
        ending = rehearsal.circuit.oled.pixels()
    settings = "".join(f"GYGES_{name} = {pin}\n" for name, pin in SPI.items())
    files = deployed() | {"settings.toml": f'{settings}GYGES_DISPLAY = "SSD1309"\n'.encode()}
    wires = ",".join(str(SPI[name]) for name in ("SCK", "MOSI", "DC", "CS"))
    options = ["--panel", "ssd1309", "--spi", wires, "--reset", str(SPI["RESET"])]
    console = run(files, ["until ready", *rehearsal.commands, "shot"], nvm, options).console
    played = re.findall(r"^(?:South|North): (\S+)", console, re.M)
    good = played == said and shot(console) == ending
    print("ok    " if good else "FAILED", *options, f"| {len(played)} of {len(said)} moves")
    return good


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wirings", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0, help="of the first wiring")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.wirings)
    return not all([*map(try_wiring, seeds), try_spi()])


if __name__ == "__main__":
    sys.exit(main())
