"""The `gyges` command."""

import argparse
import importlib.metadata
import io
import itertools
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from gyges_core.board import GygesError
from gyges_core.notation import format_board

from . import handhelds
from .errors import UserError
from .records import reader as records
from .records.results import result_name

# Each command imports what it needs when it runs: pygame, for one, is slow to load.

ANALYSIS_TOP, ANALYSIS_SECONDS = 5, 3.0  # by default

_MOST_SECONDS = 3600
_PORT_HELP = "its serial port; default: found by itself"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gyges", description="Gygès Pocket. With no command, opens the simulator."
    )
    version = importlib.metadata.version("gyges-pocket")
    parser.add_argument("--version", action="version", version=f"Gygès Pocket {version}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[Namespace], None], text: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=text, description=text)
        added.set_defaults(run=run)
        return added

    play = command("play", _play, "play in a window, or from a list of keys")
    _add_record(play, optional=True)
    play.add_argument("--save", type=Path, metavar="FILE", help="holds the board's 4 KB of nvm")
    play.add_argument("--keys", help='play these with no window, as in "A DOWN A wait:2 B"')
    play.add_argument("--shot", type=Path, metavar="FILE.png", help="save the last screen")
    play.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")
    _add_language(play, "this PC's, but English with --keys")
    _add_handheld(play, "to simulate; default: pico-oled")

    deploy = command("deploy", _deploy, "install the game on a board")
    where = deploy.add_mutually_exclusive_group()
    where.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: CIRCUITPY")
    where.add_argument("--zip", type=Path, metavar="FILE.zip", help="write a zip instead")
    where.add_argument("--uf2", type=Path, metavar="OUT", help="write one file to drag instead")
    deploy.add_argument("--source", action="store_true", help="write .py files, not compiled ones")
    _add_language(deploy, "that of settings.toml, or else this PC's")
    _add_handheld(deploy, "to install on; one with a CircuitPython of its own is recognised")
    text = "CircuitPython, as downloaded: to join with --uf2, or to ask about its compiled format"
    deploy.add_argument("--firmware", type=Path, metavar="FILE", help=text)
    uf2 = deploy.add_argument_group("with --uf2")
    uf2.add_argument("--board", metavar="NAME", help="default: raspberry_pi_pico")
    uf2.add_argument("--settings", type=Path, metavar="FILE", help="a settings.toml to include")

    export = command("export", _export, "copy a handheld's games and a backup into a folder")
    export.add_argument("folder", type=Path, metavar="DIR")
    origin = export.add_mutually_exclusive_group()
    origin.add_argument("--port", help=_PORT_HELP)
    origin.add_argument("--save", type=Path, metavar="FILE", help="a simulator's save instead")

    restore = command("restore", _restore, "put a backup onto a handheld")
    restore.add_argument("file", type=Path, metavar="FILE", help="a backup.nvm")
    restore.add_argument("--port", help=_PORT_HELP)

    check = command("check", _check, "report on a handheld, for a bug report")
    check.add_argument("--port", help=_PORT_HELP)

    _add_record(command("replay", _replay, "check a game record"))
    review = command("review", _review, "find the move that lost a game, and its other mistakes")
    _add_record(review)
    review.add_argument("--quick", action="store_true", help="as the handheld does")
    review.add_argument("--html", type=Path, metavar="OUT", help="write it as a web page too")
    review.add_argument("--language", metavar="CODE", help="of that page; default: this PC's")

    analyse = command("analyse", _analyse, "list the best moves in a position of a game record")
    _add_record(analyse)
    analyse.add_argument("--ply", type=int, metavar="N", help="after N plies; default: the last")
    analyse.add_argument(
        "--top", type=int, default=ANALYSIS_TOP, metavar="N", help="moves; default: %(default)s"
    )
    text = "to look ahead for, besides the proofs; default: %(default)g"
    analyse.add_argument("--seconds", type=float, default=ANALYSIS_SECONDS, metavar="S", help=text)

    command("ugi", _ugi, "run the opponent as a UGI engine")
    return parser


def _add_record(command: argparse.ArgumentParser, optional: bool = False) -> None:
    count = "?" if optional else None
    command.add_argument("file", nargs=count, type=Path, metavar="FILE", help="a game record")
    command.add_argument("--game", type=int, metavar="N", help="of several in FILE; default: 1")


def _add_language(command: argparse.ArgumentParser, default: str) -> None:
    text = f"such as en, fr or zh-TW, until the player chooses another; default: {default}"
    command.add_argument("--language", metavar="CODE", help=text)


def _add_handheld(command: argparse.ArgumentParser, purpose: str) -> None:
    text = f"the handheld {purpose}. There are {', '.join(handhelds.names())}"
    command.add_argument("--handheld", metavar="NAME", help=text)


def _handheld(args: Namespace) -> str | None:
    return None if args.handheld is None else handhelds.asked_for(args.handheld)


def _language(args: Namespace) -> str | None:
    from .languages.choice import asked_for

    return None if args.language is None else asked_for(args.language)


def _read(args: Namespace) -> records.Record:
    try:
        record = records.read_file(args.file, 1 if args.game is None else args.game)
    except GygesError as error:
        raise UserError(f"{args.file}: {error}") from None
    for note in record.notes:
        print(f"{args.file}: {note}", file=sys.stderr)
    return record


def _play(args: Namespace) -> None:
    if args.game is not None and not args.file:
        raise UserError("--game chooses among the games in a FILE, and there is none")
    game = _read(args).game if args.file else None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from .simulator.play import play

    play(game, args.save, args.keys, args.shot, args.seed, _language(args), _handheld(args))


def _deploy(args: Namespace) -> None:
    from .install import archive, deploy, drives, uf2

    language, handheld = _language(args), _handheld(args)
    if args.uf2 and not args.firmware:
        raise UserError("--uf2 needs --firmware FILE: your board's UF2 from circuitpython.org")
    if args.uf2:
        board = args.board or uf2.DEFAULT_BOARD
        uf2.write_uf2(
            args.uf2, args.firmware, board, args.settings, args.source, language, handheld
        )
    elif args.board or args.settings or args.zip and args.firmware:
        raise UserError("--board and --settings go with --uf2, and --firmware with that or a drive")
    elif args.zip:
        archive.write_zip(args.zip, args.source, language, handheld)
    else:
        drive = args.folder or drives.find_drive()
        deploy.deploy(drive, args.source, language, handheld, args.firmware)


def _check(args: Namespace) -> None:
    from .check import check

    check(args.port)


def _export(args: Namespace) -> None:
    from .backup.export import export

    export(args.folder, args.port, args.save)


def _restore(args: Namespace) -> None:
    from .backup.restore import restore

    restore(args.file, args.port)


def _replay(args: Namespace) -> None:
    record = _read(args)
    numbered = enumerate(record.moves, record.game.earlier)
    for pair, moves in itertools.groupby(numbered, lambda item: item[0] // 2):
        print(f"{pair + 1}.", *(move for _, move in moves))
    print("Board:", format_board(record.game.position.cells))
    print("Result:", result_name(record.game))


def _review(args: Namespace) -> None:
    from .coaching import best_moves, commentary, page
    from .languages.choice import of_this_pc

    if args.language is not None and not args.html:
        raise UserError("--language goes with --html; the text is always in English")
    language, record = _language(args) or of_this_pc(), _read(args)
    if args.html:
        page.check_output(args.html, args.file)
    review, verdicts = commentary.reviewed(record.game, exact=not args.quick)
    if args.html:
        page.write_page(args.html, record, review, verdicts, language)
    if record.game.ply:
        commentary.print_review(review, verdicts)
    else:
        print("The record has no moves to review. These are the best in its position.")
        best_moves.print_analysis(record.game, None, top=3, seconds=1)


def _analyse(args: Namespace) -> None:
    from .coaching.best_moves import print_analysis

    if args.top < 1:
        raise UserError(f"--top is at least 1, not {args.top}")
    if not 0 < args.seconds <= _MOST_SECONDS:
        raise UserError(f"--seconds is above 0 and at most {_MOST_SECONDS}, not {args.seconds:g}")
    print_analysis(_read(args).game, args.ply, args.top, args.seconds)


def _ugi(_: Namespace) -> None:
    from . import engine

    engine.main()


def ugi() -> int:
    """`gyges-ugi`, for programs that start an engine without arguments."""
    return main(["ugi", *sys.argv[1:]])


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
        sys.stdout.flush()  # so that what was said comes first
        print(f"gyges: {error}", file=sys.stderr)
        return 1
    return 0
