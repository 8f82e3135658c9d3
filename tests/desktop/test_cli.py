import os
import subprocess
import sys

import pytest
from support import START

from gyges_desktop.cli import main

RECORD = f"Board: {START}\n14-35 63x65=43\n"


def gyges(*arguments, stdin=b"", **environment):
    program = "import sys; from gyges_desktop.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, *arguments]
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return subprocess.run(command, input=stdin, capture_output=True, env=kept | environment)


def test_keys_with_a_seed_repeat_and_a_save_carries_on(tmp_path, capsys):
    runs = []
    for name in ("one", "two"):
        save, shot = tmp_path / name / "nvm", tmp_path / f"{name}.png"
        keys = ["--keys", "a A A wait:1 A UP A wait:5", "--seed", "3"]
        assert main(["play", *keys, "--save", str(save), "--shot", str(shot)]) == 0
        runs.append((capsys.readouterr().out, save.read_bytes(), shot.read_bytes()))
    assert runs[0] == runs[1] and "North: " in runs[0][0] and runs[0][2].startswith(b"\x89PNG")
    main(["play", "--keys", "A wait:1 B UP A DOWN A wait:2", "--save", str(save)])  # resigns
    assert "\n1. " + runs[0][0].split("South: ")[1].split()[0] in capsys.readouterr().out


def test_replay_prints_the_moves_in_full_then_board_and_result(tmp_path, capsys):
    (tmp_path / "game").write_text(RECORD)
    assert main(["replay", str(tmp_path / "game")]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "1. 14-15-35 63-64x65=43",
        "Board: 32.113/....../..2.../....1./....../321.23",
        "Result: unfinished",
    ]


def test_game_chooses_among_several_and_says_which(tmp_path, capsys):
    (tmp_path / "games").write_text(f"{RECORD}\nBoard: {START}\nPlayed: 5\n13-23 61-53 14-24")
    assert main(["replay", str(tmp_path / "games"), "--game", "2"]) == 0
    said = capsys.readouterr()
    assert said.out.startswith("3. 13-23\n4. 61-53 14-24\nBoard: ") and "game 2 of 2" in said.err


def test_play_opens_a_record_and_leaves_the_save_alone(tmp_path, capsys):
    (tmp_path / "game").write_text(RECORD)
    save = tmp_path / "nvm"
    resign = "B UP A DOWN A wait:1"
    main(["play", str(tmp_path / "game"), "--keys", resign, "--save", str(save)])
    assert "1. 14-15-35 63-64x65=43" in capsys.readouterr().out and not save.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --keys JUMP", "unknown key 'JUMP'"),
        ("play --keys wait:nan", "not a wait"),
        ("play --keys A --save {}/file", "not a save"),
        ("play --keys A --shot {}/no/x.png", "no folder"),
        ("play {}/file --keys A", "no 'Board:' line"),
        ("replay {}/absent", "absent: No such file"),
        ("deploy {}/file", "is a file"),
        ("deploy --uf2 {}/file", "needs --firmware"),
        ("deploy {} --board raspberry_pi_pico", "go with --uf2"),
        ("deploy --uf2 {0}/x --firmware {0}/file --board nano", "no board 'nano'"),
        ("export {}/out --save {}/file", "not a save"),
        ("export {}/file --save {}/file", "is a file"),
        ("review {}/file", "no 'Board:' line"),
        ("review {}/file --language fr", "goes with --html"),
        ("review {0}/file --html {0}/x --language xx", "no language 'xx'"),
        ("analyse {}/file", "no 'Board:' line"),
        ("analyse {}/file --top 0", "at least 1"),
        ("analyse {}/file --seconds nan", "at most 3600"),
        ("play --game 2 --keys A", "there is none"),
    ],
)
def test_bad_input_gets_one_clear_line(tmp_path, capsys, arguments, cause):
    (tmp_path / "file").write_text("precious")
    assert main([word.format(tmp_path) for word in arguments.split()]) == 1
    error = capsys.readouterr().err
    assert cause in error and error.count("\n") == 1
    assert (tmp_path / "file").read_text() == "precious"


def test_ugi_survives_bytes_that_are_not_text():
    done = gyges("ugi", stdin=b"\xff\xfe\n" + b"x" * 5000 + b"\nisready\n")
    assert done.returncode == 0 and done.stdout.count(b"error") == 2
    assert done.stdout.split()[-1] == b"readyok"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_it_points_to_keys(tmp_path):
    done = gyges(XDG_DATA_HOME=str(tmp_path))
    assert done.returncode == 1 and b"--keys" in done.stderr and b"Traceback" not in done.stderr


@pytest.mark.parametrize("end", [b"\r", b"\r\n"])
def test_ugi_takes_any_line_end(end):
    assert (
        gyges("ugi", stdin=b"isready" + end + b"isready" + end).stdout.split() == [b"readyok"] * 2
    )
