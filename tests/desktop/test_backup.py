import base64
import os
import select
import subprocess
import sys
import threading
import zlib
from pathlib import Path
from types import SimpleNamespace

import pytest
from serial.tools import list_ports
from support import START, conclude, game_of, off_the_book

from gyges_core.board import NORTH
from gyges_core.reading import parse_move
from gyges_desktop.backup import link, ports
from gyges_desktop.cli import main
from gyges_desktop.errors import UserError
from gyges_desktop.records.reader import read_file
from gyges_pocket.device.wiring import Wiring
from gyges_pocket.storage import library
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import LESSONS, PUZZLES, RESULTS, Saves

VERSION_1 = bytes.fromhex((Path(__file__).parent.parent / "data" / "save_v1.hex").read_text())
VERSION_1 = VERSION_1.ljust(4096, b"\xff")


class Cable:
    """Joins a simulated handheld's console to a pseudo-terminal, which stands in for its port."""

    def __init__(self, handheld):
        self.handheld = handheld
        self.to_pc = self.to_handheld = lambda data: data
        self._near, self._far = os.openpty()
        pytest.importorskip("tty").setraw(self._far)
        self.port = os.ttyname(self._far)
        self._line = ""

    def write(self, text):
        if threading.current_thread() is threading.main_thread():
            self._own_output.write(text)
            return
        *lines, self._line = (self._line + text).split("\n")
        for line in lines:
            os.write(self._near, self.to_pc(line.encode() + b"\r\n"))

    def flush(self):
        pass

    def _carry(self):
        while self._plugged:
            if select.select([self._near], [], [], 0.002)[0]:
                self.handheld.circuit.typed += self.to_handheld(os.read(self._near, 1000))
            self.handheld.run(4)

    def gyges(self, *arguments):
        self._plugged, self._thread = True, threading.Thread(target=self._carry)
        self._own_output, sys.stdout = sys.stdout, self
        self._thread.start()
        try:
            return main([*map(str, arguments), "--port", self.port])
        finally:
            self._plugged = False
            self._thread.join()
            sys.stdout = self._own_output

    def close(self):
        os.close(self._near)
        os.close(self._far)


@pytest.fixture
def cable(switch_on):
    if not hasattr(os, "openpty"):
        pytest.skip("needs a pseudo-terminal")
    cable = Cable(switch_on(game=game_of(START, "14-35 63x65=43")))
    yield cable
    cable.close()


def nvm(cable):
    return bytes(cable.handheld.circuit.flash.data)


@pytest.fixture
def backup(tmp_path, switch_on):
    """Three games, two of them the same, and some progress."""
    flash = bytearray(switch_on(game=game_of(START, "13-23")).circuit.flash.data)
    saves = Saves(flash)
    progress, entry = Progress(saves), saves.in_progress()[0]
    first, second, going_on = (open_match(saves, entry) for _ in range(3))
    for match in (first, second):
        match.game.resign(NORTH)
        conclude(progress._saves, match)
    library.save(saves, going_on)
    saves.put_table(LESSONS, [0b101])
    saves.put_table(PUZZLES, [0b111, 0b11])
    saves.put_table(RESULTS, [4, 6, 1])
    (tmp_path / "mine.nvm").write_bytes(flash)
    return tmp_path / "mine.nvm"


def test_export_from_a_save(backup, tmp_path, capsys):
    before = backup.read_bytes()
    assert main(["export", str(tmp_path / "out"), "--save", str(backup)]) == 0
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "Lessons done: 2",
        "Puzzles solved: 5",
        "Against the opponent: 4 won, 1 drawn, 6 lost",
    ]
    records = [read_file(file) for file in sorted((tmp_path / "out").glob("*.txt"))]
    assert [record.game.resigned for record in records] == [NORTH, NORTH, None]
    assert all(record.moves == ["13-23"] and not record.notes for record in records)
    assert (tmp_path / "out/backup.nvm").read_bytes() == backup.read_bytes() == before


def test_export_needs_no_running_game_and_is_in_english_on_any_pc(backup, tmp_path):
    program = "from gyges_desktop.cli import main; raise SystemExit(main())"
    command = [sys.executable, "-c", program, "export", tmp_path / "out", "--save", backup]
    subprocess.run(command, check=True, env=os.environ | {"LANGUAGE": "fr"})
    titles = [file.read_text("utf-8").splitlines()[0] for file in tmp_path.glob("out/*.txt")]
    assert len(titles) == 3 and all(title.startswith(("# You ", "# South ")) for title in titles)


