"""Presses buttons at random from the self-test, switches off and on, and looks for the title.

Nobody looks at the panel meanwhile, so no change to it may be kept.
"""

import argparse
import random
import sys
from contextlib import redirect_stdout

from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.oled import Oled
from gyges_pocket.device.buttons import BUTTON_NAMES
from tools.pico.emulator import deployed
from tools.pilot.pilot import PicoPilot, Pilot

PANELS = ("SSD1306", "SH1106")

_MOODS = ([1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 3, 0.2], [2, 2, 2, 2, 3, 0])


def shows_the_title(pilot: Pilot | PicoPilot, seed: int, presses: int) -> bool:
    """The presses may choose a language or begin a game, so only the title's picture counts."""
    rng = random.Random(seed)

    def switch_on(held: str = "") -> list[bytes]:
        pilot.switch_off()
        if isinstance(pilot, Pilot):
            pilot.circuit.held.update(held)
            pilot.run(300)
            pilot.circuit.held.clear()
        else:
            for button in held:
                pilot.hold(button)
            pilot.until("is ready")
            pilot.release("A")
        pilot.run(100)
        pixels = pilot.pixels()
        return [pixels[at : at + 48] for at in range(0, len(pixels), 128)]

    title, mood = switch_on(), rng.choice(_MOODS)
    assert "Lessons" in pilot.text
    switch_on("A")
    assert pilot.screen_name == "SelfTest"
    for button in rng.choices(BUTTON_NAMES, mood, k=presses):
        pilot.press(button)
    return switch_on() == title


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="on each panel")
    parser.add_argument("--presses", type=int, default=150)
    parser.add_argument("--emulated", action="store_true", help="and not in the simulator")
    arguments, failures = parser.parse_args(), 0
    for panel in PANELS:
        shown = 0
        for seed in range(arguments.runs):
            pilot = (
                PicoPilot(deployed(), options=["--panel", panel.lower()])
                if arguments.emulated
                else Pilot(Circuit(panel=Oled(panel)), seed)
            )
            with pilot, redirect_stdout(None):
                shown += shows_the_title(pilot, seed, arguments.presses)
        print(f"{panel}: the title showed after {shown} of {arguments.runs} runs")
        failures += arguments.runs - shown
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
