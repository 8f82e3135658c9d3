"""How this handheld is wired: what settings.toml names, else what was learned, else the default.

The file of a ready-made handheld counts as lines of settings.toml. All three are tables from a
setting's name to a small number. What was learned is saved as a version, and then one byte for each
name in `_SAVED`.
"""

from micropython import const

from gyges_pocket.device.buttons import BUTTON_NAMES

from .pins import PICO_PINS, free_pins, is_held

if False:  # for the type checker
    from gyges_pocket.device.parts import Device

CONTROLLERS = ("SSD1306", "SH1106", "SSD1309", "ST7789", "ST7735", "GC9107")
OLEDS = 3  # of those. Only they can be learned
SIZES = ((240, 240), (320, 240), (160, 128), (128, 128))  # of colour panels
SPI_PINS = ("SCK", "MOSI", "DC", "CS")
DISPLAY_PINS = ("SDA", "SCL", "RESET", "BACKLIGHT") + SPI_PINS
PIN_NAMES = DISPLAY_PINS + BUTTON_NAMES + ("BUZZER", "AMPLIFIER")
ALL_BUTTONS = 0b111111
NO_PIN = -1
UNKNOWN_DISPLAY = "UNKNOWN_DISPLAY"  # among what is named, if settings.toml names such a one
LARGEST_FILE = 8192  # bytes of settings.toml
MISNAMED = ("settings.toml.txt", "settings.toml.rtf", "settings.toml.toml", "settings.txt")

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
    "ROTATION": 0,  # 1 for a half turn, and 2 more for a quarter
    "BUTTONS_TO": 0,  # a bit for each button that is wired to 3V3
    "PRESSED": 0,  # a bit for each button that has ever been pressed
    "ADDRESS": 0,  # try both
}

# The last is what the panel answered when DISPLAY was learned: another answer is another panel.
_FINDINGS = ("DISPLAY", "COLUMN", "ROTATION", "BUTTONS_TO", "PRESSED", "PANEL_STATUS")
_SAVED = ("SDA", "SCL") + BUTTON_NAMES + _FINDINGS
_LARGEST = {"DISPLAY": OLEDS - 1, "COLUMN": 4, "ROTATION": 1}
_SCAN_SECONDS = 0.002
_SCANS_TO_SETTLE = const(3)
_VERSION = const(1)
_NOT_LEARNED = const(0x7F)


class Wiring:
    def __init__(self, stored: bytes = b"", named: "dict[str, int] | None" = None) -> None:
        self.named = named or {}
        self.learned: dict[str, int] = {}
        self.language = ""  # the code of the one that settings.toml names
        self.handheld = ""  # as it spells the name of one
        self.names_wires = False  # whether it names a display's, so that the board's is not wanted
        self.problems: list[tuple[str, dict[str, object]]] = []  # with it: a key, and its places
        if stored and stored[0] == _VERSION:
            for name, value in zip(_SAVED, stored[1:]):
                if value <= _LARGEST.get(name, ALL_BUTTONS):
                    self.learned[name] = value

    def complain(self, key: str, **places: object) -> None:
        self.problems.append((key, places))

    def __getitem__(self, name: str) -> int:
        return self.named.get(name, self.learned.get(name, DEFAULTS[name]))

    @property
    def switches(self) -> "tuple[str, ...]":
        """The buttons that have one."""
        return BUTTON_NAMES[:-1] if self.named.get("B") == NO_PIN else BUTTON_NAMES

    @property
    def is_ready_made(self) -> bool:
        """Its buttons are known to work, and its other pins are not to be touched."""
        return "PRESSED" in self.named

    @property
    def pins(self) -> "dict[str, int]":
        """GP numbers. A named pin outranks a learned one, and that a default; a loser has none."""
        pins: dict[str, int] = {}
        seen = ["SDA", "SCL"] if "SCK" in self.named else []
        for table in (self.named, self.learned, DEFAULTS):
            for name in PIN_NAMES:
                if name in table and name not in seen:
                    seen.append(name)
                    if table[name] != NO_PIN and table[name] not in pins.values():
                        pins[name] = table[name]
        return pins

    def to_bytes(self) -> bytes:
        return bytes([_VERSION] + [self.learned.get(name, _NOT_LEARNED) for name in _SAVED])


def wiring_of(device: "Device") -> Wiring:
    return Wiring(device.learned, device.named)


def apply(device: "Device", wiring: Wiring) -> None:
    """Gives the device the little that it needs at every turn of the loop.

    A default, or a pin learned on another board, may be one that this board keeps for itself.
    """
    free = free_pins(device.firmware)
    pins = {
        name: pin
        for name, pin in wiring.pins.items()
        if pin in free or name in wiring.named or name in DISPLAY_PINS and pin in PICO_PINS
    }
    device.learned, device.named = wiring.to_bytes(), wiring.named
    device.pins.clear()
    device.pins.update(pins)
    device.buttons.to_3v3 = wiring["BUTTONS_TO"]
    device.untried = (1 << len(wiring.switches)) - 1 & ~wiring["PRESSED"]
    device.doubtful = not wiring["PRESSED"] or any(name not in pins for name in wiring.switches)
    if "BUZZER" not in pins:
        device.sound.pin = None


def scan(device: "Device") -> None:
    """One scanner takes the buttons that are wired to ground, and one those to 3V3."""
    firmware, pins, buttons = device.firmware, device.pins, device.buttons
    stop_scanning(device)
    down: list[int] = []
    for high in (False, True):
        own = []
        for button, name in enumerate(BUTTON_NAMES):
            if name in pins and buttons.to_3v3 >> button & 1 == high:
                # A new scanner says nothing of buttons that are down already.
                held = is_held(firmware, pins[name], high)
                own += [button] * (held is not None)
                down += [button] * bool(held)
        if own:
            keys = firmware.keypad.Keys(
                [firmware.pin(pins[BUTTON_NAMES[button]]) for button in own],
                value_when_pressed=high,
                interval=_SCAN_SECONDS,
                debounce_threshold=_SCANS_TO_SETTLE,
            )
            buttons.scanners.append((keys, own))
    buttons.found = [(button, button in down) for button in range(len(BUTTON_NAMES))]


def stop_scanning(device: "Device") -> None:
    """Lets go of the buttons' pins."""
    while device.buttons.scanners:
        device.buttons.scanners.pop()[0].deinit()


def learn(device: "Device", facts: "dict[str, int]") -> None:
    wiring = wiring_of(device)
    wiring.learned.update(facts)
    apply(device, wiring)
    device.remember(device.learned)
