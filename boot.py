"""Gygès Pocket. Runs before USB starts: the game is neither a keyboard nor an instrument."""

for name in ("usb_hid", "usb_midi"):
    try:
        __import__(name).disable()
    except ImportError:
        pass
