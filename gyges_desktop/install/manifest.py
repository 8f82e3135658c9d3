"""The manifest, by which the board knows a whole copy, and we know a file that we wrote.

1c291ca3 code.py                             a CRC-32, for each file outside the game's folders
/gyges_core 21077 board.mpy:5d0a77e1 ...     each of those: its bytes, and its files in lower case
= whole =                                    once all is written
"""

import posixpath
import re
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from gyges_pocket.device.discovery.wholeness import EDITABLE, WHOLE
from gyges_pocket.device.installed import MANIFEST

OUR_FOLDERS = ("gyges_core", "lib/gyges_pocket")

Fingerprint = tuple[str, str]  # a path in lower case, as a FAT drive minds no case, and a CRC-32


def in_our_folders(name: str) -> bool:
    return name.startswith(tuple(f"{folder}/" for folder in OUR_FOLDERS))


def fingerprint(name: str, content: bytes) -> Fingerprint:
    return name.lower(), f"{zlib.crc32(content):08x}"


def fingerprints(manifest: bytes) -> set[Fingerprint]:
    text = manifest.decode(errors="replace")
    found = {(name.lower(), crc) for crc, name in re.findall(r"(?m)^([0-9a-f]{8}) (\S+)", text)}
    for folder, listed in re.findall(r"(?m)^/(\S+) \w+ (.*)", text):
        found |= {(f"{folder}/{name}", crc) for name, crc in re.findall(r"(\S+):(\w+)", listed)}
    return found


def read_manifest(drive: Path) -> bytes:
    return (drive / MANIFEST).read_bytes() if (drive / MANIFEST).is_file() else b""


def unfinished(manifest: bytes) -> bytes:
    """Stops the game while files are written, and still tells which are ours."""
    return re.sub(rb"(?m)^=.*\n?", b"", manifest)


def manifest_of(files: Mapping[str, bytes], editable: bool) -> bytes:
    lines, folders = [], defaultdict(list)
    for path, content in files.items():
        name, crc = fingerprint(path, content)
        if in_our_folders(path):
            folders[posixpath.dirname(path)].append((posixpath.basename(name), crc, len(content)))
        else:
            lines.append(f"{crc} {path}")
    for folder, listed in folders.items():
        total = EDITABLE if editable else sum(size for _, _, size in listed)
        lines.append(f"/{folder} {total} " + " ".join(f"{name}:{crc}" for name, crc, _ in listed))
    return "\n".join([*lines, WHOLE, ""]).encode()
