"""The handheld's side of `gyges export` and `gyges restore`: the whole save, over the console.

Every line begins with "gyges", so that other output can come between. Sums are CRC-32.

    computer               handheld
    read                   part OFFSET BASE64 (for each part), then sum SUM
    write NEW_SUM OLD_SUM  next 0
    part OFFSET BASE64     next OFFSET; after the last part, done
                           failed REASON, at any point: then nothing has changed
"""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64, crc32

from gyges_pocket.device.firmware import since

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.parts import Device

PART = 128  # bytes; the line must fit in the board's USB buffer of 256
PATIENCE = 3000  # milliseconds to wait for a part
NOT_KNOWN = "that request is not known"


def answer(nvm: Any, line: str) -> str:
    """Answers a request. For a write that may go ahead, it returns the sum to `receive`."""
    words = line.split()[1:]
    if not nvm:
        print("gyges failed this board has no memory for saves")
    elif words == ["read"]:
        for at in range(0, len(nvm), PART):
            print("gyges part", at, str(b2a_base64(nvm[at : at + PART]), "ascii").strip())
        print("gyges sum", _sum(nvm))
    elif len(words) != 3 or words[0] != "write":
        print("gyges failed", NOT_KNOWN)
    elif words[2] != _sum(nvm):
        print("gyges failed the save has changed since it was backed up")
    else:
        return words[1]
    return ""


def _sum(data: Any) -> str:
    total = 0
    for at in range(0, len(data), PART):
        total = crc32(data[at : at + PART], total)
    return str(total)


def receive(device: Device, image: memoryview, expected_sum: str) -> None:
    """Fills `image`. Raises ValueError with the reason, unless the whole save arrives."""
    for at in range(0, len(image), PART):
        print("gyges next", at)
        words = _next_line(device).split()
        part = a2b_base64(words[3]) if len(words) == 4 else b""
        if words[1:3] != ["part", str(at)] or len(part) != PART:
            raise ValueError("a part arrived damaged")
        image[at : at + PART] = part
    if _sum(image) != expected_sum:
        raise ValueError("the backup arrived damaged")


def _next_line(device: Device) -> str:
    began = device.now()
    device.display.wake(began)  # with the panel off, a rest is long
    while since(began, device.now()) < PATIENCE:
        line = device.console.line()
        if line and line.startswith("gyges "):
            return line
        device.rest()
    raise ValueError("the rest did not arrive")
