"""How this handheld is wired, and which of its pins a maker can have wired something to.

Three tables go from a setting's name to a small number: what settings.toml *names*, what was
*learned*, and the usual pins. A `Wiring` has the first answer that they give to each question. What
was learned is saved as a version, and then one byte for each name in `_SAVED`.
"""

from __future__ import annotations

from micropython import const

from .buttons import BUTTON_NAMES
from .display import HEIGHT, WIDTH

if False:  # for the type checker
    from .firmware import Firmware
    from .parts import Device


PICO_PINS = tuple(range(23)) + (26, 27, 28)
EVERY_PIN = range(48)  # of an RP2350B

# How the names of a board's own parts begin, or a word in them.
_BOARDS_OWN = const("LED NEOPIXEL POWER SMPS VBUS VOLTAGE BAT")
_DISPLAYS_OWN = const(" OLED LCD TFT DISPLAY BACKLIGHT")


def board_id(firmware: Firmware) -> str:
    """Nothing for a Pico of any kind, which may be wired in any way."""
    name = getattr(firmware.board, "board_id", "?")
    return "" if name.startswith("raspberry_pi_pico") else name


def free_pins(firmware: Firmware, *, every: bool = False) -> list[int]:
    """The GP numbers that `board` has a name for: `every` one, or those that are not its own."""
    board = firmware.board
    if not board_id(firmware):
        return list(PICO_PINS)
    parts = [] if every else (_BOARDS_OWN + _DISPLAYS_OWN * hasattr(board, "DISPLAY")).split()
    named = [getattr(board, name) for name in dir(board)]
    own = [getattr(board, name) for name in dir(board) for w in parts if "_" + w in "_" + name]
    pins = [getattr(firmware.microcontroller.pin, f"GPIO{n}", None) for n in EVERY_PIN]
    free = [n for n, pin in enumerate(pins) if pin is not None and pin in named and pin not in own]
    return free or list(PICO_PINS)


def is_i2c_pair(sda: int, scl: int) -> bool:
    """The chip's two I2C blocks take turns along the pins: SDA0, SCL0, SDA1, SCL1."""
    return sda % 2 == 0 and scl % 4 == sda % 4 + 1


def is_held(firmware: Firmware, number: int, *, high: bool) -> bool | None:
    """Whether a switch or a resistor outside holds a pin high, or low, against the chip's pull.

    None if the pin is in use, as by a board's own display or SD card.
    """
    digitalio = firmware.digitalio
    try:
        line = digitalio.DigitalInOut(firmware.pin(number))
    except ValueError:
        return None
    with line:
        line.switch_to_input(digitalio.Pull.DOWN if high else digitalio.Pull.UP)
        if line.value == high:
            firmware.time.sleep(0.008)  # it may only be a piezo or a capacitor, charging
        return bool(line.value == high)


CONTROLLERS = ("SSD1306", "SH1106", "SSD1309", "ST7789", "ST7735", "GC9107")
ROTATIONS = (0, 180, 90, 270)
SIZES = ((240, 240), (320, 240), (160, 128), (128, 128))  # of colour panels
SPI_PINS = ("SCK", "MOSI", "DC", "CS")
DISPLAY_PINS = ("SDA", "SCL", "RESET", "BACKLIGHT") + SPI_PINS
PIN_NAMES = DISPLAY_PINS + BUTTON_NAMES + ("BUZZER", "AMPLIFIER")
ALL_BUTTONS = 0b111111
NO_PIN = -1
UNKNOWN_DISPLAY = "UNKNOWN_DISPLAY"  # among what is named, if settings.toml names such a one
LARGEST_FILE = 8192  # bytes of settings.toml

_USUAL_PINS = {"SDA": 4, "SCL": 5, "UP": 6, "DOWN": 7, "LEFT": 8, "RIGHT": 9, "A": 10, "B": 11}
_USUAL_PINS["BUZZER"] = 12

_OLEDS = const(3)  # the first of the controllers. Only they can be learned
# For each of SIZES, as on Adafruit's modules: the first column and row that the glass shows.
_CORNERS = const(((0, 80), (0, 0), (0, 0), (2, 1)))

# The last is what the panel answered when DISPLAY was learned: another answer is another panel.
_FINDINGS = const(("DISPLAY", "COLUMN", "ROTATION", "BUTTONS_TO", "PRESSED", "PANEL_STATUS"))
_SAVED = ("SDA", "SCL") + BUTTON_NAMES + _FINDINGS
_LARGEST = {"DISPLAY": _OLEDS - 1, "COLUMN": 4, "ROTATION": 1}
_SCAN_SECONDS = 0.002
_SCANS_TO_SETTLE = const(3)
_VERSION = const(1)
_NOT_LEARNED = const(0x7F)


