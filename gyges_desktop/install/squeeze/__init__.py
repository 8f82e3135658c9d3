"""Before compiling, takes out of the game's modules what only a reader needs.

On the board, each distinct name costs some 20 bytes until the power goes off, and each import of a
constant costs 12 more. So the source names things as fully as it likes, and this makes them cheap.
The public API stays as it is, and so do the file and the line that a traceback gives.
"""

import ast
from collections.abc import Mapping

from .constants import fold_constants
from .lines import source_of
from .names import shorten_arguments, shorten_private_names


def squeeze(sources: Mapping[str, str]) -> dict[str, str]:
    """Takes and returns the source of every module of the game, by its dotted name."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    for name, tree in trees.items():
        fold_constants(name, tree)
    shorten_private_names(trees)
    shorten_arguments(trees)
    return {name: source_of(tree) for name, tree in trees.items()}
