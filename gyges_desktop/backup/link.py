"""The computer's side of the exchange that gyges_pocket/storage/transfer.py describes."""

import base64
import contextlib
import errno
import os
import re
import time
import zlib
from collections.abc import Iterator

import serial

from gyges_desktop.errors import UserError
from gyges_pocket.storage.transfer import PART

from .ports import find_port

PATIENCE = 20.0  # seconds; the handheld answers only once the opponent has moved

_ATTEMPTS = 3
_BAUD = 115_200  # any but 1200, which sends a board to its bootloader
_LONGEST_LINE = 1000
_ANSWER = re.compile(rb"gyges (part|sum|next|done|failed)\b ?([ -~]*)")
_ADVICE = {
    errno.EACCES: "; on Linux, join the group that owns it (often dialout)",
    errno.EBUSY: "; close any serial console",
    errno.EAGAIN: "; close any serial console",
}


class Link:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._unread = b""

    def read_save(self) -> bytes:
        for _ in range(_ATTEMPTS):
            self._send("read")
            image = b""
            deadline = time.monotonic() + PATIENCE
            while (answer := self._await(("part", "sum"), deadline))[0] == "part":
                offset, _, text = answer[1].partition(" ")
                with contextlib.suppress(ValueError):  # the sum will tell
                    image = (b"" if offset == "0" else image) + base64.b64decode(text)
            if image and answer[1] == str(zlib.crc32(image)):
                return image
        raise UserError("the save keeps arriving damaged; close any serial console, and try again")

    def write_save(self, image: bytes, replaced: bytes) -> None:
        """The handheld refuses if its save is no longer `replaced`."""
        self._send(f"write {zlib.crc32(image)} {zlib.crc32(replaced)}")
        for at in range(0, len(image), PART):
            self._await(("next",), time.monotonic() + PATIENCE)
            self._send(f"part {at} {base64.b64encode(image[at : at + PART]).decode()}")
        self._await(("done",), time.monotonic() + PATIENCE)

    def _send(self, request: str) -> None:
        self._port.write(f"\ngyges {request}\n".encode())  # the first ends any half-typed line

    def _await(self, verbs: tuple[str, ...], deadline: float) -> tuple[str, str]:
        """The next answer with one of these verbs, and the rest of its line."""
        while time.monotonic() < deadline:
            line, ended, self._unread = self._unread.partition(b"\n")
            if not ended:
                self._unread = line[-_LONGEST_LINE:] + self._port.read(self._port.in_waiting or 1)
            elif found := _ANSWER.search(line):
                verb, rest = found[1].decode(), found[2].decode()
                if verb == "failed":
                    raise UserError(f"the handheld refused, and is unchanged: {rest}")
                if verb in verbs:
                    return verb, rest
        raise UserError(
            f"no answer from {self._port.port}. Is the game running? "
            "If it is an older release, run `gyges deploy` first: that keeps the saves"
        )


@contextlib.contextmanager
def connect(name: str | None) -> Iterator[Link]:
    name = name or find_port()
    try:
        port = serial.Serial(name, _BAUD, timeout=0.1, write_timeout=PATIENCE, exclusive=True)
    except serial.SerialException as error:
        cause = os.strerror(error.errno) if error.errno else "it is not a free serial port"
        raise UserError(f"cannot open {name}: {cause}{_ADVICE.get(error.errno, '')}") from None
    with port:
        try:
            yield Link(port)
        except serial.SerialException:
            raise UserError(f"the connection to {name} was lost") from None
