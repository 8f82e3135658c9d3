import shutil
import zipfile
from types import SimpleNamespace

import pytest

from gyges_desktop.errors import UserError
from gyges_desktop.install import deploy


@pytest.fixture
def drive(tmp_path):
    drive = tmp_path / "CIRCUITPY"
    drive.mkdir()
    (drive / "boot_out.txt").write_text("Adafruit CircuitPython 10.2.1 on 2026-05-01; Pico")
    return drive


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_everything_is_installed_and_a_second_run_writes_nothing(drive, capsys):
    deploy.deploy(drive)
    for name in (
        "code.py",
        "boot.py",
        "gyges_core/engine/weights.bin",
        "lib/gyges_pocket/data/puzzles.bin",
        "lib/adafruit_displayio_ssd1306.py",
        "lib/adafruit_displayio_sh1106.LICENSE.txt",
    ):
        assert (drive / name).stat().st_size
    assert not list(drive.rglob("__pycache__"))
    deploy.deploy(drive)
    assert ": 0 of" in capsys.readouterr().out and not list(drive.glob("*.bak*"))


def test_no_module_is_too_large_to_compile_on_the_board():
    assert max(len(content) for content in deploy.device_files().values()) < 15_000


def test_the_users_files_are_kept_and_our_stale_ones_go(drive, capsys):
    deploy.deploy(drive)
    mine = {
        "settings.toml": "GYGES_A = 99",
        "code.py.bak": "old",
        "lib/mine.py": "x",
        "code.py": "1",
    }
    for name, text in {**mine, "code.txt": "2", "gyges_core/gone.py": ""}.items():
        (drive / name).write_text(text)
    deploy.deploy(drive)
    mine |= {"code.py.bak2": mine.pop("code.py"), "code.txt.bak": "2"}
    assert {name: (drive / name).read_text() for name in mine} == mine
    assert (
        not (drive / "gyges_core/gone.py").exists() and "Gygès" in (drive / "code.py").read_text()
    )
    assert "GYGES_A is '99'" in capsys.readouterr().out


def test_an_old_circuitpython_is_refused_untouched(drive):
    (drive / "boot_out.txt").write_text("Adafruit CircuitPython 9.1.4 on 2024-09-17")
    before = contents(drive)
    with pytest.raises(UserError, match="9.1.4, and the game needs 9.2"):
        deploy.deploy(drive)
    assert contents(drive) == before


def test_a_full_drive_is_refused_untouched(drive, monkeypatch):
    (drive / "code.py").write_text("mine")
    before = contents(drive)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50_000))
    with pytest.raises(UserError, match="48 KB free"):
        deploy.deploy(drive)
    assert contents(drive) == before


def test_finding_the_drive(drive, tmp_path, monkeypatch):
    other, places = tmp_path / "E", []
    other.mkdir()
    monkeypatch.setattr(deploy, "mount_points", lambda: places)
    places.append(other)
    with pytest.raises(UserError, match="no CIRCUITPY drive"):
        deploy.find_drive()
    (other / "INFO_UF2.TXT").touch()
    with pytest.raises(UserError, match="install CircuitPython first"):
        deploy.find_drive()
    places.append(drive)
    assert deploy.find_drive() == drive
    (other / "boot_out.txt").touch()
    with pytest.raises(UserError, match="several boards"):
        deploy.find_drive()


def test_the_zip_holds_the_game_and_no_settings(tmp_path):
    deploy.write_zip(tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == deploy.device_files()
        assert "settings.toml" not in archive.namelist()
