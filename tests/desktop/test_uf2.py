import errno
import io
import os
import re
import struct
from pathlib import Path

import folder2uf2
import pytest

from gyges_desktop.cli import main
from gyges_desktop.install import compiler
from gyges_desktop.install import uf2 as joiner
from gyges_desktop.install.contents import SPARE, game_files
from gyges_desktop.install.settings import settings_template
from tools.pico import fat

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
XIP = 0x10000000
BOARDS = {  # the name in its banner, its chip, and where its drive begins
    "raspberry_pi_pico": ("Pico", RP2040, 0x100000),
    "raspberry_pi_pico_w": ("Pico W", RP2040, 0x181000),
    "raspberry_pi_pico2": ("Pico 2", RP2350, 0x100000),
    "raspberry_pi_pico2_w": ("Pico 2 W", RP2350, 0x181000),
}


def firmware(
    folder, board="raspberry_pi_pico", version="10.2.1", name="CircuitPython", compiled=None
):
    """A stand-in that ends inside a flash sector, with its banner across two blocks."""
    model, chip, _ = BOARDS[board]
    text = f"Adafruit {name} {version} on 2026-05-01; Raspberry Pi {model} with rp2040\0"
    image = (bytes(230) + text.encode()).ljust(512, b"\x55")
    if compiled:  # the machine's name as a string object, and then the end of sys.implementation
        at = image.index(b"Raspberry")
        image += struct.pack("<4I", 0, 0, image.index(0, at) - at, XIP + at)
        image += struct.pack("<2I", XIP + 512, (0x300 | compiled) * 2 + 1)
    image = image.ljust(19 * 256, b"\x55")
    blocks = [(XIP + at, image[at : at + 256]) for at in range(0, len(image), 256)]
    folder2uf2.write_uf2_blocks(folder / "firmware.uf2", blocks, chip)
    return image


def join(folder, *more):
    out, given = str(folder / "out.uf2"), str(folder / "firmware.uf2")
    return main(["deploy", "--uf2", out, "--firmware", given, *more])


def flashed(uf2):
    """As the RP2040's ROM writes to used flash: it erases for each 16 blocks by their numbers."""
    flash, erased = bytearray(b"\xa5" * 0x400000), set()
    for at in range(0, len(uf2), 512):
        address, size, number = struct.unpack_from("<III", uf2, at + 12)
        start = address - XIP
        if number // 16 not in erased:
            erased.add(number // 16)
            flash[start // 4096 * 4096 : start // 4096 * 4096 + 4096] = b"\xff" * 4096
        old = flash[start : start + size]
        flash[start : start + size] = bytes(a & b for a, b in zip(old, uf2[at + 32 : at + 512]))
    return bytes(flash)


@pytest.mark.parametrize("board", BOARDS)
def test_one_file_holds_the_firmware_and_the_game_and_leaves_the_saves(tmp_path, board):
    image = firmware(tmp_path, board)
    assert join(tmp_path, "--board", board) == 0
    uf2, (_, chip, start) = (tmp_path / "out.uf2").read_bytes(), BOARDS[board]
    flash = flashed(uf2)
    assert flash.startswith(image) and flash[start - 4096 : start] == b"\xa5" * 4096
    assert struct.unpack_from("<I", uf2, 28) == (chip,)
    drive = fat.Drive(flash[start:])
    files = {name: data for name, data in drive.files.items() if not name.startswith(".")}
    assert files == game_files(compiler.available()) | {"settings.toml": settings_template()}
    assert drive.sectors[SPARE][-1] - drive.sectors[SPARE][0] == 23


def test_it_carries_settings_and_source(tmp_path, capsys):
    firmware(tmp_path)
    (tmp_path / "mine").write_bytes(b"GYGES_A = 99")
    assert join(tmp_path, "--source", "--settings", str(tmp_path / "mine")) == 0
    files = fat.Drive(flashed((tmp_path / "out.uf2").read_bytes())[0x100000:]).files
    assert files["settings.toml"] == b"GYGES_A = 99" and "gyges_core/game.py" in files
    assert "Warning: settings.toml: GYGES_A" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        ({"board": "raspberry_pi_pico_w"}, "add --board raspberry_pi_pico_w"),
        ({"board": "raspberry_pi_pico2"}, "is for Raspberry Pi Pico 2, not"),
        ({"version": "9.1.4"}, "needs 9.2"),
        ({"name": "MicroPython"}, "is not CircuitPython"),
    ],
)
def test_other_firmware_is_refused(tmp_path, capsys, made, cause):
    firmware(tmp_path, **made)
    assert join(tmp_path) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "out.uf2").exists()


