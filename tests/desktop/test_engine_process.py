"""The engine as its clients meet it: a process with pipes."""

import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-c", "from gyges_desktop.engine import main; main()"]
ROOT = Path(__file__).parents[2]
ENDLESS = b"setoption maxTime 3600\nsetoption maxPly 99\ngo\n"


def run(script, **options):
    done = subprocess.run(
        COMMAND, input=script, capture_output=True, cwd=ROOT, timeout=60, **options
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().splitlines()


def started():
    pipe = subprocess.PIPE
    return subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, cwd=ROOT)


def test_a_piped_script_gets_its_answer_before_it_quits():
    board = b"setpos data 01203002010000301000020000000330012000\n"
    lines = run(b"ugi\n" + board + b"moves\nsetoption maxTime 5\nsetoption maxPly 3\ngo\nquit\n")
    assert lines[9] == "ugiok" and lines[-1].removeprefix("bestmove ") in lines[10].split()


def test_the_end_of_input_lets_a_search_finish():
    lines = run(b"setoption maxPly 2\rgo\r\n\xff\xfe\nisready")
    assert sorted(line.split()[0] for line in lines if "nodes" not in line) == [
        "bestmove",
        "info",
        "readyok",
    ]


@pytest.mark.parametrize("ending", [b"stop\n", b"quit\n", b""])
def test_it_ends_behind_a_second_go_and_thousands_of_lines(ending):
    lines = run(ENDLESS + b"go\n" + b"ugi\n" * 5000 + ending)
    said = [line.split()[0] for line in lines if "nodes" not in line]
    assert said == ["bestmove"] * 2 + ["id", "id", *["option"] * 7, "ugiok"] * 5000


@pytest.mark.parametrize("ending", [b"quit\n", b""])
def test_each_go_of_a_piped_script_gets_a_real_search(ending):
    lines = run(b"setoption maxPly 2\ngo\nsetpos bench\ngo\n" + ending)
    reports = [report for report, line in pairwise(lines) if line.startswith("bestmove")]
    assert [report.split()[1:3] for report in reports] == [["depth", "2"]] * 2


def test_closed_input_ends_it_quietly():
    assert run(None, preexec_fn=lambda: os.close(0)) == []


def test_it_hears_isready_stop_and_quit_while_it_thinks():
    with started() as engine:
        for line, answer in (
            (ENDLESS, b"info"),
            (b"go\n" + b"newgame\n" * 40 + b"isready\n", b"readyok"),
            (b"stop\n", b"bestmove"),
            (b"", b"bestmove"),
        ):
            engine.stdin.write(line)
            assert any(said.startswith(answer) for said in engine.stdout)
        engine.stdin.write(b"quit\n")  # and the pipe stays open
        assert (engine.wait(60), engine.stderr.read()) == (0, b"")


def test_it_ends_quietly_when_its_client_has_gone():
    with started() as engine:
        engine.stdin.write(ENDLESS)
        engine.stdout.close()
        assert (engine.wait(60), engine.stderr.read()) == (0, b"")
