"""`gyges export`: a record of every stored game, and a backup. Nothing in the folder is lost."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from gyges_core.board import NORTH, SOUTH, GygesError
from gyges_core.notation import record_lines
from gyges_desktop.errors import UserError
from gyges_desktop.files import create, replace, unused
from gyges_desktop.languages.catalogue import sentence
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import Saves
from gyges_pocket.ui.names import name_key
from gyges_pocket.words import ENGLISH

from .images import open_image, read_image
from .link import connect

BACKUP = "backup.nvm"


def export(folder: Path, port: str | None = None, save: Path | None = None) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, not a folder")
    if save:
        image = read_image(save)
    else:
        with connect(port) as link:
            image = link.read_save()
    saves = open_image(image)
    if save and saves.journal.found < 0:
        raise UserError(f"{save} is not a save of Gygès Pocket")
    folder.mkdir(parents=True, exist_ok=True)
    _write_backup(folder, image)
    if saves.newer:
        raise UserError(
            f"the save is from a newer release. {folder / BACKUP} has it; update to read it"
        )
    if saves.damaged:
        print("Warning: the save is damaged, so some of it may be missing here.")
    records = list(_records(saves))
    _write_records(folder, records)
    progress = Progress(saves)
    print(f"{folder} has {BACKUP} and {len(records)} game{'' if len(records) == 1 else 's'}.")
    print(f"Lessons done: {progress.lessons_done()}")
    print(f"Puzzles solved: {progress.puzzles_solved()}")
    print("Against the opponent: {} won, {} drawn, {} lost".format(*progress.totals()))


def _write_backup(folder: Path, image: bytes) -> None:
    file = folder / BACKUP
    earlier = file.read_bytes() if file.is_file() else b""
    if earlier == image:
        return
    if earlier:
        kept = create(unused(folder, "backup-{}.nvm"), earlier)
        print(f"Kept the earlier {BACKUP} as {kept.name}.")
    replace(file, image)


def _records(saves: Saves) -> Iterator[bytes]:
    """The oldest first."""
    for entry in reversed(saves.in_progress() + saves.finished()):
        try:
            match = open_match(saves, entry)
        except GygesError as error:
            print(f"Warning: a game is damaged, and has no record: {error}")
            continue
        if match.placed is not None:
            print("A game whose rows are still being placed has no record yet.")
            continue
        south, north = (sentence(ENGLISH, name_key(match, side)) for side in (SOUTH, NORTH))
        title = f"# {south} against {north}"
        yield "\n".join([title, *record_lines(match.game), ""]).encode()


def _write_records(folder: Path, records: list[bytes]) -> None:
    """Adds those that an earlier export has not left there, whatever it called the players."""
    files = [file for file in folder.glob("game-*.txt") if file.is_file()]
    there = Counter(_untitled(file.read_bytes()) for file in files)
    first = there.total() + 1
    for record in records:
        if there[_untitled(record)]:
            there[_untitled(record)] -= 1
        else:
            create(unused(folder, "game-{:03}.txt", first), record)


def _untitled(record: bytes) -> bytes:
    return record.partition(b"\n")[2]
