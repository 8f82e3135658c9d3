"""The handheld's side of `gyges export` and `gyges restore`: the whole save, over the console.

Every line begins with "gyges", so that other output can come between. Sums are CRC-32.

    computer               handheld
    read                   part OFFSET BASE64 (for each part), then sum SUM
    write NEW_SUM OLD_SUM  next 0
    part OFFSET BASE64     next OFFSET; after the last part, done
                           failed REASON, at any point: then nothing has changed
"""

from binascii import a2b_base64, b2a_base64, crc32

from gyges_pocket.device.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gyges_pocket.app import App

PART = 128  # bytes; the line must fit in the board's USB buffer of 256
PATIENCE = 3000  # milliseconds to wait for a part


def obey(app: "App", line: str) -> None:
    words = line.split()[1:]
    nvm = app.device.firmware.microcontroller.nvm
    try:
        if not nvm:
            raise ValueError("this board has no memory for saves")
        if words == ["read"]:
            for at in range(0, len(nvm), PART):
                print("gyges part", at, str(b2a_base64(nvm[at : at + PART]), "ascii").strip())
            print("gyges sum", _sum(nvm))
        elif len(words) == 3 and words[0] == "write":
            if words[2] != _sum(nvm):
                raise ValueError("the save has changed since it was backed up")
            app.restore(_receive(app, len(nvm), words[1]))
            print("gyges done")
        else:
            raise ValueError("that request is not known")
    except ValueError as error:
        print("gyges failed", error)
    except MemoryError:
        print("gyges failed there is too little memory; go to the title screen")


def _sum(data: "Any") -> str:
    total = 0
    for at in range(0, len(data), PART):
        total = crc32(data[at : at + PART], total)
    return str(total)


def _receive(app: "App", size: int, expected_sum: str) -> "Any":
    app.device.tidy()
    image = bytearray(size)
    for at in range(0, size, PART):
        print("gyges next", at)
        words = _next_line(app).split()
        part = a2b_base64(words[3]) if len(words) == 4 else b""
        if words[1:3] != ["part", str(at)] or len(part) != PART:
            raise ValueError("a part arrived damaged")
        image[at : at + PART] = part
    if _sum(image) != expected_sum:
        raise ValueError("the backup arrived damaged")
    return image


def _next_line(app: "App") -> str:
    device = app.device
    began = device.now()
    device.display.wake(began)  # with the panel off, a rest is long
    while since(began, device.now()) < PATIENCE:
        line = device.console_line()
        if line and line.startswith("gyges "):
            return line
        device.rest()
    raise ValueError("the rest did not arrive")
