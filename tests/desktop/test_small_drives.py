"""The game fits: from a Mac onto the smallest drive, and as a plain copy."""

import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from test_deploy import contents, put, starts

from gyges_desktop.cli import main
from gyges_desktop.install import compiler
from tools.bench.boards import plain_copy

pytestmark = pytest.mark.skipif(not compiler.available(), reason="no compiler for this PC")

KB = 1024
BOARDS = {
    "Raspberry Pi Pico W": "raspberry_pi_pico_w",
    "Pajenicko PicoPad": "pajenicko_picopad",
}


def used(folder):
    """As on a FAT drive with clusters of 512 bytes, where the top folder takes none."""
    sizes = [
        32 * (2 + sum(1 + -(-len(name) // 13) for name in os.listdir(path)))
        if path.is_dir()
        else path.stat().st_size
        for path in folder.rglob("*")
    ]
    return sum(-(-size // 512) * 512 for size in sizes)


@pytest.fixture(params=BOARDS)
def drive(request, tmp_path, monkeypatch):
    """With 487 KB free, on a Mac that puts a ._ file beside all that is written to it."""
    banner = f"Adafruit CircuitPython 10.2.1 on 2026-05-13; {request.param} with rp2040"
    put(tmp_path, {"boot_out.txt": f"{banner}\nBoard ID:{BOARDS[request.param]}\n"})
    size, real_open, real_mkdir = used(tmp_path) + 487 * KB, Path.open, Path.mkdir

    def check_room(_=None):
        if used(tmp_path) > size:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def add_sidecar(path):
        if tmp_path in path.parents:
            with open(path.with_name("._" + path.name), "wb") as file:
                file.write(bytes(4 * KB))

    def open_(path, mode="r", *more, **options):
        file = real_open(path, mode, *more, **options)
        if "r" not in mode:
            add_sidecar(path)
        return file

    def replace(path, target):
        for prefix in ("", "._"):
            os.replace(path.with_name(prefix + path.name), target.with_name(prefix + target.name))

    def mkdir(path, *more, **options):
        real_mkdir(path, *more, **options)
        add_sidecar(path)

    def usage(_):
        return SimpleNamespace(total=size, free=size - used(tmp_path))

    compiler.available()  # while this PC is still what it is
    monkeypatch.setattr(Path, "open", open_)
    monkeypatch.setattr(Path, "mkdir", mkdir)
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(os, "fsync", check_room)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(sys, "platform", "darwin")
    return tmp_path


def test_a_mac_installs_it_and_then_a_release_in_which_every_module_differs(drive, monkeypatch):
    with monkeypatch.context() as earlier:
        compile_module = compiler.compile_module
        earlier.setattr(
            "gyges_desktop.install.contents.compile_module",
            lambda *arguments: compile_module(*arguments)[:-1] + b"?",
        )
        assert main(["deploy", str(drive)]) == 0
    (drive / "gyges_core/.DS_Store").write_bytes(bytes(2 * KB))
    assert main(["deploy", str(drive), "--language", "fr"]) == 0
    assert starts(drive) and not [*drive.rglob(".*"), *drive.rglob("*.bak")]


def test_a_mac_installs_it_on_a_drive_that_the_finder_has_filled(drive):
    for name, content in list(plain_copy().items())[:50]:
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)
    assert main(["deploy", str(drive)]) == 0
    assert starts(drive) and not list(drive.rglob("._*"))


def test_the_users_files_move_to_the_pc_if_the_drive_has_no_room_for_them(drive, data_folder):
    assert main(["deploy", str(drive)]) == 0
    (drive / "lib/gyges_pocket/text/zh-TW.bin").write_bytes(b"mine" * 17_000)
    assert main(["deploy", str(drive)]) == 0 and starts(drive)
    assert list(contents(data_folder).values()) == [b"mine" * 17_000]


def test_a_plain_copy_fits_a_pico_though_the_tests_have_run_here():
    files = plain_copy()
    assert not [name for name in files if name.endswith((".pyc", ".po"))]
    assert sum(-(-len(content) // 512) * 512 for content in files.values()) < 800 * KB


def test_when_not_all_languages_fit_the_chosen_one_and_english_do(drive, capsys):
    (drive / "photo.jpg").write_bytes(bytes(58 * KB))
    for chosen, spared in (("fr", "zh-TW"), ("zh-TW", "fr")):
        assert main(["deploy", str(drive), "--language", chosen]) == 0 and starts(drive)
        found = {file.stem for file in (drive / "lib/gyges_pocket/text").glob("*.bin")}
        assert found == {"en", chosen} and f"left out: {spared}." in capsys.readouterr().out
