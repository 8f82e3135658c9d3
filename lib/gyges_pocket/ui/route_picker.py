"""Entering a move in a puzzle: the player gives each landing, and nothing marks the way."""

from gyges_core.board import BEGINNER, IllegalError, Move
from gyges_core.trail import Trail

from .picker import Picker
from .scene import tile_of


class RoutePicker(Picker):
    """A on the piece that was last landed on replaces it."""

    _trail: "Trail | None" = None

    @property
    def is_lifting(self) -> bool:
        return False

    @property
    def steps(self) -> int:
        """Of the run that is being entered, if one is."""
        return self._trail.steps if self._trail and len(self.chosen) == 1 else 0

    def action(self) -> str:
        if len(self.chosen) != 1:
            return super().action()
        return "Replace" if self._on_landing() else "" if self._at_origin() else "Land"

    def route(self, move: Move) -> "list[int]":
        return self._trail.route() if self._trail else []

    def _on_landing(self) -> bool:
        return bool(self._trail and self._trail.landings[-1:] == [self._here()])

    def _at_origin(self) -> bool:
        return super()._at_origin() and not (self._trail and self._trail.landings)

    def _step_back(self) -> None:
        trail = self._trail
        if trail and trail.landings and len(self.chosen) == 1:
            trail.back()
            self._offer(tile_of(trail.landings[-1]) if trail.landings else self._origin)
        else:
            super()._step_back()

    def _choose(self) -> "Move | None":
        trail, here = self._trail, self._here()
        if not self.chosen:
            self._trail = Trail(self.position, here) if here in self.choices else None
        if not trail or len(self.chosen) != 1:
            return super()._choose()
        start = self.chosen[0]
        if self._on_landing():
            if self.position.rules & BEGINNER or not self.position.drops(start, here):
                raise IllegalError("That piece cannot be replaced. Bounce on.")
            self.chosen.append(here)
            self._offer(-1)
        elif not trail.land(here):
            raise IllegalError(f"No run of {trail.steps} from the last landing ends there.")
        elif not trail.steps:
            return Move(start, here, None)
        else:
            self._trace()
        return None

    def _trace(self) -> None:
        if self.chosen and self._trail:
            self.scene.follow(self._trail.route())
