"""What the game is handed in place of CircuitPython: its modules, acting on a simulated chip."""

import random
from functools import partial
from types import SimpleNamespace
from typing import Any

from gyges_pocket.device.firmware import Firmware

from . import blinka, strict_bitmaptools
from . import chip as stand_in
from .chip import Chip
from .circuit import TICKS_PERIOD, Circuit
from .drive import Drive
from .flash import PowerCut

_LOOKS_IN_A_MILLISECOND = 50  # so that a loop that only watches the clock sees it move


class _Console:
    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    @property
    def in_waiting(self) -> int:
        return len(self._circuit.typed)

    def read(self, count: int) -> bytes:
        typed = self._circuit.typed
        self._circuit.typed = bytearray(typed[count:])
        return bytes(typed[:count])

    def reset_input_buffer(self) -> None:
        self._circuit.typed = bytearray()


class _Supervisor:
    def __init__(self, chip: Chip) -> None:
        self.runtime = self
        self._chip = chip
        self._looks = self._last_look = 0

    @property
    def usb_connected(self) -> bool:
        return self._chip.circuit.usb

    def reload(self) -> None:
        raise PowerCut

    def ticks_ms(self) -> int:
        circuit = self._chip.circuit
        self._looks = self._looks + 1 if circuit.ticks == self._last_look else 0
        if self._looks > _LOOKS_IN_A_MILLISECOND:
            self._chip.spend(1)
        self._last_look = circuit.ticks
        return circuit.ticks % TICKS_PERIOD


def _board(circuit: Circuit) -> SimpleNamespace:
    prefix = "GP" if circuit.board.startswith("raspberry_pi_pico") else "D"
    pins = {f"{prefix}{pin.number}": pin for pin in stand_in.HEADER}
    pins["LED"] = stand_in.LED
    if circuit.starts_display:  # a handheld names its parts, and has no other pins
        pins = {name: stand_in.GPIO[number] for name, number in circuit.pins.items()}
        if circuit.led_lit_low:
            pins["LED"] = stand_in.LED
    elif prefix == "D":
        pins |= {"SDA": stand_in.GPIO[22], "SCL": stand_in.GPIO[23], "A3": stand_in.GPIO[29]}
        pins["NEOPIXEL"] = pins.pop("D12")
        pins["LED"] = pins["D13"]  # on a header pin too, as a Feather's is
    return SimpleNamespace(board_id=circuit.board, **pins)


class SimulatedFirmware(Firmware):
    def __init__(self, chip: Chip, chance: random.Random) -> None:
        circuit = chip.circuit
        self._drive = drive = Drive(circuit)
        self.bitbangio = SimpleNamespace(I2C=partial(stand_in.SoftI2C, chip))
        self.bitmaptools = strict_bitmaptools
        self.board = _board(circuit)
        vars(self).update(blinka.Displays(chip, self.board).modules())
        self.busio = SimpleNamespace(
            I2C=partial(stand_in.I2C, chip), SPI=partial(stand_in.SPI, chip)
        )
        self.digitalio = SimpleNamespace(
            DigitalInOut=partial(stand_in.DigitalInOut, chip),
            DriveMode=SimpleNamespace(OPEN_DRAIN="open drain"),
            Pull=SimpleNamespace(UP=stand_in.PULL_UP, DOWN=stand_in.PULL_DOWN),
        )
        self.gc = SimpleNamespace(collect=lambda: None, mem_free=lambda: None)
        self.keypad = SimpleNamespace(Keys=partial(stand_in.Keys, chip), Event=stand_in.Event)
        self.memorymap = SimpleNamespace(AddressRange=drive.address_range)
        self.microcontroller = SimpleNamespace(
            cpu=SimpleNamespace(frequency=125_000_000),
            nvm=circuit.flash,
            pin=SimpleNamespace(**{f"GPIO{pin.number}": pin for pin in stand_in.GPIO}),
        )
        self.os = SimpleNamespace(
            urandom=chance.randbytes,
            stat=drive.stat,
            listdir=drive.listdir,
            statvfs=drive.statvfs,
            sync=drive.sync,
            uname=lambda: SimpleNamespace(sysname=circuit.chip, version="simulated"),
        )
        self.pwmio = SimpleNamespace(PWMOut=partial(stand_in.PWMOut, chip))
        self.supervisor = _Supervisor(chip)
        self.sys = SimpleNamespace(modules={})  # a PC has no need to free any
        self.time = SimpleNamespace(sleep=lambda seconds: chip.spend(round(seconds * 1000)))
        self.usb_cdc = SimpleNamespace(console=_Console(circuit))

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the simulator has no stand-in for the module {name}")

    def open(self, path: str, mode: str) -> Any:
        return self._drive.open(path, mode)


def firmware_for(circuit: Circuit) -> SimulatedFirmware:
    """For a part that is tried by itself, outside a Handheld. No time passes."""
    return SimulatedFirmware(Chip(circuit, lambda _: None), random.Random(0))
