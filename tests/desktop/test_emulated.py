"""These are skipped unless the emulated Pico is set up as docs/emulator.md says."""

import contextlib
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from gyges_desktop import check
from gyges_desktop.cli import main
from gyges_desktop.install.firmware import read_firmware
from gyges_desktop.records.reader import read_file
from tools.pico import emulator, fat

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")
VERSION_1 = bytes.fromhex((Path(__file__).parent.parent / "data" / "save_v1.hex").read_text())


@pytest.fixture(scope="module")
def first_boot(tmp_path_factory):
    """The game's UF2, dragged onto a board that holds an old save."""
    uf2 = tmp_path_factory.mktemp("uf2") / "gyges.uf2"
    assert main(["deploy", "--uf2", str(uf2), "--firmware", os.environ["PICO_FIRMWARE"]]) == 0
    used = bytearray(b"\xa5" * emulator.DRIVE.stop)
    used[emulator.NVM] = VERSION_1.ljust(4096, b"\xff")
    return emulator.run(None, [f"drag {uf2}", "until is ready"], flash=bytes(used))


def test_the_quick_loop_agrees_with_rp2040js_on_every_opcode():
    script = Path(__file__).with_name("thumb_agrees.mjs")
    said = subprocess.run(["node", script], capture_output=True, text=True).stdout
    assert re.fullmatch(r"\d{6} agree\n", said)


def test_the_uf2_alone_starts_the_game_and_keeps_the_save(first_boot, tmp_path, capsys):
    assert (
        fat.Drive(first_boot.drive).files.items()
        >= {
            name: data for name, data in emulator.deployed().items() if name != "gyges_spare.bin"
        }.items()
    )
    said = []
    for image in (VERSION_1.ljust(4096, b"\xff"), first_boot.nvm):
        (tmp_path / "save").write_bytes(image)
        capsys.readouterr()
        assert main(["export", str(tmp_path / "out"), "--save", str(tmp_path / "save")]) == 0
        said.append(capsys.readouterr().out.splitlines()[-4:])
    assert said[0] == said[1] and len(list(tmp_path.glob("out/*.txt"))) == 1


def test_outdated_or_missing_files_are_explained_on_the_console_and_the_panel():
    files = emulator.deployed()
    outdated = {name: b"C\5" + data[2:] for name, data in files.items() if name.endswith(".mpy")}
    missing = {name: data for name, data in files.items() if name != "gyges_core/game.mpy"}
    for drive, words in ((files | outdated, "another version"), (missing, "incomplete")):
        console = emulator.emulate(drive, ["until again", "wait 0.5", "shot"])
        assert words in console and "Traceback" not in console and console.count("#") > 400


@contextlib.contextmanager
def plugged_in(folder, flash, *more):
    """Its `--port`, once the options and commands in `more` are done."""
    pytest.importorskip("termios", reason="needs a pseudo-terminal")
    (folder / "flash").write_bytes(flash)
    near, far = os.openpty()
    pytest.importorskip("tty").setraw(far)
    command = ["node", emulator.HARNESS, "--console", "--flash", folder / "flash", "-", *more]
    with subprocess.Popen(
        [*command, f"save {folder / 'started'}"], stdin=near, stdout=near
    ) as board:
        try:
            while board.poll() is None and not (folder / "started").exists():
                time.sleep(0.1)
            yield ["--port", os.ttyname(far)]
        finally:
            board.terminate()
    os.close(near)
    os.close(far)


def test_check_reports_on_the_board_and_its_time_is_the_reference(first_boot, tmp_path, capsys):
    with plugged_in(tmp_path, first_boot.flash, "until is ready") as port:
        assert main(["check", *port]) == 0
    said = capsys.readouterr().out
    assert "SSD1306, rotation 0, on I2C" in said and re.search(r"guard: +works", said)
    took = float(re.search(r"Search: +([\d.]+) s", said)[1])
    assert took == pytest.approx(check.EMULATED_MILLISECONDS / 1000, rel=0.1)
    assert (tmp_path / "flash").read_bytes()[emulator.NVM] == first_boot.nvm


def test_check_names_a_missing_display_and_a_missing_spare_file(first_boot, tmp_path, capsys):
    commands = ["until No display", "delete gyges_spare.bin", "sync", "wait 2"]
    with plugged_in(tmp_path, first_boot.flash, "--oled=none", *commands) as port:
        assert main(["check", *port]) == 1
    display, spare = re.findall(r"Wrong: +(.*)", capsys.readouterr().out)
    assert display.startswith("No display found") and "gyges_spare.bin, is missing" in spare


@pytest.mark.parametrize("firmware", emulator.firmwares())
def test_a_firmwares_file_tells_the_compiled_format_that_it_tells_boot_py(firmware):
    files = fat.Drive(
        emulator.run(emulator.deployed(), ["until ready"], firmware=firmware).drive
    ).files
    told = f"Compiled format: {read_firmware(firmware).release.compiled_format}\r\n"
    assert told.encode() in files["boot_out.txt"]


def test_an_sh1106_shows_the_title_with_no_settings_and_no_presses():
    def title(*options):
        said = emulator.emulate(emulator.deployed(), ["until ready", "shot"], None, options)
        return re.findall(r"[.#]{128}(?![.#])", said)  # the full stop of "ready." may run into it

    assert title("--panel=sh1106") == title() != title("--panel=sh1106", "--mute")


def test_export_and_restore_through_the_boards_console(first_boot, tmp_path):
    (tmp_path / "blank.nvm").write_bytes(b"\xff" * 4096)
    # A menu saves which buttons work. If that came in the midst of a restore, it would be refused.
    keys = [step for key in ("DOWN", "A", "B", "UP", "A") for step in (f"press {key}", "wait 1")]
    with plugged_in(tmp_path, first_boot.flash, "until is ready", *keys) as port:
        assert main(["export", str(tmp_path / "one"), *port]) == 0
        assert main(["restore", str(tmp_path / "blank.nvm"), *port]) == 0
        assert main(["export", str(tmp_path / "two"), *port]) == 0
        assert main(["restore", str(tmp_path / "replaced-1.nvm"), *port]) == 0
        assert main(["export", str(tmp_path / "three"), *port]) == 0
    assert not list(tmp_path.glob("two/*.txt"))
    before, after = (read_file(tmp_path / name / "game-001.txt") for name in ("one", "three"))
    assert before.moves and before.moves == after.moves
