"""A simulated handheld for each size of panel."""

from collections.abc import Callable
from functools import partial

from gyges_desktop.simulator.circuit import Circuit, circuit_of
from gyges_desktop.simulator.lcd import Lcd

_WIRES = {"SCK": 18, "MOSI": 19, "DC": 20, "CS": 17, "RESET": 21, "BACKLIGHT": 22}


def self_built(controller: str = "ST7735", width: int = 160, height: int = 128) -> Circuit:
    """With the buttons on their usual pins."""
    lines = {"DISPLAY": controller, "SIZE": f"{width}x{height}", **_WIRES}
    circuit = Circuit(panel=Lcd(width, height))
    for name, value in lines.items():
        circuit.add_setting(name, str(value))
    circuit.pins = {name: pin for name, pin in circuit.pins.items() if name not in ("SDA", "SCL")}
    circuit.pins |= _WIRES
    return circuit


PANELS: dict[str, Callable[[], Circuit]] = {
    "128x64": Circuit,
    "128x128": partial(circuit_of, "thumby-color"),
    "160x128": self_built,
    "240x240": partial(circuit_of, "pico-lcd-1.3"),
    "320x240": partial(circuit_of, "picopad"),
}
