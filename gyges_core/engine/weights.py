"""The evaluation's weights. tools/train/fit.py writes a file of them for each rule set.

A file is a series of blocks: a line with a name and a length in bytes, and then those bytes.
A block that is missing, or of another length, leaves its weights at 0. So a new table shifts
no other.
"""

from __future__ import annotations

from array import array

if False:  # for the type checker
    Weights = dict[str, list[array[int]]]  # the parts of each table: words, or else pairs

FILE_NAMES = ("full", "beginner", "full_three", "beginner_three")  # by the rule flags

# The network's tables, with their parts and the rows of each. evaluation.py says what selects one.
TABLES = (
    ("pieces", 4, 54),
    ("shores", 2, 42),
    ("targets", 2, 18),
    ("waiting", 2, 3),
    ("threat", 1, 2),
)
PAIRS = 6 * 3 * 6 * 4  # of one kind: by its row, the other's kind and row, and columns apart


def file_of(rules: int, kind: str = ".bin") -> str:
    return __file__[: __file__.rfind("weights.")] + FILE_NAMES[rules] + kind


def load_weights(rules: int) -> Weights:
    """3 KB, in parts of up to 432 bytes. Read them first, while the board has such blocks free."""
    tables = {
        name: [array("i", bytes(4 * rows)) for _ in range(parts)] for name, parts, rows in TABLES
    }
    lengths = {name: 4 * parts * rows for name, parts, rows in TABLES}
    tables["pairs"], lengths["pairs"] = [array("b", bytes(PAIRS)) for _ in range(3)], 3 * PAIRS
    with open(file_of(rules), "rb") as file:
        while heading := str(file.readline(), "ascii").split():
            name, length = heading[0], int(heading[1])
            if lengths.get(name) == length:
                for part in tables[name]:
                    file.readinto(part)
            else:
                file.read(length)
    return tables
