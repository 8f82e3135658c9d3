"""The PC's side of the exchanges in gyges_pocket's storage/transfer.py and device/checkup.py."""

import base64
import contextlib
import errno
import os
import re
import sys
import time
import zlib
from collections.abc import Iterator

import serial

from gyges_desktop.errors import UserError
from gyges_pocket.storage.transfer import NOT_KNOWN, PART

from .ports import find_port

if sys.platform == "win32":
    _PORT_ERRORS = (OSError,)
else:
    import termios

    _PORT_ERRORS = (OSError, termios.error)  # pyserial wraps only some of these in its own error

# Seconds. An answer takes one or two, but an earlier release first lets its opponent move.
PATIENCE = 20.0

_ATTEMPTS = 3
_BAUD = 115_200  # any but 1200, which sends a board to its bootloader
_LONGEST_LINE = 1000
_ANSWER = re.compile(rb"gyges (part|sum|next|fact|fault|search|done|failed)\b ?([ -~]*)")
_ADVICE = {
    errno.EACCES: "; on Linux, join the group that owns it (often dialout)",
    errno.EBUSY: "; close any serial console",
    errno.EAGAIN: "; close any serial console",
}
_GONE = (errno.EIO, errno.ENXIO, errno.ENODEV)

# What is known of the handheld's save. It writes nothing until it has the last part of a backup.
_UNCHANGED = "nothing on the handheld was changed"
_IN_DOUBT = (
    "the handheld may have its old save or the backup, or neither if it lost power while writing, "
    "so restore again"
)
_RESTORED = "the backup was already restored"


class Link:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._unread = b""
        self._state = _UNCHANGED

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
            if at + PART >= len(image):
                self._state = _IN_DOUBT
            self._send(f"part {at} {base64.b64encode(image[at : at + PART]).decode()}")
        self._await(("done",), time.monotonic() + PATIENCE)
        self._state = _RESTORED

    def check(self) -> list[tuple[str, str]]:
        """Each answer's verb, and the rest of its line."""
        self._send("check")
        answers, verbs = [], ("fact", "fault", "search", "done")
        deadline = time.monotonic() + PATIENCE
        while (answer := self._await(verbs, deadline))[0] != "done":
            answers.append(answer)
        return answers

    def close(self) -> None:
        with self._using_port():
            self._port.close()

    @contextlib.contextmanager
    def _using_port(self) -> Iterator[None]:
        try:
            yield
        except _PORT_ERRORS:
            raise _lost(self._port.port, self._state) from None

    def _send(self, request: str) -> None:
        with self._using_port():
            self._port.write(f"\ngyges {request}\n".encode())  # the first ends any half-typed line

    def _await(self, verbs: tuple[str, ...], deadline: float) -> tuple[str, str]:
        """The next answer with one of these verbs, and the rest of its line."""
        while time.monotonic() < deadline:
            line, ended, self._unread = self._unread.partition(b"\n")
            if not ended:
                with self._using_port():
                    more = self._port.read(self._port.in_waiting or 1)
                self._unread = line[-_LONGEST_LINE:] + more
            elif found := _ANSWER.search(line):
                verb, rest = found[1].decode(), found[2].decode()
                if verb == "failed":
                    older = "; update it with `gyges deploy`" if rest == NOT_KNOWN else ""
                    raise UserError(f"the handheld refused, and is unchanged: {rest}{older}")
                if verb in verbs:
                    return verb, rest
        raise UserError(
            f"no answer from {self._port.port}; {self._state}. "
            "The game may not be running, or may show a fault; or another program has its console; "
            "or its release is from before backups, and needs `gyges deploy`, which keeps the saves"
        )


def _lost(name: str, state: str) -> UserError:
    return UserError(f"the connection to {name} was lost; {state}")


def _open(name: str) -> serial.Serial:
    try:
        return serial.Serial(name, _BAUD, timeout=0.1, write_timeout=PATIENCE, exclusive=True)
    except serial.SerialException as error:
        # Where termios failed, pyserial drops the number, which only the first error still has.
        if any(number in (error.__context__ or error).args for number in _GONE):
            raise _lost(name, _UNCHANGED) from None
        cause = os.strerror(error.errno) if error.errno else "it is not a free serial port"
        raise UserError(f"cannot open {name}: {cause}{_ADVICE.get(error.errno, '')}") from None
    except _PORT_ERRORS:
        raise _lost(name, _UNCHANGED) from None


@contextlib.contextmanager
def connect(name: str | None) -> Iterator[Link]:
    link = Link(_open(name or find_port()))
    try:
        yield link
    except BaseException:
        with contextlib.suppress(UserError):  # the first error is the one to report
            link.close()
        raise
    link.close()
