"""The parts around the Pico, and how they are wired."""

from dataclasses import dataclass, field

from gyges_desktop import handhelds
from gyges_desktop.install.settings import line_of
from gyges_pocket.device.settings_file import board_of
from gyges_pocket.device.wiring import Wiring

from .flash import Flash
from .lcd import Lcd
from .oled import Oled

Panel = Oled | Lcd

TICKS_PERIOD = 1 << 29


@dataclass
class Circuit:
    """How the handheld is wired, and the state of its parts. A test may change it at any time."""

    flash: Flash = field(default_factory=Flash)
    panel: Panel = field(default_factory=Oled)
    pins: dict[str, int] = field(default_factory=lambda: Wiring().pins)  # with SCK, it is SPI
    to_3v3: set[str] = field(default_factory=set)  # the buttons that are not wired to ground
    resistors: dict[int, bool] = field(default_factory=dict)  # the maker's own: True pulls up
    board: str = "raspberry_pi_pico"  # any other kind has no board.GP4
    starts_display: bool = False  # whether its firmware does, as `board.DISPLAY`
    chip: str = "rp2040"
    address: int = 0x3C
    plugged_in: bool = True  # the display
    sda_held_for: int = 0  # clocks, by a display that was cut off in mid-byte
    usb: bool = False  # a PC is connected
    spare_in_pieces: bool = False
    directory_writes: int = 0  # a cut in any of them would lose the drive
    settings: bytes | None = None  # settings.toml
    strays: tuple[str, ...] = ()  # the names of other files beside that
    languages: tuple[str, ...] = ()  # on the drive, if not all
    typed: bytearray = field(default_factory=bytearray)  # on the console, and not yet read
    held: set[str] = field(default_factory=set)
    led: bool = False  # whether it is lit
    led_lit_low: bool = False
    tone: int = 0  # hertz
    ticks: int = TICKS_PERIOD - 65_000  # as on the board, the first wrap comes early
    driven: set[int] = field(default_factory=set)  # every pin that has been an output

    def level(self, pin: int) -> bool | None:
        """What the parts make of a pin that the chip does not drive: None if it floats."""
        for name in self.held:
            if self.pins.get(name) == pin:
                return name in self.to_3v3
        if self.plugged_in and pin == self.pins.get("SDA"):
            return not self.sda_held_for
        if self.plugged_in and pin == self.pins.get("SCL"):
            return True
        return self.resistors.get(pin)

    def add_setting(self, name: str, value: str) -> None:
        self.settings = (self.settings or b"") + line_of(name, value).encode()

    def switch_for(self, button: str) -> str:
        """With five, B is a long press of A's."""
        return button if button in self.pins or button != "B" else "A"


def circuit_of(handheld: str) -> Circuit:
    """As its file describes it, with the game deployed."""
    wiring, board = handhelds.wiring_of(handheld), board_of(handheld)
    circuit = Circuit(pins=wiring.pins, led_lit_low=wiring.led_lit_low)
    if wiring.in_colour:
        circuit.panel = Lcd(*wiring.size)
    else:
        circuit.panel = Oled(wiring.controller, wiring.column, bool(wiring.rotation))
    if board:
        circuit.board, circuit.starts_display = board, True
    elif handheld != handhelds.DEFAULT:
        circuit.add_setting("HANDHELD", handheld)
    return circuit
