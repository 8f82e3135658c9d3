"""Entering a move with six buttons: a piece, then where it ends, then perhaps a drop."""

from __future__ import annotations

from gyges_core.board import SQUARES, IllegalError, Move
from gyges_pocket.device.buttons import A, B
from gyges_pocket.words import words

from .scene import TILES, Scene, square_of, tile_of, tiles_of

if False:  # for the type checker
    from gyges_core.jobs import Job
    from gyges_core.rules.routes import Routes


class Picker:
    """The cursor goes anywhere. Legal choices are marked, and A on another raises IllegalError.

    A lift leaves the cursor on the piece, where A puts it back. So no run of A plays a move.
    """

    def __init__(self, resting: Scene, *, marked: bool = True) -> None:
        """Unless it is `marked`, neither the choices nor the way to them are shown."""
        self.position, self._marked = resting.position, marked
        self.chosen: list[int] = []  # the start, then the piece to replace
        self.choices: list[int] = []
        self.move: Move | None = None  # once its last A is pressed
        self.scene = self._resting = resting  # with the last move marked
        self._origin = -1  # the tile of the lifted piece
        self._routes: Routes | None = None
        self._offer(resting.cursor)

    def press(self, button: int) -> None:
        """After a lift, `finding` has work to do."""
        if button == B or (button == A and self._at_origin()):
            self._step_back()
        elif button == A:
            self.move = self._choose()
        else:
            self.scene.steer(button)
            self._trace()

    @property
    def is_lifting(self) -> bool:
        return bool(self.chosen) and not self._routes

    def finding(self) -> Job[None]:
        """Works out where the lifted piece can go. Meanwhile the player may put it back."""
        while self.is_lifting:
            start = self.chosen[0]
            routes = self.position.routes_to_find(start)
            for _ in routes.find():
                yield
                if self.chosen != [start]:
                    break
            else:
                self._routes = routes
                self._offer(self.scene.cursor)

    def action(self) -> str:
        """The key of the word for what A does here, if anything."""
        hidden = len(self.chosen) == 1 and not self._marked
        if self._at_origin() or not (hidden or self._here() in self.choices):
            return ""
        if len(self.chosen) != 1:
            return "on_press.drop" if self.chosen else "on_press.lift"
        if self._here() >= SQUARES:
            return "on_press.goal"
        return "on_press.replace" if self.scene.pieces[self.scene.cursor] else "on_press.put"

    def route(self) -> list[int]:
        """The one that the player saw their move take."""
        return self._routes.to(self.move.end) if self._routes and self.move else []

    def _here(self) -> int:
        cursor = self.scene.cursor
        return square_of(cursor) if self.chosen else self.scene.start_at(cursor)

    def _at_origin(self) -> bool:
        return len(self.chosen) == 1 and self.scene.cursor == self._origin

    def _step_back(self) -> None:
        if self.chosen:
            back = self.chosen.pop()
            self._offer(tile_of(back) if self.chosen else self._origin)

    def _choose(self) -> Move | None:
        chosen, here = self.chosen, self._here()
        if self.is_lifting:
            return None
        if here not in self.choices:
            raise IllegalError(words("fault." + self._fault(here)))
        if len(chosen) == 2:
            return Move(chosen[0], chosen[1], here)
        if not chosen:
            self._origin, self._routes = self.scene.cursor, None
        elif here >= SQUARES or not self.position.cells[here]:
            return Move(chosen[0], here, None)
        chosen.append(here)
        self._offer(self._origin if len(chosen) == 1 else -1)
        return None

    def _fault(self, here: int) -> str:
        from gyges_core.rules.faults import fault_of, fault_of_start

        chosen = self.chosen
        if not chosen:
            return fault_of_start(self.position, here)
        move = Move(chosen[0], here, None) if len(chosen) == 1 else Move(chosen[0], chosen[1], here)
        return fault_of(self.position, move, self._routes)

    def _offer(self, cursor: int) -> None:
        """Marks the choices. With no `cursor`, it begins on the one nearest to them all."""
        position, chosen, scene = self.position, self.chosen, self._resting
        if chosen:
            scene = scene.showing(position)
            scene.dotted, scene.hints = self._resting.dotted, self._resting.hints
            scene.lift(self._origin)
        if len(chosen) == 2:
            scene.exchange(tile_of(chosen[1]))
            self.choices = position.drops(chosen[0], chosen[1])
        elif chosen:
            self.choices = self._ends()
        else:
            self.choices = position.starts()
        read = square_of if chosen else scene.start_at
        tiles = [tile for tile in range(TILES) if read(tile) in self.choices]
        scene.choices = tiles if self._marked else []
        scene.cursor = cursor if cursor >= 0 else _most_central(tiles)
        self.scene = scene
        self._trace()

    def _ends(self) -> list[int]:
        return self.position.ends(self.chosen[0], self._routes) if self._routes else []

    def _trace(self) -> None:
        if self._routes and len(self.chosen) > (not self._marked):
            end = self.chosen[1] if len(self.chosen) == 2 else self._here()
            self.scene.path = tiles_of(self._routes.to(end)) if end in self._routes.ends else []


def _most_central(tiles: list[int]) -> int:
    middle = (len(tiles) - 1) // 2
    row, column = tiles[middle] // 6, sorted([tile % 6 for tile in tiles])[middle]
    return min([(abs(tile // 6 - row) + abs(tile % 6 - column), tile) for tile in tiles])[1]
