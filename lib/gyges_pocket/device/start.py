"""Starts the parts at power-on, and a display again if it drops out."""

from __future__ import annotations

from micropython import const

from .connect import (
    DisplayFault,
    i2c_bus,
    own_display,
    release_wires,
    reset,
    spi_bus,
    start_oled,
    try_pair,
)
from .display import HEIGHT, WIDTH
from .parts import CHECK, MANIFEST, SETTINGS_FILE, stamp
from .wiring import (
    ALL_BUTTONS,
    CONTROLLERS,
    LARGEST_FILE,
    NO_PIN,
    SIZES,
    apply,
    board_id,
    free_pins,
    is_held,
    scan,
    stop_scanning,
    wiring_of,
)

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware
    from .parts import Device


MISNAMED = ("settings.toml.txt", "settings.toml.rtf", "settings.toml.toml", "settings.txt")
_REMIND_EVERY = const(20)  # tries, for a console that is opened late
TOTALS = "="  # at both ends of the manifest's first line, which has the bytes in each folder


def check_chip(firmware: Firmware) -> None:
    """Raises NotImplementedError unless it is an RP2040 or an RP2350."""
    name = firmware.os.uname().sysname
    if not (name.lower().startswith("rp2") and hasattr(firmware.microcontroller.pin, "GPIO0")):
        raise NotImplementedError(getattr(firmware.board, "board_id", name))


def check_files(firmware: Firmware) -> bool:
    """Raises OSError if a deployed game is not whole. False for a plain copy, which is not checked.

    `gyges deploy` leaves a manifest on the drive: see gyges_desktop/install/manifest.py.
    """
    if not stamp(firmware, MANIFEST):
        return False
    with firmware.open("/" + MANIFEST, "r") as file:
        words = file.readline().split()
    if not words[:1] == words[1:][-1:] == [TOTALS]:
        raise OSError("the copy is not finished")
    drive = firmware.storage.getmount("/")
    for at in range(1, len(words) - 1, 2):
        folder, total = words[at], int(words[at + 1])
        sizes = {name: size for name, _, _, size in drive.ilistdir(folder)}
        sizes.pop("installed.txt", 0)
        if sum(sizes.values()) != total and _ours(firmware, folder, sizes) != total:
            raise OSError(folder + " is not as it was installed")
    return True


def _ours(firmware: Firmware, folder: str, sizes: dict[str, int]) -> int:
    """The bytes in the game's own files, and in any source that would be run in place of one.

    This is slower, and needed only where others lie beside them, such as a PC's desktop.ini.
    """
    with firmware.open("/" + MANIFEST, "r") as file:
        listed = "".join([line for line in file if line.startswith(folder + " ")])
    total = 0
    for name, size in sizes.items():
        compiled = name[:-3] + ".mpy" if name.lower().endswith(".py") else name
        total += size if f" {compiled.lower()}:" in listed else 0
    return total


def start(device: Device) -> None:
    """Reads settings.toml, and returns once a display works."""
    firmware = device.firmware
    size = _panel_size(device, names_wires=_take_settings(device))
    wiring = wiring_of(device)
    if wiring.has_coin_cell:
        _spare_the_cell(device)
    if "B" not in wiring.switches:
        from .five_way import FiveWay

        device.buttons = FiveWay(firmware, device.pins)
    apply(device)
    led = getattr(firmware.board, "LED", None)
    if led and led not in [firmware.pin(number) for number in device.pins.values()]:
        device.led_lit_low = wiring.led_lit_low
        device.led = _output(device, led, level=wiring.led_lit_low)
    if size in SIZES:
        from .lcd import Lcd

        device.display = Lcd(firmware, *size)
    _connect(device)
    if "AMPLIFIER" in device.pins:
        device.sound.amplifier = _output(
            device, firmware.pin(device.pins["AMPLIFIER"]), level=False
        )
    pin = device.pins.get("BUZZER")
    # No buzzer has a pull-up: the default pin may be a display's reset line, or a button's.
    if pin is not None and ("BUZZER" in device.named or not is_held(firmware, pin, high=True)):
        device.sound.pin = firmware.pin(pin)
    scan(device)
    device.buttons.discard()
    # A ready-made handheld's buttons are known to work. On any other, a pin that is closed at
    # power-on proves nothing: its button may be stuck, or it may be no button at all.
    device.buttons.pressed = ALL_BUTTONS if wiring.is_ready_made else 0


def reconnect(device: Device) -> None:
    """Returns once the display shows its bitmap again. Presses made blind are forgotten."""
    device.sound.stop()
    device.stop_listening()
    stop_scanning(device)  # the display may be found on the buttons' pins
    _connect(device)
    device.display.refresh()
    scan(device)
    device.buttons.discard()


