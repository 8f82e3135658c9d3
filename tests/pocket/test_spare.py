"""The save's second copy, on the simulator's model of the drive."""

import gc
import random

import pytest

from gyges_desktop.simulator import drive
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import PowerCut
from gyges_desktop.simulator.stand_ins import firmware_for
from gyges_pocket.device.spare import Spare

IMAGE = random.Random(1).randbytes(4096)


def spare(circuit):
    return Spare(firmware_for(circuit))


def read(circuit):
    """The copy, unless it is missing, blank or retired."""
    image = bytearray(4096)
    found = spare(circuit).read_into(memoryview(image))
    return bytes(image) if found and image[0] not in (0, 0xFF) else None


def test_a_copy_outlives_a_cut_until_it_is_retired():
    circuit = Circuit()
    assert read(circuit) is None
    assert spare(circuit).write(IMAGE)
    assert read(circuit) == IMAGE
    lent = bytearray(IMAGE)
    spare(circuit).retire(lent)
    assert read(circuit) is None and lent == IMAGE


def test_only_the_middle_is_written_and_never_the_directory():
    circuit = Circuit()
    firmware = firmware_for(circuit)
    Spare(firmware).write(IMAGE)
    del firmware
    gc.collect()
    assert circuit.flash.spare == b"\xff" * 4096 + IMAGE + b"\xff" * 4096
    assert circuit.directory_writes == 0


def test_the_model_does_see_an_ordinary_close():
    circuit = Circuit()
    firmware = firmware_for(circuit)
    with firmware.open("/gyges_spare.bin", "rb") as file:
        with pytest.raises(PermissionError):
            file.write(IMAGE)
        file.memory[48] |= 2  # FatFs's flag that allows writing
        file.write(IMAGE)
    assert circuit.directory_writes == 1


@pytest.mark.parametrize(
    ("circuit", "content"),
    [
        (Circuit(), bytes(12288)),
        (Circuit(spare_in_pieces=True), b"\xff" * 12288),
        (Circuit(), b"\xff" * 8192),
        (Circuit(), b""),
        (Circuit(), None),
    ],
)
def test_where_it_is_not_safe_nothing_is_written_and_the_console_says_so(circuit, content, capsys):
    circuit.flash.spare = None if content is None else bytearray(content)
    assert not spare(circuit).write(IMAGE) and "no spare copy" in capsys.readouterr().out
    spare(circuit).retire(bytearray(IMAGE))
    assert circuit.flash.spare == content and read(circuit) is None


@pytest.mark.parametrize("block", range(24))
def test_no_block_that_a_pc_has_filled_is_written_over(block):
    circuit = Circuit(usb=True)
    guard = spare(circuit)
    assert guard.write(IMAGE)
    circuit.flash.spare[block * 512 + 300] ^= 1
    before = bytes(circuit.flash.spare)
    assert not guard.write(IMAGE[::-1]) and "written over" in guard.fault
    guard.retire(bytearray(IMAGE))
    assert circuit.flash.spare == before
    circuit.flash.spare[:] = b"\xff" * 12288  # as when it is deployed again
    assert guard.write(IMAGE)


def test_a_file_object_of_an_unknown_shape_is_left_alone(monkeypatch):
    monkeypatch.setattr(drive, "_READ", 0x11)
    guard = spare(circuit := Circuit())
    assert not guard.write(IMAGE) and "unknown way" in guard.fault and read(circuit) is None


def test_a_cut_counts_the_bytes_of_the_copy():
    circuit = Circuit()
    circuit.flash.cut_after = 4096 + 1000
    with pytest.raises(PowerCut):
        spare(circuit).write(IMAGE)
    assert read(circuit) == IMAGE[:1000] + b"\xff" * 3096
