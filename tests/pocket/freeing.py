"""Plays with the loader at work, as on the board. test_loading.py runs this."""

import gc
import inspect
import random
import sys
import weakref

sys.path[:0] = [".", "lib"]

from gyges_desktop.simulator.stand_ins import SimulatedFirmware  # noqa: E402
from gyges_pocket.device.buttons import BUTTON_NAMES  # noqa: E402
from gyges_pocket.loader import Loader  # noqa: E402
from tools.pilot.pilot import Pilot  # noqa: E402

freed, lingering, together = set(), set(), []
free, make = Loader.free, SimulatedFirmware.__init__


def with_real_modules(firmware, *arguments):
    make(firmware, *arguments)
    firmware.sys = sys


def watched(loader, but=()):
    """Notes what was in memory together, and any code that outlives its module."""
    codes = {
        name: [weakref.ref(each) for each in vars(module).values() if is_code_of(each, name)]
        for name, module in sys.modules.items()
        if name.startswith("gyges_") and name not in loader._staying
    }
    free(loader, but)
    gc.collect()
    gone = {name for name in codes if name not in sys.modules}
    together.append({name.rpartition(".")[2] for name in gone})
    freed.update(gone)
    lingering.update(name for name in gone if any(code() for code in codes[name]))


def is_code_of(member, module):
    is_plain = inspect.isclass(member) and issubclass(member, tuple)
    is_code = inspect.isclass(member) or inspect.isfunction(member)
    return is_code and not is_plain and member.__module__ == module


SimulatedFirmware.__init__, Loader.free = with_real_modules, watched
Loader.is_worn = lambda _: False
# The pilot has loaded some of the game for its own use. The game is to load copies of those.
for name in list(sys.modules):
    if name.startswith(("gyges_core.engine.", "gyges_pocket.ui.")) or name.endswith(
        ("opponent", "words", "packing")
    ):
        package, _, short = name.rpartition(".")
        if package.startswith(("gyges_core", "gyges_pocket")):
            delattr(sys.modules[package], short)
            del sys.modules[name]
gc.freeze()  # so that collections are quick

with Pilot(seed=1) as pocket:
    rng = random.Random(1)
    pocket.run(300)
    for label in ("Play", "Two players", "Lessons", "Puzzles", "More", "Play") * 2:
        pocket.go_home()
        pocket.choose(label)
        for _ in range(40):
            pocket.press(rng.choices(BUTTON_NAMES, (2, 1, 1, 1, 6, 1))[0])
            pocket.run(rng.choice((1, 700)))

assert len(freed) > 40 and not lingering, (len(freed), lingering)
searches = [names for names in together if "search" in names]
assert searches and not any({"canvas", "scene", "menu"} & names for names in searches)
assert not any({"turns", "pause"} <= names or {"title", "turns"} <= names for names in together)
colour = {"colour", "colour_canvas", "colour_page", "wooden_board", "stamps"}
assert not set().union(*together) & colour
assert "gyges_pocket.device.five_way" not in sys.modules
