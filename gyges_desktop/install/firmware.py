"""Reads a CircuitPython that the user has downloaded."""

import contextlib
import dataclasses
import re
import struct
from pathlib import Path

import folder2uf2

from gyges_desktop.errors import UserError

from .release import Release

UF2_START = b"UF2\n"
LARGEST_UF2 = 16 * 1024 * 1024  # bytes

_BLOCK, _BLOCK_COUNT_AT = 512, 24


@dataclasses.dataclass(frozen=True)
class Firmware:
    release: Release
    family: int | None  # of chips
    image: bytes  # of the flash, from its start


def read_firmware(file: Path) -> Firmware:
    blocks, family = _read_blocks(file)
    release = Release.named_in(b"".join(data for _, data in sorted(blocks)))
    if not release:
        raise UserError(f"{file} is not CircuitPython; download that from circuitpython.org")
    release.check(str(file))
    image = bytearray()
    for address, data in sorted(blocks):
        start = address - folder2uf2.XIP_BASE
        if not 0 <= start <= LARGEST_UF2:
            raise UserError(f"{file} holds more than CircuitPython; use the file as downloaded")
        image += b"\xff" * (start - len(image))
        image[start : start + len(data)] = data
    found = _compiled_format(bytes(image), f"{release.board} with {release.chip}".encode())
    return Firmware(dataclasses.replace(release, compiled_format=found), family, bytes(image))


def _read_blocks(file: Path) -> tuple[list[tuple[int, bytes]], int | None]:
    size = file.stat().st_size
    with file.open("rb") as stream:
        head = stream.read(_BLOCK)
    if not head.startswith(UF2_START) or not _BLOCK <= size <= LARGEST_UF2:
        raise UserError(f"{file} is not a UF2 file")
    with contextlib.suppress(ValueError):
        if size == struct.unpack_from("<I", head, _BLOCK_COUNT_AT)[0] * _BLOCK:
            blocks, family = folder2uf2.read_uf2(file)
            return blocks, family
    raise UserError(f"{file} is damaged or cut short; download it again")


def _compiled_format(image: bytes, machine: bytes) -> int | None:
    """The low byte of `sys.implementation._mpy`, which in that tuple follows the machine's name.

    A string object is a type, a hash, a length and a pointer. A small int is stored as 2n + 1.
    """

    def addresses(content: bytes) -> list[int]:
        return [folder2uf2.XIP_BASE + at.start() for at in re.finditer(re.escape(content), image)]

    for text in addresses(machine + b"\0"):
        for length in addresses(struct.pack("<II", len(machine), text)):
            for item in addresses(struct.pack("<I", length - 8)):
                following = item - folder2uf2.XIP_BASE + 4
                number = int.from_bytes(image[following : following + 4], "little")
                if number & 1:
                    return number >> 1 & 0xFF
    return None
