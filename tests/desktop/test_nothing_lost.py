"""Every command that writes: over the user's files, and onto a disk that fills up."""

import errno
import os
import zipfile
from pathlib import Path

import pytest
from test_backup import VERSION_1
from test_deploy import banner, contents, put, starts
from test_uf2 import firmware

from gyges_desktop.cli import main
from gyges_desktop.install import compiler, deploy
from gyges_desktop.install.contents import game_files
from gyges_pocket.device.parts import MANIFEST
from tools.bench.boards import plain_copy

pytestmark = pytest.mark.skipif(not compiler.available(), reason="no compiler for this PC")

OUTPUTS = {
    "shot": ["play", "--keys", "A", "--shot"],
    "zip": ["deploy", "--zip"],
    "uf2": ["deploy", "--firmware", "firmware.uf2", "--uf2"],
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    firmware(tmp_path)
    Path("s.nvm").write_bytes(VERSION_1)
    return tmp_path


@pytest.fixture
def drive(here):
    (here / "drive").mkdir()
    banner(here / "drive")
    return here / "drive"


def fill_the_disk(monkeypatch, after=0):
    left = iter(range(after))

    def fsync(_):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("name", ["s.nvm", "link", "firmware.uf2", "record.txt", "theirs.zip"])
def test_an_output_replaces_no_file_of_another_kind(here, capsys, output, name):
    Path("record.txt").write_text("1. 13-23\n")
    Path("link").symlink_to("s.nvm")
    with zipfile.ZipFile("theirs.zip", "w") as archive:
        archive.writestr("letter.txt", "Dear")
    before = contents(here)
    assert main([*OUTPUTS[output], name]) == 1 and "another name" in capsys.readouterr().err
    assert contents(here) == before


def test_a_picture_does_not_take_the_name_of_a_save_that_is_yet_to_be_made(here):
    assert main([*OUTPUTS["shot"], "new.nvm", "--save", str(here / "new.nvm")]) == 1
    assert not Path("new.nvm").exists()


@pytest.mark.parametrize("output", OUTPUTS)
def test_an_output_replaces_its_own_kind_whole_or_not_at_all(here, capsys, monkeypatch, output):
    assert main([*OUTPUTS[output], "out"]) == 0
    english = Path("out").read_bytes()
    assert main([*OUTPUTS[output], "out", "--language", "fr"]) == 0
    before = contents(here)
    assert before["out"] != english
    fill_the_disk(monkeypatch)
    for name in ("out", "new"):
        assert main([*OUTPUTS[output], name]) == 1
        assert f"{name}: No space left" in capsys.readouterr().err and contents(here) == before


def test_a_save_that_cannot_be_read_is_kept_before_the_game_starts_afresh(capsys):
    Path("notes.txt").write_bytes(b"note" * 1024)
    assert main(["play", "--keys", "A", "--save", "notes.txt"]) == 0
    assert "damaged-1.nvm" in capsys.readouterr().out
    assert Path("damaged-1.nvm").read_bytes() == b"note" * 1024


@pytest.mark.parametrize("writes", [0, 1, 2])
@pytest.mark.parametrize("earlier", [None, b"an earlier backup"])
def test_an_export_onto_a_full_disk_leaves_only_whole_files(here, monkeypatch, earlier, writes):
    assert main(["export", "whole", "--save", "s.nvm"]) == 0
    Path("out").mkdir()
    if earlier:
        Path("out/backup.nvm").write_bytes(earlier)
    fill_the_disk(monkeypatch, writes)
    fits = not earlier and writes == 2
    assert main(["export", "out", "--save", "s.nvm"]) == (0 if fits else 1)
    left = set(contents(here / "out").values())
    assert left <= {earlier, *contents(here / "whole").values()} and (
        earlier in left or not earlier
    )


@pytest.mark.parametrize("source", [False, True])
def test_deploy_keeps_what_was_changed_or_added_and_says_where(drive, capsys, source):
    deploy.deploy(drive, source=True)
    changed = {"gyges_core/setups.py": "# easier", "lib/gyges_pocket/data/lessons.txt": "mine"}
    added = {"lib/gyges_pocket/screens/mine.py": "# new", "gyges_core/desktop.ini": "[View]"}
    put(drive, changed | added)
    for again in (False, True):
        capsys.readouterr()
        deploy.deploy(drive, source)
        kept, said = {f"{name}.bak": changed[name] for name in changed} | added, capsys.readouterr()
        assert {name: (drive / name).read_text() for name in kept} == kept
        assert all(name in said.out for name in kept) and starts(drive)
        assert (": 0 of" in said.out) == again
    assert contents(drive).keys() == {
        *game_files(not source),
        *kept,
        "boot_out.txt",
        "settings.toml",
    }


def test_an_earlier_releases_files_go_without_a_trace(drive, monkeypatch, data_folder):
    with monkeypatch.context() as earlier:
        found = [("gyges_core", "board.py", b"OLD = 1"), ("gyges_core", "gone/old.py", b"OLD = 2")]
        earlier.setattr("gyges_desktop.install.contents._package_files", lambda: found)
        deploy.deploy(drive)
    assert (drive / "gyges_core/gone/old.mpy").exists()
    deploy.deploy(drive)
    assert contents(drive).keys() == {*game_files(True), "boot_out.txt", "settings.toml"}
    assert not (drive / "gyges_core/gone").exists() and not contents(data_folder)


def test_over_a_plain_copy_what_is_not_known_moves_to_the_pc(drive, capsys, data_folder):
    for name, content in plain_copy().items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)
    mine = {"gyges_core/setups.py": "# easier", "lib/gyges_pocket/screens/mine.py": "# new"}
    put(
        drive,
        mine | {"gyges_core/__pycache__/board.cpython-311.pyc": "", "gyges_core/.DS_Store": ""},
    )
    deploy.deploy(drive)
    assert contents(data_folder / "kept-1") == {name: mine[name].encode() for name in mine}
    assert str(data_folder / "kept-1") in capsys.readouterr().out
    assert contents(drive).keys() == {*game_files(True), "boot_out.txt", "settings.toml"}


@pytest.mark.parametrize("writes", [0, 1, 2, 60, 100])
def test_a_deploy_that_fails_loses_nothing_and_the_next_one_finishes(drive, monkeypatch, writes):
    deploy.deploy(drive, source=True)
    mine = {"gyges_core/setups.py": "# easier", "settings.toml": "GYGES_A = 3\n"}
    put(drive, mine)
    with monkeypatch.context() as failing:
        fill_the_disk(failing, writes)
        assert main(["deploy", str(drive), "--language", "fr"]) == 1
    assert {text.encode() for text in mine.values()} <= set(contents(drive).values())
    assert not starts(drive) and (drive / MANIFEST).exists()
    deploy.deploy(drive)
    assert starts(drive) and [file.name for file in drive.rglob("*.bak*")] == ["setups.py.bak"]
