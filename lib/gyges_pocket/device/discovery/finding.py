"""Finds an I2C display that is not on the known pins, and says what is wrong if there is none.

A module has pull-ups of its own, so its two pins read high against the chip's weak pull-down.
Only such pins are ever driven, and then only low.
"""

from __future__ import annotations

from micropython import const

from gyges_pocket.device.connect import ADDRESSES, DisplayFault, try_pair
from gyges_pocket.device.display import answers
from gyges_pocket.device.wiring import PIN_NAMES, Wiring, free_pins, is_held, is_i2c_pair, learn

if False:  # for the type checker
    from gyges_pocket.device.parts import Device

_CLOCKS_IN_A_BYTE = const(9)
_MOST_TO_CROSS = const(8)  # pins tried in every order; two displays' worth and then some


def find_display(device: Device) -> None:
    """Leaves the display's bus open and its pins learned, or raises DisplayFault."""
    named = device.named
    if "SDA" in named and "SCL" in named:
        pins = [named["SDA"], named["SCL"]]
    else:
        taken = [named.get(name) for name in PIN_NAMES if name not in ("SDA", "SCL")]
        pins = [pin for pin in free_pins(device.firmware) if pin not in taken]
    high = [pin for pin in pins if is_held(device.firmware, pin, high=True)]
    if _try_pairs(device, high):
        return
    freed = _free_held_sda(device, high, [pin for pin in pins if pin not in high])
    if not (freed and _try_pairs(device, high + freed)):
        raise DisplayFault(_diagnosis(device, high))


def _try_pairs(device: Device, high: list[int]) -> bool:
    named = device.named
    pairs = [(abs(sda - scl), sda, scl) for sda in high for scl in high if is_i2c_pair(sda, scl)]
    for _, sda, scl in sorted(pairs):  # neighbours first
        allowed = named.get("SDA", sda) == sda and named.get("SCL", scl) == scl
        if allowed and try_pair(device, sda, scl):
            if (sda, scl) != (device.pins.get("SDA"), device.pins.get("SCL")):
                print(f"Found the display: SDA on GP{sda}, SCL on GP{scl}.")
                learn(device, {"SDA": sda, "SCL": scl})
            return True
    return False


def _free_held_sda(device: Device, high: list[int], low: list[int]) -> list[int]:
    """A display that was cut off in mid-byte holds SDA low until SCL has finished the byte."""
    firmware = device.firmware
    digitalio = firmware.digitalio
    for scl in high:
        partners = [sda for sda in low if is_i2c_pair(sda, scl)]
        if not partners:
            continue
        for _ in range(_CLOCKS_IN_A_BYTE):
            with digitalio.DigitalInOut(firmware.pin(scl)) as clock:
                clock.switch_to_output(False, digitalio.DriveMode.OPEN_DRAIN)
                clock.value = True
            freed = [sda for sda in partners if is_held(device.firmware, sda, high=True)]
            if freed:
                return freed
    return []


def _diagnosis(device: Device, high: list[int]) -> str:
    sda, scl = (device.pins.get(name, Wiring().pins[name]) for name in ("SDA", "SCL"))
    wires = f"SDA to GP{sda}, SCL to GP{scl}"
    if len(high) < 2:
        return (
            f"No display found: no two pins have pull-ups. Check VCC to 3V3, GND, {wires}."
            + " A seven-pin display needs its pins in settings.toml."
        )
    for data in high[:_MOST_TO_CROSS]:
        for clock in high[:_MOST_TO_CROSS]:
            if data != clock and _answers_by_hand(device, data, clock):
                if is_i2c_pair(clock, data):
                    return (
                        "The display's SDA and SCL are swapped."
                        + f" Wire SDA to GP{clock}, SCL to GP{data}."
                    )
                return (
                    f"The display is on GP{data} and GP{clock}, which cannot be used. Wire {wires}."
                )
    return (
        f"No display answers at 0x3C or 0x3D. Is a wire loose? Wire {wires}."
        + " If the display has a RES pin, name it as GYGES_RESET."
        + " Some 2.42-inch modules never answer: see hardware.md."
    )


def _answers_by_hand(device: Device, sda: int, scl: int) -> bool:
    """The I2C blocks take only certain pins, but a bus driven by software takes any."""
    firmware = device.firmware
    try:
        with firmware.bitbangio.I2C(firmware.pin(scl), firmware.pin(sda)) as bus:
            return any(answers(bus, address) for address in ADDRESSES)
    except (ImportError, OSError, RuntimeError, ValueError):
        return False
