"""A module for each screen. Naming one, as in `screens.title.Title`, loads it."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import (  # noqa: F401
        alerts,
        begin,
        editor,
        ending,
        game_options,
        games,
        handover,
        hint,
        judgement,
        lesson,
        lessons,
        new_game,
        own_puzzle,
        pause,
        placing,
        play,
        puzzle,
        puzzles,
        rating,
        record,
        result,
        review,
        review_options,
        rules,
        seeking,
        settings,
        title,
        try_again,
        welcome,
        why,
    )
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        __import__(__name__ + "." + name)
        return sys.modules[__name__ + "." + name]
