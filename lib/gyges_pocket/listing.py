"""Compares the drive with the list of installed files, name by name. See installed.py."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

END = "end\n"


def compare(drive: "Any", manifest: str) -> None:
    """Raises OSError unless every listed file is there, whole, and not hidden by a source file."""
    if not manifest.endswith(END):
        raise OSError("the copy is not finished")
    for line in manifest.split("\n/")[1:]:
        folder = "/" + line[: line.find(" ")]
        missing = line.count(":")
        for name, _, _, size in drive.ilistdir(folder):
            if f" {name}:{size} " in line or f" {name}: " in line:
                missing -= 1
            elif name.endswith(".py") and f" {name[:-3]}.mpy:" in line:
                raise OSError(f"{folder}/{name} is left over")
        if missing:
            raise OSError(f"{folder} is incomplete")
