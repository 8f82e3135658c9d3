"""The spare copy on the emulated Pico, while a PC holds the drive and writes to it."""

import random

import pytest

from tools.bench import cuts
from tools.pico import emulator, fat

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")

NO_COPY = "no spare copy"
MOVED = (*cuts.MOVE, "until South: ", "wait 1")  # however long the PC holds it up
THEIRS = random.Random(1).randbytes(40_000)


@pytest.fixture(scope="module", params=emulator.firmwares(), ids=lambda file: file.stem[-6:])
def flash(request):
    flash = emulator.run(emulator.deployed(), ["until ready"], firmware=request.param).flash
    if emulator.regions(flash)[1] != emulator.DRIVE:
        pytest.skip("a Pico W's drive has no room for the PC's files")
    return flash


@pytest.fixture
def theirs(tmp_path):
    (tmp_path / "theirs.bin").write_bytes(THEIRS)
    return tmp_path / "theirs.bin"


def after(flash, *commands):
    return emulator.run(None, [cuts.START, *commands], cuts.about_to_compact(), flash=flash)


@pytest.mark.parametrize("power", cuts.POWERS)
def test_a_cut_while_nvm_is_erased_loses_at_most_the_move(flash, power):
    options, then = cuts.POWERS[power]
    commands = [cuts.START, *then, *cuts.AIM, *cuts.MOVE]
    assert cuts.sweep(power, flash, cuts.about_to_compact(), commands, options, slice(34, 35))


@pytest.mark.parametrize("head_start", [0, 0.05, 0.2])
def test_a_file_that_the_pc_writes_meanwhile_is_whole(flash, theirs, head_start):
    run = after(flash, *cuts.AIM, f"copy {theirs}", f"wait {head_start}", *MOVED, "eject")
    files, before = fat.Drive(run.drive).files, fat.Drive(flash[emulator.regions(flash)[1]]).files
    assert "South: " in run.console and NO_COPY not in run.console
    assert files.pop("theirs.bin") == THEIRS and files.pop(cuts.SPARE) != before.pop(cuts.SPARE)
    assert files == before


@pytest.mark.parametrize("told", [[], ["sync"]])
def test_blocks_that_the_pc_has_given_to_another_file_are_left_alone(flash, theirs, told):
    reuse = [f"delete {cuts.SPARE}", f"copy {theirs}", "wait 3", *told]
    run = after(flash, *reuse, *cuts.AIM, *MOVED, "eject")
    before, drive = fat.Drive(flash[emulator.regions(flash)[1]]), fat.Drive(run.drive)
    assert set(before.sectors[cuts.SPARE]) < set(drive.sectors["theirs.bin"])
    assert NO_COPY in run.console and drive.files["theirs.bin"] == THEIRS


def test_the_drive_stays_read_only_to_programs(flash):
    typed = ["type \\x03", "until REPL", "type \\n", "until >>>", "type open('x', 'w')\\n"]
    assert "Read-only" in after(flash, *typed, "until Error.*\\n").console


def test_boot_py_replaces_a_spare_file_that_is_in_pieces(flash, tmp_path):
    names = [f"small file {number}" for number in range(6)]
    for name in [*names, cuts.SPARE]:
        (tmp_path / name).write_bytes(b"\xff" * (12_288 if name == cuts.SPARE else 2048))
    commands = [f"delete {cuts.SPARE}", *(f"copy {tmp_path / name}" for name in names)]
    commands += [*(f"delete {name}" for name in names[::2]), f"copy {tmp_path / cuts.SPARE}"]
    broken = after(flash, *commands, "eject", *cuts.AIM, *cuts.MOVE)
    assert "is in pieces" in broken.console
    mended = after(broken.flash, "wait 3", *cuts.AIM, *cuts.MOVE)
    assert "South: " in mended.console and NO_COPY not in mended.console


def test_with_no_room_for_one_boot_py_tries_only_once():
    files = {name: data for name, data in emulator.deployed().items() if name != cuts.SPARE}
    free = int(emulator.emulate(files, ["until ready", "type gyges check\\n", "until KB free of"])
        .split("Drive: ")[1].split()[0])  # fmt: skip
    full = emulator.run(files | {"large": bytes((free + 6) * 1024)}, ["until ready"])
    assert fat.Drive(full.drive).files[cuts.SPARE] == b""
    assert emulator.run(None, ["until ready"], flash=full.flash).drive == full.drive