def test_exporting_again_repeats_nothing_and_loses_nothing(backup, tmp_path):
    out, old = tmp_path / "out", tmp_path / "old.nvm"
    old.write_bytes(VERSION_1)
    for save in (backup, backup, old):
        assert main(["export", str(out), "--save", str(save)]) == 0
    assert len(list(out.glob("*.txt"))) == 4 and read_file(out / "game-004.txt").moves
    assert (out / "backup.nvm").read_bytes() == old.read_bytes() == VERSION_1
    assert (out / "backup-1.nvm").read_bytes() == backup.read_bytes()


def test_export_from_a_handheld_amid_other_output_leaves_the_game_running(cable, tmp_path):
    cable.to_pc = lambda line: b"North: 61-53\r\n\xff\x1b]0;code.py\x1b\\" + line
    cable.handheld.circuit.typed += b"half a li"
    board = cable.handheld.board
    assert cable.gyges("export", tmp_path) == 0
    assert (tmp_path / "backup.nvm").read_bytes() == nvm(cable)
    assert read_file(tmp_path / "game-001.txt").moves == ["14-15-35", "63-64x65=43"]
    assert cable.handheld.screen_name == "Play" and cable.handheld.board == board


def test_a_damaged_reading_is_asked_for_again(cable, tmp_path, capsys):
    faults = [b"part 256 "]

    def flaky(line):
        return (
            line.replace(faults.pop(), b"part 256 AAAA") if faults and faults[0] in line else line
        )

    cable.to_pc = flaky
    assert cable.gyges("export", tmp_path / "a") == 0 and not faults
    assert (tmp_path / "a/backup.nvm").read_bytes() == nvm(cable)
    cable.to_pc = lambda line: line.replace(b"////", b"///A")
    assert cable.gyges("export", tmp_path / "b") == 1 and not (tmp_path / "b").exists()
    assert "keeps arriving damaged" in capsys.readouterr().err


def test_restore_keeps_what_it_replaces(cable, backup, tmp_path):
    before = nvm(cable)
    (tmp_path / "replaced-1.nvm").write_text("earlier")
    assert cable.gyges("restore", backup) == 0
    assert (tmp_path / "replaced-2.nvm").read_bytes() == before
    assert (tmp_path / "replaced-1.nvm").read_text() == "earlier"
    assert cable.handheld.screen_name == "Title"
    cable.handheld.restart()
    saves = cable.handheld.app.saves
    assert (
        Progress(saves).totals() == (4, 1, 6) and len(saves.in_progress() + saves.finished()) == 3
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"part 3968 ////", b"part 3968 AAAA", "the backup arrived damaged"),
        (b"part 3968 ////", b"part 3968 ", "a part arrived damaged"),
        (b"gyges part 128", b"", "the rest did not arrive"),
    ],
)
def test_a_restore_that_goes_wrong_changes_nothing(cable, backup, capsys, old, new, cause):
    cable.handheld.go_home()  # where it notes that its buttons work
    before = nvm(cable)
    cable.to_handheld = lambda data: data.replace(old, new)
    assert cable.gyges("restore", backup) == 1 and cause in capsys.readouterr().err
    assert nvm(cable) == before and cable.handheld.screen_name == "Title"


@pytest.mark.parametrize(
    "request_",
    [
        f"write {zlib.crc32(VERSION_1)} 0",  # not the save that was backed up
        "part 0 " + base64.b64encode(bytes(128)).decode(),
        "write",
        "frobnicate",
    ],
)
def test_the_handheld_refuses_what_is_out_of_turn(pocket, capsys, request_):
    before = bytes(pocket.circuit.flash.data)
    pocket.circuit.typed += f"gyges {request_}\n".encode()
    pocket.run(50)
    assert "gyges failed" in capsys.readouterr().out and pocket.circuit.flash.data == before


def test_a_bad_backup_is_refused_before_any_port_is_sought(backup, capsys, monkeypatch):
    monkeypatch.setattr(list_ports, "comports", lambda: pytest.fail("it looked for a port"))
    good = backup.read_bytes()
    for data, cause in (
        (good[:-1], "exactly 4096"),
        (bytes(range(256)) * 16, "damaged"),
        (good[:20] + bytes([good[20] ^ 1]) + good[21:], "damaged"),
    ):
        backup.write_bytes(data)
        assert main(["restore", str(backup)]) == 1 and cause in capsys.readouterr().err


