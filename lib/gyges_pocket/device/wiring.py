"""How this handheld is wired: what settings.toml names, else what was learned, else the default.

All three are tables from a setting's name to a small number. What was learned is saved as a
version, and then one byte for each name in `_SAVED`.
"""

from .buttons import BUTTON_NAMES

CONTROLLERS = ("SSD1306", "SH1106", "SSD1309")
SPI_PINS = ("SCK", "MOSI", "DC", "CS")
DISPLAY_PINS = ("SDA", "SCL", "RESET") + SPI_PINS
PIN_NAMES = DISPLAY_PINS + BUTTON_NAMES + ("BUZZER",)
ALL_BUTTONS = 0b111111

DEFAULTS = {
    "SDA": 4,
    "SCL": 5,
    "UP": 6,
    "DOWN": 7,
    "LEFT": 8,
    "RIGHT": 9,
    "A": 10,
    "B": 11,
    "BUZZER": 12,
    "DISPLAY": 0,  # in CONTROLLERS
    "COLUMN": 2,  # the first of an SH1106's 132 that the glass shows
    "ROTATION": 0,  # half turns
    "BUTTONS_TO": 0,  # a bit for each button that is wired to 3V3
    "PRESSED": 0,  # a bit for each button that has ever been pressed
    "ADDRESS": 0,  # try both
}
NO_PIN = -1

_SAVED = ("SDA", "SCL") + BUTTON_NAMES + ("DISPLAY", "COLUMN", "ROTATION", "BUTTONS_TO", "PRESSED")
_LIMITS = b"\x30\x30\x30\x30\x30\x30\x30\x30\x03\x05\x02\x40\x40"  # each value is below its own
_VERSION = 1
_NOT_LEARNED = 0x7F


class Wiring:
    def __init__(self, saved: bytes = b"") -> None:
        self.named: dict[str, int] = {}
        self.learned: dict[str, int] = {}
        self.problems: list[str] = []  # with settings.toml
        self.pins: dict[str, int] = {}  # GP numbers; a part that lost its pin is left out
        if saved and saved[0] == _VERSION:
            for name, limit, value in zip(_SAVED, _LIMITS, saved[1:]):
                if value < limit:
                    self.learned[name] = value
        self.share_out_pins()

    def __getitem__(self, name: str) -> int:
        return self.named.get(name, self.learned.get(name, DEFAULTS[name]))

    def share_out_pins(self) -> None:
        """A named pin outranks a learned one, and that a default. Among equals, PIN_NAMES ranks."""
        pins = self.pins
        pins.clear()
        settled = ["SDA", "SCL"] if "SCK" in self.named else []
        for table in (self.named, self.learned, DEFAULTS):
            for name in PIN_NAMES:
                if name in table and name not in settled:
                    settled.append(name)
                    if table[name] != NO_PIN and table[name] not in pins.values():
                        pins[name] = table[name]

    def all_proved(self) -> bool:
        """Whether every button has a pin, and has been pressed there."""
        for name in BUTTON_NAMES:
            if name not in self.pins:
                return False
        return self["PRESSED"] == ALL_BUTTONS

    def to_bytes(self) -> bytes:
        return bytes([_VERSION] + [self.learned.get(name, _NOT_LEARNED) for name in _SAVED])


def is_i2c_pair(sda: int, scl: int) -> bool:
    """The chip's two I2C blocks take turns along the pins: SDA0, SCL0, SDA1, SCL1."""
    return sda % 2 == 0 and scl % 4 == sda % 4 + 1
