"""Reads the maker's wiring from settings.toml.

CircuitPython's own reader stops at a byte-order mark and differs between versions, so the file is
read here. `gyges deploy` checks it with the same code.
"""

from .config import PIN_NAMES, Config, default_pin

LARGEST_FILE = 8192

_PREFIX = "GYGES_"
_EXPECTED = {
    "ADDRESS": "0x3C, 0x3D or auto",
    "ROTATION": "0 or 180",
    "DISPLAY": "SSD1306 or SH1106",
}


def _plain(data: bytes) -> str:
    """The text, from any encoding and any line ends. Quotes and all that is not ASCII go blank."""
    data = data.replace(b"\0", b"").replace(b"\r", b"\n").replace(b'"', b" ").replace(b"'", b" ")
    return str(bytes(byte if 32 <= byte < 127 or byte == 10 else 32 for byte in data), "ascii")


def parse(data: bytes) -> Config:
    config = Config()
    if len(data) > LARGEST_FILE:
        config.problems.append(f"the file is over {LARGEST_FILE} bytes; using the defaults")
        return config
    seen = []
    for line in _plain(data).split("\n"):
        key, equals, value = line.split("#")[0].partition("=")
        key = key.strip().upper()
        name = key[len(_PREFIX) :]
        if key in PIN_NAMES or key in _EXPECTED:
            config.problems.append(f"{key} is ignored: write {_PREFIX}{key}")
        elif not key.startswith(_PREFIX):
            continue
        elif not equals:
            config.problems.append(f"{key[:30]} has no '='; using the default")
        elif name not in PIN_NAMES and name not in _EXPECTED:
            config.problems.append(f"{key[:30]} is not a setting")
        elif name in seen:
            config.problems.append(f"{key} is set twice; using the first")
        else:
            seen.append(name)
            if not _set(config, name, value.strip().upper()):
                expected = _EXPECTED.get(name, "GP0 to GP22 or GP26 to GP28")
                wrong = value.strip()[:20]
                config.problems.append(f"{key} is '{wrong}', not {expected}; using the default")
    while _undo_a_clash(config):
        pass
    return config


def _set(config: Config, name: str, value: str) -> bool:
    if name == "ADDRESS" and value in ("0X3C", "3C", "60", "0X78"):
        config.address = 0x3C  # modules are often printed with the address doubled
    elif name == "ADDRESS" and value in ("0X3D", "3D", "61", "0X7A"):
        config.address = 0x3D
    elif name == "ROTATION" and value in ("0", "180"):
        config.rotation = int(value)
    elif name == "DISPLAY" and value in ("SSD1306", "SH1106"):
        config.display = value
    elif name == "BUZZER" and value in ("NONE", "OFF", ""):
        del config.pins[name]
    elif name in PIN_NAMES:
        number = value.replace("BOARD.", "").replace("GPIO", "").replace("GP", "").strip()
        if not number.isdigit() or not (int(number) <= 22 or 26 <= int(number) <= 28):
            return False
        config.pins[name] = int(number)
    else:
        return name == "ADDRESS" and value == "AUTO"
    return True


def _undo_a_clash(config: Config) -> bool:
    """Moves pins that cannot work back to their defaults. True if it moved any."""
    pins = config.pins
    sda, scl = pins["SDA"], pins["SCL"]
    if (sda % 4, scl % 4) not in ((0, 1), (2, 3)):
        config.problems.append(
            f"GYGES_SDA GP{sda} and GYGES_SCL GP{scl} are not an I2C pair; using GP4 and GP5"
        )
        pins["SDA"], pins["SCL"] = 4, 5
        return True
    for name in reversed(PIN_NAMES):
        for other in PIN_NAMES:
            if name == other or name not in pins or pins[name] != pins.get(other):
                continue
            clash = f"GYGES_{name} and GYGES_{other} are both GP{pins[name]}"
            if name == "BUZZER" and pins[name] == default_pin(name):
                del pins[name]  # a pin that the maker chose outranks the optional buzzer
                return True
            if pins[name] != default_pin(name):
                pins[name] = default_pin(name)
                config.problems.append(f"{clash}; using GP{pins[name]} for GYGES_{name}")
                return True
    return False