def test_silence_and_a_missing_port_are_explained(cable, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE", 0.2)
    cable.to_pc = lambda line: b">>> \r\n"
    assert cable.gyges("export", tmp_path) == 1 and "no answer" in capsys.readouterr().err
    assert main(["export", str(tmp_path), "--port", str(tmp_path / "absent")]) == 1
    assert "cannot open" in capsys.readouterr().err and not os.listdir(tmp_path)


def test_finding_the_port(monkeypatch):
    plugged = []
    monkeypatch.setattr(list_ports, "comports", lambda: plugged)

    def plug(name, vid, pid, interface=None):
        plugged.append(SimpleNamespace(device=name, vid=vid, pid=pid, interface=interface))

    plug("modem", None, None)
    plug("micropython", 0x2E8A, 0x0005, "Board CDC")
    with pytest.raises(UserError, match="no handheld found"):
        ports.find_port()
    plug("xiao", 0x2886, 0x0042, "CircuitPython CDC control")
    plug("xiao data", 0x2886, 0x0042, "CircuitPython CDC2 control")
    assert ports.find_port() == "xiao"
    plug("pico", 0x239A, 0x80F4)
    assert ports.find_port() == "pico"
    plug("pico2", 0x2E8A, 0x000B)
    with pytest.raises(UserError, match="several boards, pico and pico2"):
        ports.find_port()


@pytest.mark.parametrize(
    "ids",
    [(0x239A, 0x80F4), (0x239A, 0x8108), (0x16D0, 0x08C8), (0x2E8A, 0x1063), (0x1209, 0x3501)],
)
def test_each_handheld_is_found_by_its_ids_alone(monkeypatch, ids):
    plugged = [
        SimpleNamespace(device=name, vid=vid, pid=pid, interface=None)
        for name, (vid, pid) in (("COM3", (0x239A, 0x8022)), ("COM4", ids))
    ]
    monkeypatch.setattr(list_ports, "comports", lambda: plugged)
    assert ports.find_port() == "COM4"


def test_a_cut_while_a_backup_of_version_1_is_restored_loses_neither(cable, tmp_path):
    (tmp_path / "old.nvm").write_bytes(VERSION_1)
    flash, seen = cable.handheld.circuit.flash, []
    rewrite = flash.rewrite_spare
    flash.rewrite_spare = lambda *both: (rewrite(*both), seen.append(bytearray(flash.spare)))
    assert cable.gyges("restore", tmp_path / "old.nvm") == 0
    totals = Progress(cable.handheld.app.saves).totals()
    cable.handheld.switch_off()
    flash.spare, flash.data[:] = seen[0], b"\xff" * 4096
    cable.handheld.run(300)
    assert Progress(cable.handheld.app.saves).totals() == totals == (0, 0, 1)


def test_a_second_game_with_the_same_moves_is_exported_too(backup, tmp_path):
    arguments = ["export", str(tmp_path / "out"), "--save", str(backup)]
    main(arguments)
    (tmp_path / "out/game-002.txt").unlink()
    main(arguments)
    assert len(list(tmp_path.glob("out/*.txt"))) == 3


def test_a_newer_releases_save_is_backed_up_but_not_restored(backup, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(list_ports, "comports", lambda: pytest.fail("it looked for a port"))
    flash = b"\x80Gyg\x03".ljust(4096, b"\xff")
    backup.write_bytes(flash)
    assert main(["export", str(tmp_path / "out"), "--save", str(backup)]) == 1
    assert (tmp_path / "out/backup.nvm").read_bytes() == flash
    assert main(["restore", str(backup)]) == 1
    assert capsys.readouterr().err.count("newer release") == 2


def test_a_restore_keeps_the_wiring_that_this_handheld_has_learned(cable, backup):
    learned = Wiring()
    learned.learned["ROTATION"] = 1
    cable.handheld.app.saves.remember_wiring(learned.to_bytes())
    cable.handheld.restart()
    assert cable.gyges("restore", backup) == 0
    assert Saves(cable.handheld.circuit.flash).wiring() == learned.to_bytes()


def test_the_handheld_answers_while_the_master_thinks(pocket, capsys):
    off_the_book(pocket)
    pocket.enter(parse_move(pocket.position, "13-23"), 10)
    pocket.circuit.typed += b"gyges read\n"
    pocket.run(20)
    assert "gyges sum" in capsys.readouterr().out and pocket.game.ply == 1
