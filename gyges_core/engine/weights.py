"""The evaluation's weights. tools/train/fit.py writes a file of them for each rule set.

A file is a series of blocks: a line with a name and a length in bytes, and then those bytes.
A block that is missing, or of another length, leaves its weights at 0. So a new table shifts
no other.
"""

from array import array

if False:  # for the type checker
    Weights = tuple[array[int], list[array[int]]]  # a word to a row; the pairs of each kind

FILE_NAMES = ("full", "beginner", "full_three", "beginner_three")  # by the rule flags

# The network's tables, with their rows. evaluation.py says what selects a row.
TABLES = (("pieces", 216), ("shores", 84), ("targets", 36), ("waiting", 6), ("threat", 2))
PAIRS = 3 * 6 * 6 * 6  # of one kind: by the other's kind and row, its row, and columns between


def first_row(name: str) -> int:
    """Where a table begins. Past the last table comes the number of rows."""
    first = 0
    for table, rows in TABLES:
        if table == name:
            break
        first += rows
    return first


def file_of(rules: int) -> str:
    return __file__[: __file__.rfind("weights.")] + FILE_NAMES[rules] + ".bin"


def load_weights(rules: int) -> "Weights":
    """Each search reads its own: that takes the board 8 ms, and they fill 3 KB."""
    words = array("i", range(first_row("")))  # from zero bytes, it would need the room twice
    for row in range(len(words)):
        words[row] = 0
    pairs = [array("b", bytes(PAIRS)) for _ in range(3)]
    blocks = {f"pairs{n + 1}": (memoryview(pairs[n]), PAIRS) for n in range(3)}
    for name, rows in TABLES:
        blocks[name] = memoryview(words)[first_row(name) :][:rows], 4 * rows
    with open(file_of(rules), "rb") as file:
        while heading := str(file.readline(), "ascii").split():
            name, length = heading[0], int(heading[1])
            if name in blocks and blocks[name][1] == length:
                file.readinto(blocks[name][0])
            else:
                file.read(length)
    return words, pairs
