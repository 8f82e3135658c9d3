"""Cuts the emulated Pico's power in each flash operation of a rewrite of nvm.

After each cut the board starts again. Its saves must then be as before the last move or as after
it, and nothing on the drive but the spare copy may have changed.
"""

import argparse
import re
import sys
from pathlib import Path

from gyges_core.setups import opening
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.device.spare import SPARE_FILE
from gyges_pocket.storage import library
from gyges_pocket.storage.journal import Journal
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.migration import migrate
from gyges_pocket.storage.saves import Saves
from tools.pico import fat
from tools.pico.emulator import deployed, regions, run

from .boards import used_saves

VERSION_1 = Path(__file__).parents[2] / "tests" / "data" / "save_v1.hex"
SPARE = SPARE_FILE.lstrip("/")

_EMPTY_RECORD = 3  # bytes
_BATTERIES = ("--no-usb",)
# How it is powered: the emulator's options, and what happens once the game has started.
POWERS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "pc": ((), ()),
    "unplugged": ((), ("unplug", "wait 0.1")),
    "batteries": (_BATTERIES, ()),
}
START = "wait 3"  # time to migrate too: on batteries there is no console to wait for
AIM = ("press A", "wait 1.4", "press A", "press UP")  # Continue, and all of a move but its last A
MOVE = ("down A", "wait 1")


def saved(nvm: bytes) -> dict[int, bytes]:
    """What nvm holds by itself. Version 1 counts as nothing, since the board should migrate it."""
    journal = Journal(Flash(nvm))
    return {key: bytes(journal.get(key)) for key in journal.keys()}  # noqa: SIM118


def old_save() -> bytes:
    return bytes.fromhex(VERSION_1.read_text()).ljust(4096, b"\xff")


def about_to_compact() -> bytes:
    """A used handheld with a new game for two, and no room in its log for a move."""
    flash = Flash(old_save())
    migrate(Saves(flash))
    saves = used_saves(flash)  # or the first press would be saved too
    library.save(saves, Match(opening("321123", "321123"), 0, STUDY))
    while saves.journal.room >= _EMPTY_RECORD:
        saves.journal.put(())
    return bytes(flash.data)


def sweep(
    name: str, flash: bytes, nvm: bytes, commands: list[str], options: tuple[str, ...], cuts: slice
) -> bool:
    """The rewrite must be all that `commands` write, and fall within the last of them."""
    whole = run(None, commands, nvm, options, flash)
    erases, programs = map(int, re.findall(r"(\d+) erases, (\d+) programs", whole.console)[-1])
    before, after = saved(nvm), saved(whole.nvm)
    assert erases > 1 and after and after != before, f"no {name} took place"
    outcomes = {"as before": 0, "as after": 0, "FAILED": 0}
    for count in range(1, erases + programs + 1)[cuts]:
        cut = run(None, [f"tear {count}", *commands], nvm, options, flash)
        assert "power cut during" in cut.console
        again = run(None, [START], None, options, cut.flash)
        found, changed = saved(again.nvm), fat.changed(flash[regions(flash)[1]], again.drive)
        outcome = "as after" if found == after else "as before" if found == before else "FAILED"
        if not found or changed - {SPARE}:
            outcome = "FAILED"
        print(f"{name}, cut {count}: saves {outcome}; changed on the drive:", *changed)
        outcomes[outcome] += 1
    print(f"{name}: {erases} erases and {programs} page programs; after a cut:", outcomes)
    return not outcomes["FAILED"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=int, default=1, help="cut only every so many operations")
    parser.add_argument("--first", type=int, default=1, help="begin with this operation")
    parser.add_argument("--only", choices=("migration", "compaction"))
    parser.add_argument("--power", choices=list(POWERS), nargs="+", default=list(POWERS))
    parser.add_argument("--firmware", help="instead of PICO_FIRMWARE")
    arguments = parser.parse_args()
    cuts = slice(arguments.first - 1, None, arguments.step)
    # A maker's own settings.toml, which leaves the stack as small as the firmware makes it.
    files = deployed() | {"settings.toml": b'GYGES_BUZZER = "GP12"\n'}
    flash = run(files, ["until ready"], firmware=arguments.firmware).flash  # now with boot_out.txt
    results = []
    for power in arguments.power:
        options, then = POWERS[power]
        trials = {"compaction": (about_to_compact(), [START, *then, *AIM, *MOVE])}
        if not then:  # it is over before anything could be unplugged
            trials["migration"] = old_save(), [START]
        for name, (nvm, commands) in trials.items():
            if arguments.only in (None, name):
                results.append(sweep(f"{name}, {power}", flash, nvm, commands, options, cuts))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
