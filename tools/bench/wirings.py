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
from gyges_core.notation import format_board
from gyges_core.setups import opening
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.wiring import PICO_PINS, Wiring, is_i2c_pair
from tools.pico.emulator import deployed, run
from tools.pilot.pilot import PicoPilot

from .boards import holding

SPI = {"SCK": 18, "MOSI": 19, "DC": 20, "CS": 17, "RESET": 21}
LED = 25

_FIRST_MOVE = ["press A", "wait 1"] * 4 + ["press UP", "press A", "until South: "]
_SOON = ("--timeout", "30")


def random_pins(seed: int) -> dict[str, int]:
    chance = random.Random(seed)
    pair = chance.choice([(a, b) for a in PICO_PINS for b in PICO_PINS if is_i2c_pair(a, b)])
    buttons = chance.sample([pin for pin in PICO_PINS if pin not in pair], len(BUTTON_NAMES))
    return dict(zip(("SDA", "SCL", *BUTTON_NAMES), (*pair, *buttons)))


def try_wiring(seed: int) -> bool:
    pins, to_3v3 = random_pins(seed), seed % 2
    options = ["--i2c", f"{pins['SDA']},{pins['SCL']}", *_SOON]
    options += ["--buttons", ",".join(str(pins[name]) for name in BUTTON_NAMES)]
    options += ["--buttons-high"] * to_3v3
    usual = [Wiring().pins[name] for name in BUTTON_NAMES]
    unknown = next(name for name in BUTTON_NAMES if to_3v3 or pins[name] not in usual)
    commands = ["until ready", "wait 1", f"press {unknown}"]  # it listens once it has loaded
    for name in BUTTON_NAMES:
        commands += [f"until press {name}", "wait 0.3", f"press {name}"]
    commands += ["until Learned", "wait 0.5", *_FIRST_MOVE, "until North: ", "wait 1", "pins"]
    first = run(deployed(), commands, options=options)

    with PicoPilot(flash=first.flash, options=options) as pilot:
        pilot.until("is ready")
        pilot.press("A")
        pilot.settle()
        shown = pilot.board == format_board(pilot.position.cells)
        pilot.play_on(3)
        played = "South: " in pilot.console

    report = first.console.rpartition("driven:")[2].splitlines()[0]
    driven = {int(pin) for pin in re.findall(r"GP(\d+)", report)}
    allowed = {pins["SDA"], pins["SCL"], LED} | {Wiring().pins["BUZZER"]} - set(pins.values())
    good = shown and played and driven <= allowed
    print("ok    " if good else "FAILED", *options[:2], *options[4:], "| driven:", report.strip())
    return good


def try_spi() -> bool:
    settings = "".join(f"GYGES_{name} = {pin}\n" for name, pin in SPI.items())
    files = deployed() | {"settings.toml": f'{settings}GYGES_DISPLAY = "SSD1309"\n'.encode()}
    wires = ",".join(str(SPI[name]) for name in ("SCK", "MOSI", "DC", "CS"))
    options = ["--panel", "ssd1309", "--spi", wires, "--reset", str(SPI["RESET"])]
    with PicoPilot(files, holding(Game(opening("321123", "321123")), 10), options) as pilot:
        pilot.until("is ready")
        pilot.press("A")
        pilot.settle()
        pilot.play_out(4)
        good = "Result: " in pilot.console and re.search("wins?", pilot.text) is not None
    print("ok    " if good else "FAILED", *options)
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
