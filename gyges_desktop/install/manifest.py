"""The manifest, by which the board knows a whole copy, and we know a file that we wrote.

= /gyges_core 21077 ... =            the bytes in each of the game's folders, unless they are
                                     source, which may be edited. Missing until all is written
1c291ca3 code.py                     a CRC-32, for each file outside those folders
/gyges_core board.mpy:5d0a77e1 ...   and for each within them, with its name in lower case
"""

import posixpath
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from gyges_pocket.device.parts import MANIFEST
from gyges_pocket.device.start import TOTALS

OUR_FOLDERS = ("gyges_core", "lib/gyges_pocket")

Fingerprint = tuple[str, str]  # a path in lower case, as a FAT drive minds no case, and a CRC-32


def in_our_folders(name: str) -> bool:
    return name.startswith(tuple(f"{folder}/" for folder in OUR_FOLDERS))


def fingerprint(name: str, content: bytes) -> Fingerprint:
    return name.lower(), f"{zlib.crc32(content):08x}"


def fingerprints(manifest: bytes) -> set[Fingerprint]:
    text = manifest.decode(errors="replace")
    found = {(name.lower(), crc) for crc, name in re.findall(r"(?m)^([0-9a-f]{8}) (\S+)", text)}
    for folder, listed in re.findall(r"(?m)^/(\S+) (.*)", text):
        found |= {(f"{folder}/{name}", crc) for name, crc in re.findall(r"(\S+):(\w+)", listed)}
    return found


def read_manifest(drive: Path) -> bytes:
    return (drive / MANIFEST).read_bytes() if (drive / MANIFEST).is_file() else b""


def unfinished(manifest: bytes) -> bytes:
    """Stops the game while files are written, and still tells which are ours."""
    return re.sub(rb"(?m)^=.*\n?", b"", manifest)


def manifest_of(files: Mapping[str, bytes], editable: bool) -> bytes:
    lines, listed = [], defaultdict(list)
    sizes: Counter[str] = Counter()
    for path, content in files.items():
        name, crc = fingerprint(path, content)
        if in_our_folders(path):
            folder = "/" + posixpath.dirname(path)
            listed[folder].append(f"{posixpath.basename(name)}:{crc}")
            sizes[folder] += len(content)
        else:
            lines.append(f"{crc} {path}")
    lines += [" ".join([folder, *names]) for folder, names in listed.items()]
    totals = [] if editable else [f"{folder} {size}" for folder, size in sizes.items()]
    return "\n".join([" ".join([TOTALS, *totals, TOTALS]), *lines, ""]).encode()
