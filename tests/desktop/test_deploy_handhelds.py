"""`gyges deploy` and `gyges play` for each handheld, and for boards that the game cannot run on."""

import zipfile

import pygame
import pytest
from test_uf2 import firmware, flashed, join

from gyges_desktop.cli import main
from gyges_desktop.install import deploy
from tools.pico import fat

PICO = "Raspberry Pi Pico with rp2040\r\nBoard ID:raspberry_pi_pico"
PICOSYSTEM = "Pimoroni PicoSystem with rp2040\r\nBoard ID:pimoroni_picosystem"


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setattr(deploy.os, "fsync", lambda _: None)

    def install(board, *arguments):
        banner = f"Adafruit CircuitPython 10.2.1 on 2026-05-01; {board}\r\n"
        (tmp_path / "boot_out.txt").write_text(banner)
        return main(["deploy", str(tmp_path), *arguments])

    return install


def lines_in(content):
    return [line for line in content.decode().splitlines() if line.startswith("GYGES")]


def test_the_flag_is_one_line_of_settings_toml_which_a_later_deploy_keeps(install, tmp_path):
    file = tmp_path / "settings.toml"
    file.write_text("GYGES_A = 3\n")
    for arguments, name in (
        (["--handheld", "picoboy"], "picoboy"),
        (["--handheld", "Pico-LCD-1.3"], "pico-lcd-1.3"),
        ([], "pico-lcd-1.3"),
        (["--handheld", "pico-oled"], "pico-oled"),
    ):
        assert install(PICO, *arguments) == 0
        assert lines_in(file.read_bytes()) == [f'GYGES_HANDHELD = "{name}"', "GYGES_A = 3"]


@pytest.mark.parametrize(
    ("board", "arguments"),
    [
        (PICO, ["--handheld", "pico-oled"]),
        (PICOSYSTEM, []),
        (PICOSYSTEM, ["--handheld=picosystem"]),
    ],
)
def test_what_goes_without_saying_needs_no_line(install, tmp_path, capsys, board, arguments):
    assert install(board, *arguments) == 0 and "Warning" not in capsys.readouterr().out
    assert not lines_in((tmp_path / "settings.toml").read_bytes())


def test_a_uf2_and_a_zip_carry_the_line_and_the_drivers(tmp_path):
    firmware(tmp_path)
    assert join(tmp_path, "--handheld", "pico-lcd-1.3") == 0
    assert main(["deploy", "--zip", str(tmp_path / "a.zip"), "--handheld", "pico-lcd-1.3"]) == 0
    drive = fat.Drive(flashed((tmp_path / "out.uf2").read_bytes())[0x100000:0x200000]).files
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    for files in (drive, zipped):
        assert lines_in(files["settings.toml"]) == ['GYGES_HANDHELD = "pico-lcd-1.3"']
        assert any(name.startswith("lib/adafruit_st7789.") for name in files)


@pytest.mark.parametrize(
    ("board", "arguments", "reason"),
    [
        ("Example Badge with samd51j19\r\nBoard ID:badge", [], "chip is not supported"),
        ("Feather ESP32-S3 with ESP32S3\r\nBoard ID:feather", [], "chip is not supported"),
        (PICO, ["--handheld", "picosystem"], "circuitpython.org/board/pimoroni_picosystem"),
        (PICOSYSTEM, ["--handheld", "picoboy"], "is a picosystem, not a picoboy"),
        (PICO, ["--handheld", "pico-lcd-1.3", "--source"], "leave out --source"),
        (PICOSYSTEM, ["--source"], "leave out --source"),
        (PICO, ["--handheld", "gameboy"], "there are macropad, pico-lcd-1.3"),
    ],
)
def test_a_wrong_board_is_refused_untouched(install, tmp_path, capsys, board, arguments, reason):
    assert install(board, *arguments) == 1 and reason in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["boot_out.txt"]


def test_source_in_colour_is_for_an_rp2350(install, tmp_path):
    zipped = ["deploy", "--source", "--zip", str(tmp_path / "a.zip"), "--handheld"]
    assert [main([*zipped, name]) for name in ("picosystem", "thumby-color")] == [1, 0]
    pico_2 = "Raspberry Pi Pico 2 with rp2350a\r\nBoard ID:raspberry_pi_pico2"
    assert install(pico_2, "--handheld", "pico-lcd-1.3", "--source") == 0


@pytest.mark.parametrize(("display", "more"), [("ILI9341", []), ("ST7789", ["--source"])])
def test_a_panel_in_settings_toml_counts_too(install, tmp_path, display, more):
    wires = "GYGES_SCK = 10\nGYGES_MOSI = 11\nGYGES_DC = 8\n"
    (tmp_path / "settings.toml").write_text(f"GYGES_DISPLAY = '{display}'\n{wires}")
    assert install(PICO, *more) == 1 and not (tmp_path / "code.py").exists()


@pytest.mark.parametrize(("compiled", "status"), [(6, 0), (7, 1), (None, 1)])
def test_a_newer_firmwares_file_tells_whether_it_loads_the_game(tmp_path, compiled, status):
    firmware(tmp_path, version="11.0.0", compiled=compiled)
    assert join(tmp_path, "--handheld", "pico-lcd-1.3") == status
    (drive := tmp_path / "drive").mkdir()
    for version, wanted in (("11.1.0", 1), ("11.0.0", status)):
        (drive / "boot_out.txt").write_text(
            f"Adafruit CircuitPython {version} on 2027-01-01; {PICO}"
        )
        assert main(["deploy", str(drive), "--firmware", str(tmp_path / "firmware.uf2")]) == wanted
        assert (drive / "gyges_core/board.mpy").exists() == (wanted == 0)


def test_a_uf2_is_only_for_a_pico(tmp_path, capsys):
    firmware(tmp_path)
    assert join(tmp_path, "--handheld", "macropad") == 1
    assert "macropad's own CircuitPython" in capsys.readouterr().err


def test_a_misnamed_settings_file_is_named(install, tmp_path, capsys):
    (tmp_path / "settings.toml.txt").write_text("GYGES_SDA = 0")
    assert install(PICO) == 0 and "settings.toml.txt is not read" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "size"), [("picoboy", (512, 256)), ("picosystem", (480, 480)), ("picopad", (640, 480))]
)
def test_a_shot_is_the_whole_panel_in_its_own_colours(tmp_path, name, size):
    shot = tmp_path / "shot.png"
    assert main(["play", "--handheld", name, "--keys", "A A A wait:1", "--shot", str(shot)]) == 0
    picture = pygame.image.load(shot)
    colours = len(set(pygame.image.tobytes(picture, "RGB")))
    assert picture.get_size() == size and (colours == 2) == (name == "picoboy")
