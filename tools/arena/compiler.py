"""Builds the project's C programs on first use, into the user's cache."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path


class NoCompilerError(Exception):
    """This machine has none."""


def built(source: Path, *flags: str) -> Path:
    """The program made from `source` and the headers beside it. Needs `cc` on the PATH."""
    if not shutil.which("cc"):
        raise NoCompilerError(f"{source.name} needs a C compiler, as cc on the PATH")
    texts = [path.read_bytes() for path in (source, *sorted(source.parent.glob("*.h")))]
    # The macros name this processor's features: a cache that is shared may serve other processors.
    texts.append(subprocess.check_output(["cc", "-march=native", "-dM", "-E", "-"], input=b""))
    digest = hashlib.sha256(b"".join(texts) + " ".join(flags).encode()).hexdigest()[:16]
    program = user_cache_path("gyges-pocket", ensure_exists=True) / f"{source.stem}-{digest}"
    if not program.exists():
        partial = program.with_suffix(f".{os.getpid()}")  # others may be building it too
        subprocess.run(["cc", "-O3", "-march=native", "-o", partial, source, *flags], check=True)
        partial.replace(program)
    return program
