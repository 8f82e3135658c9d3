"""The manifest, by which the board knows a whole copy and we know our own files.

= /gyges_core 21077 ... =     the bytes in each folder, unless they are source, which may be edited
1c291ca3 code.py              a checksum, for each file outside the game's folders
"""

import posixpath
import re
import zlib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from gyges_pocket.device.discovery.wholeness import TOTALS, is_counted
from gyges_pocket.device.installed import MANIFEST

OUR_FOLDERS = ("gyges_core", "lib/gyges_pocket")  # all that is in them is ours


def in_our_folders(name: str) -> bool:
    return name.startswith(tuple(f"{folder}/" for folder in OUR_FOLDERS))


def fingerprint(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}\n"


def fingerprints(manifest: bytes) -> list[str]:
    lines = manifest.decode(errors="replace").splitlines(keepends=True)
    return [line for line in lines if re.match(r"[0-9a-f]{8} ", line)]


def read_manifest(drive: Path) -> bytes:
    return (drive / MANIFEST).read_bytes() if (drive / MANIFEST).is_file() else b""


def unfinished(*manifests: bytes) -> bytes:
    """Stops the game while files are written, and still tells which are ours."""
    return "".join(line for manifest in manifests for line in fingerprints(manifest)).encode()


def manifest_of(files: Mapping[str, bytes], editable: bool) -> bytes:
    lines = [fingerprint(name, files[name]) for name in files if not in_our_folders(name)]
    sizes: Counter[str] = Counter()
    for path, content in files.items():
        folder, name = posixpath.split(path)
        if in_our_folders(path) and is_counted(name) and not editable:
            sizes[folder] += len(content)
    # With this line the manifest differs between any two releases, so a copy replaces it.
    whole = fingerprint("(all)", b"".join(files.values()))
    totals = " ".join([TOTALS, *(f"/{folder} {size}" for folder, size in sizes.items()), TOTALS])
    return "".join([totals + "\n", whole, *lines]).encode()
