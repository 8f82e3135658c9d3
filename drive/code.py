"""Gygès Pocket. CircuitPython runs this file at power-on."""

from gyges_pocket.device.hardware import Hardware
from gyges_pocket.main import run

run(Hardware())
