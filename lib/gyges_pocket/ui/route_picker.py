"""Entering a move whose route is the puzzle: the player gives each landing."""

from gyges_core.board import SQUARES, IllegalError, Move
from gyges_core.trail import Trail
from gyges_pocket.words import words

from .picker import Picker
from .scene import tile_of, tiles_of


class RoutePicker(Picker):
    """It is for finding a goal, so every landing on a piece is a bounce."""

    _trail: "Trail | None" = None

    @property
    def is_lifting(self) -> bool:
        return False

    @property
    def steps(self) -> int:
        """Of the run that is being entered, if one is."""
        return self._trail.steps if self._trail and self.chosen else 0

    def action(self) -> str:
        action = super().action()
        return "on_press.land" if action == "on_press.replace" else action

    def route(self, move: Move) -> "list[int]":
        return self._trail.route() if self._trail else []

    def _at_origin(self) -> bool:
        return super()._at_origin() and not (self._trail and self._trail.landings)

    def _step_back(self) -> None:
        trail = self._trail
        if trail and trail.landings and self.chosen:
            trail.back()
            self._offer(tile_of(trail.landings[-1]) if trail.landings else self._origin)
        else:
            super()._step_back()

    def _choose(self) -> "Move | None":
        trail, here = self._trail, self._here()
        if not (trail and self.chosen):
            self._trail = Trail(self.position, here) if here in self.choices else None
            return super()._choose()
        if not trail.land(here):
            if here >= SQUARES:
                raise IllegalError(words("route.not_yet"))
            raise IllegalError(words("route.wrong_run", steps=trail.steps))
        self._trace()
        return None if trail.steps else Move(self.chosen[0], here, None)

    def _trace(self) -> None:
        if self.chosen and self._trail:
            self.scene.path = tiles_of(self._trail.route())