def test_damaged_or_already_joined_firmware_is_refused(tmp_path, capsys):
    firmware(tmp_path)
    whole = (tmp_path / "firmware.uf2").read_bytes()
    assert join(tmp_path, "--uf2", str(tmp_path / "firmware.uf2")) == 1
    assert "another name" in capsys.readouterr().err
    join(tmp_path)
    for data, cause in (
        (whole[:-512], "cut short"),
        (b"<html>" * 200, "not a UF2"),
        ((tmp_path / "out.uf2").read_bytes(), "more than CircuitPython"),
    ):
        (tmp_path / "firmware.uf2").write_bytes(data)
        assert join(tmp_path) == 1 and cause in capsys.readouterr().err


def refusal(folder, capsys, *more):
    assert join(folder, *more) == 1 and not (folder / "out.uf2").exists()
    (line,) = capsys.readouterr().err.splitlines()
    return line


def as_the_game(monkeypatch, files):
    monkeypatch.setattr(joiner, "game_files", lambda compiled, without: dict(files))


@pytest.mark.parametrize("options", [[], ["--source"]])
@pytest.mark.parametrize("board", BOARDS)
def test_a_game_that_is_too_large_is_refused_with_the_sizes(
    tmp_path, capsys, monkeypatch, board, options
):
    firmware(tmp_path, board)
    as_the_game(monkeypatch, {"lib/large.py": bytes(4000 * 1024)})
    line = refusal(tmp_path, capsys, "--board", board, *options)
    needed, room = map(int, re.findall(r"(\d+) KB", line))
    assert 4000 <= needed < 4020 and "larger drive" in line
    assert ("leave out --source" in line) == bool(options)
    as_the_game(monkeypatch, {"lib/large.py": bytes((room - (needed - 4000) - 2) * 1024)})
    assert join(tmp_path, "--board", board, *options) == 0


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({f"lib/{number}.py": b"x" for number in range(900)}, "holds 490 KB"),
        ({f"{number}.py": b"" for number in range(600)}, "too many entries"),
        ({"lib/gygès.py": b""}, "rename or remove lib/gygès.py"),
    ],
)
def test_files_that_the_drive_cannot_hold_are_refused(tmp_path, capsys, monkeypatch, files, cause):
    firmware(tmp_path, "raspberry_pi_pico_w")
    as_the_game(monkeypatch, files)
    assert cause in refusal(tmp_path, capsys, "--board", "raspberry_pi_pico_w")


def test_a_refusal_by_folder2uf2_is_one_line(tmp_path, capsys, monkeypatch):
    firmware(tmp_path)
    as_the_game(monkeypatch, {})
    monkeypatch.setitem(folder2uf2.BOARDS, "raspberry_pi_pico", (RP2040, 0x100000, 0x200001))
    assert "4K aligned" in refusal(tmp_path, capsys)


def test_a_refusal_leaves_an_earlier_file_as_it_was(tmp_path, monkeypatch):
    firmware(tmp_path)
    as_the_game(monkeypatch, {"large.py": bytes(2000 * 1024)})
    (tmp_path / "out.uf2").write_bytes(b"earlier")
    assert join(tmp_path) == 1 and (tmp_path / "out.uf2").read_bytes() == b"earlier"


def test_a_full_disk_leaves_no_half_of_a_file(tmp_path, capsys, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            super().write(data[:512])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def open_(path, mode="r", *more, **options):
        return Full(path, mode) if path.name == "out.uf2" else open(path, mode, *more, **options)

    firmware(tmp_path)
    as_the_game(monkeypatch, {})
    monkeypatch.setattr(Path, "open", open_)
    assert "out.uf2: No space left" in refusal(tmp_path, capsys)


def test_when_not_all_languages_fit_the_chosen_one_and_english_do(tmp_path, capsys, monkeypatch):
    def sized(compiled, without):
        codes = {"en", "fr", "zh-TW"} - set(without)
        return {f"lib/{code}.bin": code.encode() * (400_000 // 2 // len(code)) for code in codes}

    firmware(tmp_path, "raspberry_pi_pico_w")
    monkeypatch.setattr(joiner, "game_files", sized)
    assert join(tmp_path, "--board", "raspberry_pi_pico_w", "--language", "zh-TW") == 0
    image = (tmp_path / "out.uf2").read_bytes()
    assert b"zh-TW" * 9 in image and b"en" * 9 in image and b"fr" * 9 not in image
    assert "left out: fr." in capsys.readouterr().out
