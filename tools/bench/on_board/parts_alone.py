"""The device layer by itself, as code.py: what it costs, and whether it works with a full heap."""

import gc
import time

from gyges_pocket import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

free = gc.mem_free  # type: ignore[attr-defined]


def loop(device: "Any", milliseconds: int) -> int:
    """Returns the number of presses."""
    presses, began = 0, device.now()
    while device.now() - began < milliseconds:
        now = device.now()
        if device.buttons.poll(now) is not None:
            presses += 1
            device.display.wake(now)
            device.bitmap.fill(presses & 1)
            device.display.refresh()
        device.tend(now)
        device.console_line()
        device.wants_learning()
        device.rest()
    return presses


def fill_the_heap() -> "Any":
    ballast: Any = None
    size = 4096
    while True:
        try:
            ballast = (ballast, bytearray(size) if size else None)
        except MemoryError:
            if not size:
                return ballast
            size //= 2


def main() -> None:
    modules.loaded()
    gc.collect()
    before, began = free(), time.monotonic()
    from gyges_pocket.device.firmware import Firmware
    from gyges_pocket.device.parts import Device

    device = Device(Firmware(), b"", lambda _: None)
    device.start()
    print(f"Start-up: {1000 * (time.monotonic() - began):.0f} ms")
    for state in ("before any press", "in play"):
        loop(device, 1000)
        gc.collect()
        left = free()
        loop(device, 1000)
        print(f"Memory {state}: {before - left} bytes; garbage in a second: {left - free()}")
    ballast = fill_the_heap()
    presses = loop(device, 6000)
    del ballast
    gc.collect()
    print("Presses seen with a full heap:", presses)


main()
