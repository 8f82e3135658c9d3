"""Which pins of this board a maker can have wired something to, and what they can do."""

from micropython import const

if False:  # for the type checker
    from gyges_pocket.device.firmware import Firmware

PICO_PINS = tuple(range(23)) + (26, 27, 28)

_MOST_PINS = const(48)  # of an RP2350B
_BOARDS_OWN = const(("LED", "NEOPIXEL", "POWER", "SMPS", "VBUS", "VOLTAGE", "BAT"))


def free_pins(firmware: "Firmware") -> "list[int]":
    """The GP numbers that `board` has a name for, less those named for the board's own parts."""
    board = firmware.board
    if getattr(board, "board_id", "").startswith("raspberry_pi_pico"):
        return list(PICO_PINS)
    named = [getattr(board, name) for name in dir(board)]
    own = [getattr(board, name) for name in dir(board) if any(w in name for w in _BOARDS_OWN)]
    pins = [getattr(firmware.microcontroller.pin, f"GPIO{n}", None) for n in range(_MOST_PINS)]
    free = [n for n, pin in enumerate(pins) if pin is not None and pin in named and pin not in own]
    return free or list(PICO_PINS)


def pull_downs_stick(firmware: "Firmware") -> bool:
    """Erratum RP2350-E9: a pin that has been high can stay high against the chip's pull-down."""
    return bool(firmware.os.uname().sysname.lower().startswith("rp235"))


def is_i2c_pair(sda: int, scl: int) -> bool:
    """The chip's two I2C blocks take turns along the pins: SDA0, SCL0, SDA1, SCL1."""
    return sda % 2 == 0 and scl % 4 == sda % 4 + 1


def is_pulled_up(firmware: "Firmware", number: int) -> bool:
    """Whether a resistor outside beats the chip's own weak pull-down."""
    try:
        line = firmware.digitalio.DigitalInOut(firmware.pin(number))
    except ValueError:  # CircuitPython uses it itself, as for a board's own SD card
        return False
    with line:
        line.switch_to_input(firmware.digitalio.Pull.DOWN)
        if line.value:
            firmware.time.sleep(0.005)  # a piezo holds its charge for a while
        return bool(line.value)
