"""A cable that is pulled at every point of an export and a restore."""

import base64
import contextlib
import errno
import os
import select
import threading
import zlib

import pytest
import serial

from gyges_desktop.backup import link
from gyges_desktop.cli import main
from gyges_pocket.storage.transfer import PART

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")

SAVE = b"\xff" * 4096
LAST = len(SAVE) - PART
UNCHANGED = "nothing on the handheld was changed"
IN_DOUBT = "may have its old save or the backup, or neither"


class Handheld:
    """Answers on a pseudo-terminal. At a request that begins with `fails_at` it is unplugged,
    or, if `hangs`, only falls silent."""

    def __init__(self):
        self.fails_at, self.hangs = "never", False
        self._near, self._far = os.openpty()
        self.port = os.ttyname(self._far)
        self._on = True
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _requests(self):
        rest = b""
        while self._on:
            if select.select([self._near], [], [], 0.01)[0]:
                *lines, rest = (rest + os.read(self._near, 1000)).split(b"\n")
                yield from (line.decode().removeprefix("gyges ") for line in lines if line)

    def _serve(self):
        for request in self._requests():
            if not request.startswith(self.fails_at):
                for answer in answers_to(*request.split()):
                    os.write(self._near, f"gyges {answer}\r\n".encode())
            elif not self.hangs:
                break
        os.close(self._near)

    def unplug(self):
        self._on = False
        self._thread.join()

    def close(self):
        self.unplug()
        os.close(self._far)


def answers_to(verb, *words):
    if verb == "read":
        part = base64.b64encode(SAVE[:PART]).decode()
        return [
            *(f"part {at} {part}" for at in range(0, len(SAVE), PART)),
            f"sum {zlib.crc32(SAVE)}",
        ]
    if verb == "write":
        return ["next 0"]
    return ["done" if int(words[0]) == LAST else f"next {int(words[0]) + PART}"]


@pytest.fixture
def handheld():
    with contextlib.closing(Handheld()) as handheld:
        yield handheld


@pytest.fixture
def failure(handheld, tmp_path, capsys):
    """Runs a command that must fail, and returns its one line."""

    def run(command):
        (tmp_path / "backup.nvm").write_bytes(SAVE)
        place = tmp_path / ("backup.nvm" if command == "restore" else "out")
        assert main([command, str(place), "--port", handheld.port]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.fixture
def failing_close(monkeypatch):
    close = serial.Serial.close

    def fail(port):
        was_open = port.is_open
        close(port)
        if was_open:
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(serial.Serial, "close", fail)


@pytest.mark.parametrize(
    ("command", "request_", "state"),
    [
        ("export", "read", UNCHANGED),
        ("restore", "read", UNCHANGED),
        ("restore", "write", UNCHANGED),
        ("restore", "part 0 ", UNCHANGED),
        ("restore", f"part {LAST - PART} ", UNCHANGED),
        ("restore", f"part {LAST} ", IN_DOUBT),
    ],
)
def test_unplugging_is_a_lost_connection(handheld, failure, command, request_, state):
    handheld.fails_at = request_
    line = failure(command)
    assert f"the connection to {handheld.port} was lost" in line and state in line


@pytest.mark.parametrize(
    ("owner", "call"),
    [
        (termios, "tcgetattr"),
        (termios, "tcsetattr"),
        (serial.Serial, "_update_dtr_state"),
        (termios, "tcflush"),
        (serial.Serial, "write"),
        (serial.Serial, "in_waiting"),
        (serial.Serial, "read"),
    ],
)
def test_so_is_unplugging_just_before_any_call(handheld, failure, monkeypatch, owner, call):
    real = getattr(owner, call)

    def unplugged(*arguments):
        handheld.unplug()
        return getattr(real, "fget", real)(*arguments)

    monkeypatch.setattr(owner, call, property(unplugged) if call == "in_waiting" else unplugged)
    assert f"was lost; {UNCHANGED}" in failure("restore")


@pytest.mark.parametrize(
    ("command", "state"), [("export", UNCHANGED), ("restore", "the backup was already restored")]
)
def test_so_is_a_port_that_goes_as_it_is_closed(failure, failing_close, command, state):
    assert f"was lost; {state}" in failure(command)


def test_the_error_of_a_file_is_not_blamed_on_the_port(failure, failing_close, monkeypatch):
    error = OSError(errno.EIO, "Input/output error", "replaced-1.nvm")
    monkeypatch.setattr("gyges_desktop.backup.restore._keep", raising(error))
    assert failure("restore") == "gyges: replaced-1.nvm: Input/output error"


def test_a_file_or_a_port_in_use_is_not_a_lost_connection(handheld, failure, tmp_path):
    with serial.Serial(handheld.port, exclusive=True):
        assert "close any serial console" in failure("export")
    handheld.port = str(tmp_path / "backup.nvm")
    assert "it is not a free serial port" in failure("export")


@pytest.mark.parametrize(("request_", "state"), [("read", UNCHANGED), (f"part {LAST} ", IN_DOUBT)])
def test_silence_names_the_likely_causes_in_order(handheld, failure, monkeypatch, request_, state):
    monkeypatch.setattr(link, "PATIENCE", 2)
    handheld.fails_at, handheld.hangs = request_, True
    line = failure("restore")
    places = [
        line.index(words) for words in (state, "not be running", "another program", "release")
    ]
    assert "no answer" in line and places == sorted(places)
