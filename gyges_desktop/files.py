"""Writes files so that nothing is lost: whole or not at all, and never over what is not ours."""

import contextlib
import errno
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

from .errors import UserError


def data_folder() -> Path:
    """This user's own, for the game. It may not exist yet."""
    return platformdirs.user_data_path("gyges-pocket", appauthor=False)


def unused(folder: Path, pattern: str, first: int = 1) -> Path:
    """The first name not yet taken, of those that numbers make of `pattern`."""
    number = first
    while os.path.lexists(path := folder / pattern.format(number)):
        number += 1
    return path


def check_output(
    file: Path, kind: str, is_ours: Callable[[Path], bool], *inputs: Path | None
) -> None:
    """Refuses a `file` that is one of the `inputs`, or holds anything but an earlier `kind`."""
    for given in filter(None, inputs):
        same = file.exists() and given.exists() and file.samefile(given)
        if same or file.resolve() == given.resolve():
            raise UserError(f"{file} is also read by this command; give the {kind} another name")
    if file.is_dir():
        raise UserError(f"{file} is a folder; give the {kind} another name")
    if file.is_file() and file.stat().st_size and not is_ours(file):
        raise UserError(f"{file} exists, and is not an earlier {kind}; give this one another name")


def create(file: Path, content: bytes, sync: bool = True) -> Path:
    """Writes a file that must not exist yet. If that fails, no part of it is left."""
    stream = file.open("xb")
    try:
        with _naming(file), stream:
            stream.write(content)
            stream.flush()
            if sync:
                os.fsync(stream.fileno())
    except BaseException:
        file.unlink(missing_ok=True)
        raise
    return file


def replace(file: Path, content: bytes) -> None:
    """Writes a file that may exist. If that fails, it is as it was."""
    with _naming(file):
        if not file.exists():
            create(file.resolve(), content)
        elif not file.is_file():  # such as /dev/stdout
            file.write_bytes(content)
        elif not os.access(file, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        else:
            real = file.resolve()
            new = create(unused(real.parent, "gyges-{}.tmp"), content)
            try:
                with contextlib.suppress(OSError):  # a FAT drive has no modes
                    shutil.copymode(real, new)
                new.replace(real)
            finally:
                new.unlink(missing_ok=True)


@contextlib.contextmanager
def _naming(file: Path) -> Iterator[None]:
    """A full disk's error does not name the file by itself."""
    try:
        yield
    except OSError as error:
        error.filename = str(file)
        raise