def _connect(device: Device) -> None:
    """Returns once a display works. Until then, blinks the LED and names the fault."""
    said, tries = "", 0
    while True:
        try:
            _open_display(device)
            break
        except DisplayFault as fault:
            if str(fault) != said or tries % _REMIND_EVERY == 0:
                said = str(fault)
                print(said)
        device.watch.restart_if_replaced()  # the maker may be mending settings.toml
        tries += 1
        for lit in (True, False):
            device.light(lit)
            while line := device.console.line():
                if line == CHECK:
                    from .checkup import report

                    report(device, said)
                    print("gyges done")  # with no search, since a screen may be in memory
            device.firmware.time.sleep(0.25)
    if said:
        print("The display works.")


def _open_display(device: Device) -> None:
    displayio, display, own = device.firmware.displayio, device.display, own_display(device)
    display.attach(None, device.now())
    if wiring_of(device).is_unknown:
        raise DisplayFault(f"Set GYGES_DISPLAY to one of {', '.join(CONTROLLERS[:-1])}.")
    driver = own or _new_driver(device)
    driver.auto_refresh = False
    if not display.layers:
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        display.layers = displayio.Group()
        display.layers.append(displayio.TileGrid(display.bitmap, pixel_shader=palette))
    driver.root_group = display.layers
    display.attach(driver, device.now())
    if own:  # a reload leaves the board's own display as it was, which may be switched off
        display.blank = True
        display.wake(device.now())


def _new_driver(device: Device) -> Any:
    pins = device.pins
    device.firmware.displayio.release_displays()  # a display keeps its pins, even across a reload
    release_wires(device.display)
    if device.display.in_colour:
        from .colour import start_lcd

        return start_lcd(device, wiring_of(device))
    if "SCK" in pins:
        return start_oled(device, spi_bus(device))
    reset(device)
    if not ("SDA" in pins and "SCL" in pins and try_pair(device, pins["SDA"], pins["SCL"])):
        from .discovery.finding import find_display

        find_display(device)
    return start_oled(device, i2c_bus(device))


def _spare_the_cell(device: Device) -> None:
    """A coin cell gives only a few milliamps. These figures are those of the PicoBoy's maker."""
    device.display.brightest = 0.205  # for a contrast of 31 at the usual brightness
    if not device.firmware.supervisor.runtime.usb_connected:
        device.firmware.microcontroller.cpu.frequency = 50_000_000


def _output(device: Device, pin: Any, *, level: bool) -> Any:
    line = device.firmware.digitalio.DigitalInOut(pin)
    line.switch_to_output(level)
    return line


def _panel_size(device: Device, *, names_wires: bool) -> tuple[int, int]:
    """A display that is running is released, unless it is the board's own and will do."""
    own = own_display(device)
    size = (own.width, own.height) if own and not names_wires else (0, 0)
    if size in SIZES or size == (WIDTH, HEIGHT):
        device.named["SDA"] = device.named["SCL"] = NO_PIN
        return size
    device.firmware.displayio.release_displays()
    return wiring_of(device).size


def _take_settings(device: Device) -> bool:
    """Returns whether settings.toml names a display's wires."""
    firmware, data, names_wires = device.firmware, _read_settings(device), False
    board = board_id(firmware)
    if board or _says_anything(data):
        from gyges_pocket.languages import installed_languages

        from .settings_file import read

        pins, languages = free_pins(firmware, every=True), installed_languages(firmware)
        settings = read(data, board, pins, languages, device.learned)
        device.named, device.language = settings.named, settings.language
        device.problems, names_wires = settings.problems, settings.names_wires
    for name in firmware.os.listdir("/"):
        if name.lower() in MISNAMED:
            device.problems.append(("toml.misnamed", {"file": name}))
    if device.problems:
        from gyges_pocket.languages import in_english

        for text in in_english(firmware, device.problems):
            print("settings.toml:", text)
    return names_wires


def _read_settings(device: Device) -> bytes:
    try:
        size = device.firmware.os.stat("/" + SETTINGS_FILE)[6]
        with device.firmware.open("/" + SETTINGS_FILE, "rb") as file:
            return bytes(file.read(min(size, LARGEST_FILE) + 1))
    except OSError:
        return b""


def _says_anything(data: bytes) -> bool:
    """Most files hold only comments, and then the parser need not be loaded."""
    lines = data.replace(b"\r", b"\n").split(b"\n")
    return len(data) > LARGEST_FILE or any(line and line[0] != ord("#") for line in lines)
