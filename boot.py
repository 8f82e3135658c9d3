"""Gygès Pocket. CircuitPython runs this file before it starts USB."""

import os
import sys

import storage

# The game is neither a keyboard nor an instrument.
for name in ("usb_hid", "usb_midi"):
    try:
        __import__(name).disable()
    except ImportError:
        pass

# This goes into boot_out.txt, where `gyges deploy` reads it.
print("Compiled format:", sys.implementation._mpy & 0xFF)


def mend_the_spare_file() -> None:
    """It guards the save against a power cut, and only now may a program make a file.

    Each try takes the next free space. If none is in one piece, an empty file ends the trying.
    """
    from gyges_pocket.device.firmware import Firmware
    from gyges_pocket.device.spare import SPARE_FILE, SPARE_SIZE, Spare

    for content in [b"\xff" * SPARE_SIZE] * 8 + [b""]:
        try:
            with open(SPARE_FILE, "rb") as file:
                if file.read(1):
                    Spare(Firmware()).inspect(file)
            return
        except (OSError, ValueError):
            storage.remount("/", readonly=False)
        try:
            if SPARE_FILE[1:] in os.listdir("/"):
                os.remove(SPARE_FILE)
            with open(SPARE_FILE, "wb") as spare:
                spare.write(content)
        except OSError:
            pass  # the drive is full
        finally:
            storage.remount("/", readonly=True)


try:
    mend_the_spare_file()
except (ImportError, IndexError, RuntimeError, ValueError):
    pass  # the game says what is wrong
