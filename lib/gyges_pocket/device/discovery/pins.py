"""Which pins of this board a maker can have wired something to, and what they can do."""

from micropython import const

if False:  # for the type checker
    from gyges_pocket.device.firmware import Firmware

PICO_PINS = tuple(range(23)) + (26, 27, 28)
EVERY_PIN = range(48)  # of an RP2350B

# How the names of a board's own parts begin, or a word in them.
_BOARDS_OWN = const("LED NEOPIXEL POWER SMPS VBUS VOLTAGE BAT")
_DISPLAYS_OWN = const(" OLED LCD TFT DISPLAY BACKLIGHT")


def board_id(firmware: "Firmware") -> str:
    """Nothing for a Pico of any kind, which may be wired in any way."""
    name = getattr(firmware.board, "board_id", "?")
    return "" if name.startswith("raspberry_pi_pico") else name


def free_pins(firmware: "Firmware", every: bool = False) -> "list[int]":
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


def pull_downs_stick(firmware: "Firmware") -> bool:
    """Erratum RP2350-E9: a pin that has been high can stay high against the chip's pull-down."""
    return bool(firmware.os.uname().sysname.lower().startswith("rp235"))


def is_i2c_pair(sda: int, scl: int) -> bool:
    """The chip's two I2C blocks take turns along the pins: SDA0, SCL0, SDA1, SCL1."""
    return sda % 2 == 0 and scl % 4 == sda % 4 + 1


def is_held(firmware: "Firmware", number: int, high: bool) -> "bool | None":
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
