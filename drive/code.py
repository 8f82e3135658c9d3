"""Gygès Pocket. CircuitPython runs this file at power-on."""

from gyges_pocket.device.firmware import Firmware
from gyges_pocket.main import Pocket

Pocket(Firmware()).run()
