"""These are skipped unless the emulated Pico is set up as docs/emulator.md says."""

import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from gyges_desktop.cli import main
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


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_export_and_restore_through_the_boards_console(first_boot, tmp_path):
    (tmp_path / "flash").write_bytes(first_boot.flash)
    (tmp_path / "blank.nvm").write_bytes(b"\xff" * 4096)
    near, far = os.openpty()
    pytest.importorskip("tty").setraw(far)
    port = ["--port", os.ttyname(far)]
    commands = ["until is ready", "press A", "wait 1", f"save {tmp_path / 'started'}"]
    command = ["node", emulator.HARNESS, "--console", "--flash", tmp_path / "flash", "-", *commands]
    with subprocess.Popen(command, stdin=near, stdout=near) as board:
        try:
            while board.poll() is None and not (tmp_path / "started").exists():
                time.sleep(0.1)
            assert main(["export", str(tmp_path / "one"), *port]) == 0
            assert main(["restore", str(tmp_path / "blank.nvm"), *port]) == 0
            assert main(["export", str(tmp_path / "two"), *port]) == 0
            assert main(["restore", str(tmp_path / "replaced-1.nvm"), *port]) == 0
            assert main(["export", str(tmp_path / "three"), *port]) == 0
        finally:
            board.terminate()
    os.close(near)
    os.close(far)
    assert not list(tmp_path.glob("two/*.txt"))
    before, after = (read_file(tmp_path / name / "game-001.txt") for name in ("one", "three"))
    assert before.moves and before.moves == after.moves
