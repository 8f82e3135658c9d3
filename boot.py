"""Gygès Pocket. CircuitPython runs this file before it starts USB."""

import os

import storage

# The game is neither a keyboard nor an instrument.
for name in ("usb_hid", "usb_midi"):
    try:
        __import__(name).disable()
    except ImportError:
        pass

# This file guards the save against a power cut (lib/gyges_pocket/device/spare.py). A plain copy of
# the project comes without it, and only now may a program make a file.
if "gyges_spare.bin" not in os.listdir("/"):
    storage.remount("/", readonly=False)
    try:
        with open("/gyges_spare.bin", "wb") as spare:
            spare.write(b"\xff" * 3 * 4096)
    finally:
        storage.remount("/", readonly=True)
