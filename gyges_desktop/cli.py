"""The `gyges` command."""

import argparse
import importlib.metadata
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gyges_core import ugi
from gyges_core.board import GygesError
from gyges_core.notation import format_board

from .errors import UserError
from .records import reader as records


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gyges", description="Gygès Pocket. With no command, opens the simulator."
    )
    version = importlib.metadata.version("gyges-pocket")
    parser.add_argument("--version", action="version", version=f"Gygès Pocket {version}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    play = commands.add_parser("play", help="play in a window, or from a list of keys")
    play.set_defaults(run=_play)
    play.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game record to open")
    play.add_argument("--save", type=Path, metavar="FILE", help="holds the board's 4 KB of nvm")
    play.add_argument("--keys", help='play these with no window, as in "A DOWN A wait:2 B"')
    play.add_argument("--shot", type=Path, metavar="FILE.png", help="save the last screen")
    play.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")

    deploy = commands.add_parser("deploy", help="install the game on a board")
    deploy.set_defaults(run=_deploy)
    where = deploy.add_mutually_exclusive_group()
    where.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: CIRCUITPY")
    where.add_argument("--zip", type=Path, metavar="FILE.zip", help="write a zip instead")

    replay = commands.add_parser("replay", help="check a game record")
    replay.set_defaults(run=_replay)
    replay.add_argument("file", type=Path, metavar="FILE")

    engine = commands.add_parser("ugi", help="run the opponent as a UGI engine")
    engine.set_defaults(run=_ugi)
    return parser


def _read(file: Path) -> records.Record:
    try:
        return records.read_file(file)
    except GygesError as error:
        raise UserError(f"{file}: {error}") from None


def _play(args: argparse.Namespace) -> None:
    game = _read(args.file).game if args.file else None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from .simulator.play import play  # pygame is slow to load

    play(game, args.save, args.keys, args.shot, args.seed)


def _deploy(args: argparse.Namespace) -> None:
    from .install import deploy

    if args.zip:
        deploy.write_zip(args.zip)
    else:
        deploy.deploy(args.folder or deploy.find_drive())


def _replay(args: argparse.Namespace) -> None:
    record = _read(args.file)
    for first in range(0, len(record.moves), 2):
        print(f"{first // 2 + 1}.", *record.moves[first : first + 2])
    print("Board:", format_board(record.game.position.cells))
    print("Result:", records.result_name(record.game))


def _ugi(_: argparse.Namespace) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # any line end, as on the board's console
    ugi.main()


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = _parser().parse_args(words)
    try:
        args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"gyges: {place}{error.strerror or error}", file=sys.stderr)
        return 1
    except UserError as error:
        print(f"gyges: {error}", file=sys.stderr)
        return 1
    return 0