class Wiring:
    def __init__(self, stored: bytes = b"", named: dict[str, int] | None = None) -> None:
        self.named = named = named or {}
        self.learned: dict[str, int] = {}
        if stored and stored[0] == _VERSION:
            for name, value in zip(_SAVED, stored[1:]):
                if value <= _LARGEST.get(name, ALL_BUTTONS):
                    self.learned[name] = value
        known = self.learned.copy()
        known.update(named)

        self.controller = CONTROLLERS[known.get("DISPLAY", 0)]
        self.in_colour = self.controller in CONTROLLERS[_OLEDS:]
        self.is_unknown = UNKNOWN_DISPLAY in named
        self.address = named.get("ADDRESS", 0)  # on I2C. With 0, both are tried
        self.rotation = ROTATIONS[known.get("ROTATION", 0)]
        self.size = WIDTH, HEIGHT
        self.column, self.row = known.get("COLUMN", 2), 0  # where the glass begins, on an SH1106
        if self.in_colour:
            size = named.get("SIZE", 0)
            self.size, (column, row) = SIZES[size], _CORNERS[size]
            self.column, self.row = named.get("COLUMN", column), named.get("ROW", row)
        self.swaps_red_blue = bool(named.get("SWAP_RED_BLUE"))
        self.inverts = bool(named.get("INVERT"))

        self.switches = BUTTON_NAMES[:-1] if named.get("B") == NO_PIN else BUTTON_NAMES
        self.to_3v3 = known.get("BUTTONS_TO", 0)  # a bit for each button that is wired so
        self.pressed = known.get("PRESSED", 0)  # and for each that has ever been
        self.is_ready_made = "PRESSED" in named  # so its other pins are not to be touched
        self.has_coin_cell = bool(named.get("COIN_CELL"))
        self.led_lit_low = bool(named.get("LED_LIT_LOW"))

    def wanted_pin(self, name: str) -> int:
        """Even if another part has taken it."""
        return self.named.get(name, self.learned.get(name, _USUAL_PINS[name]))

    @property
    def pins(self) -> dict[str, int]:
        """GP numbers. A named pin outranks a learned one, and that a default; a loser has none."""
        pins: dict[str, int] = {}
        seen = ["SDA", "SCL"] if "SCK" in self.named else []
        for table in (self.named, self.learned, _USUAL_PINS):
            for name in PIN_NAMES:
                if name in table and name not in seen:
                    seen.append(name)
                    if table[name] != NO_PIN and table[name] not in pins.values():
                        pins[name] = table[name]
        return pins

    def to_bytes(self) -> bytes:
        return bytes([_VERSION] + [self.learned.get(name, _NOT_LEARNED) for name in _SAVED])


def wiring_of(device: Device) -> Wiring:
    return Wiring(device.learned, device.named)


def apply(device: Device) -> None:
    """Gives the device the little that it needs at every turn of the loop.

    A default, or a pin learned on another board, may be one that this board keeps for itself.
    """
    wiring, free = wiring_of(device), free_pins(device.firmware)
    pins = {
        name: pin
        for name, pin in wiring.pins.items()
        if pin in free or name in wiring.named or name in DISPLAY_PINS and pin in PICO_PINS
    }
    device.pins.clear()
    device.pins.update(pins)
    device.buttons.to_3v3 = wiring.to_3v3
    device.untried = (1 << len(wiring.switches)) - 1 & ~wiring.pressed
    device.doubtful = not wiring.pressed or any(name not in pins for name in wiring.switches)
    if "BUZZER" not in pins:
        device.sound.pin = None


def scan(device: Device) -> None:
    """One scanner takes the buttons that are wired to ground, and one those to 3V3."""
    firmware, pins, buttons = device.firmware, device.pins, device.buttons
    stop_scanning(device)
    down: list[int] = []
    for high in (False, True):
        own = []
        for button, name in enumerate(BUTTON_NAMES):
            if name in pins and buttons.to_3v3 >> button & 1 == high:
                # A new scanner says nothing of buttons that are down already.
                held = is_held(firmware, pins[name], high=high)
                if held is not None:
                    own.append(button)
                if held:
                    down.append(button)
        if own:
            keys = firmware.keypad.Keys(
                [firmware.pin(pins[BUTTON_NAMES[button]]) for button in own],
                value_when_pressed=high,
                interval=_SCAN_SECONDS,
                debounce_threshold=_SCANS_TO_SETTLE,
            )
            buttons.scanners.append((keys, own))
    buttons.found = [(button, button in down) for button in range(len(BUTTON_NAMES))]


def stop_scanning(device: Device) -> None:
    """Lets go of the buttons' pins."""
    while device.buttons.scanners:
        device.buttons.scanners.pop()[0].deinit()


def learn(device: Device, facts: dict[str, int]) -> None:
    """Adds to what was learned, and saves that."""
    wiring = wiring_of(device)
    wiring.learned.update(facts)
    device.learned = wiring.to_bytes()
    apply(device)
    device.remember(device.learned)
