"""The game's words, for a player who has skipped the lessons: each as it is first needed."""

from __future__ import annotations

from micropython import const

from gyges_core.board import THREE_GOALS
from gyges_pocket.storage.match import STUDY
from gyges_pocket.storage.saves import LESSONS, WORDS_MET
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.picker import Picker

# Each word's bit is that of the lesson which teaches it.
_SHORE = const(1)
_STEPS = const(2)
_BOUNCE = const(4)
_REPLACE = const(32)


class FirstWords:
    """A word has been met once the player has used it in a move."""

    def __init__(self, saves: Saves, match: Match) -> None:
        self._saves, self._word = saves, 0
        self._known = saves.get(WORDS_MET) | saves.table(LESSONS, 1)[0]
        if match.kind == STUDY or match.minutes or match.opening.rules & THREE_GOALS:
            self._known = -1  # no newcomer begins with these

    def tip(self, picker: Picker) -> str:
        scene = picker.scene
        if not picker.chosen:
            self._word, key = _SHORE, "first.shore"
        elif len(picker.chosen) == 2:
            self._word, key = _REPLACE, "first.drop"
        elif picker.action() == "on_press.replace":
            self._word, key = _REPLACE, "first.replace"
        elif any(scene.pieces[tile] for tile in scene.path):
            self._word, key = _BOUNCE, "first.bounce"
        else:
            self._word, key = _STEPS, "first.steps"
        return "" if self._known & self._word else words(key)

    def note_move(self) -> None:
        used = self._word and self._word | _SHORE | _STEPS
        if used & ~self._known:
            self._known |= used
            self._saves.set(WORDS_MET, self._known)
        self._word = 0
