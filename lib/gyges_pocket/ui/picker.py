"""Entering a move with six buttons: a piece, then where it ends, then perhaps a drop."""

from gyges_core.board import Move
from gyges_core.position import Position
from gyges_pocket.device.buttons import LEFT, RIGHT, UP, A, B

from .scene import LAND, LEFT_FROM, SLOTS, STOP, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.routes import Routes


def travel(scene: Scene, places: "list[int]", here: int, button: int) -> int:
    """The place that a direction leads to.

    Left and right run through all places in reading order, so each can be reached. Up and down go
    to the nearest place in the next row that has one. All four wrap round.
    """
    spots = []
    for place in places:
        x, y = scene.corner(place)
        spots.append(y << 14 | x << 6 | place)
    spots.sort()
    x, y = scene.corner(here)
    if button in (LEFT, RIGHT):
        index = spots.index(y << 14 | x << 6 | here) + (1 if button == RIGHT else -1)
        return spots[index % len(spots)] & 63
    best = (999, 0, here)
    for spot in spots:
        rise = (y - (spot >> 14) if button == UP else (spot >> 14) - y) % 64
        if rise:
            best = min(best, (rise, abs((spot >> 6 & 255) - x), spot & 63))
    return best[2]


class Picker:
    """The cursor visits the legal choices. If `free` it goes anywhere, and A raises IllegalError
    on a wrong one. It starts on the steps of `suggestion`, if there is one.
    """

    def __init__(
        self,
        position: Position,
        flipped: bool,
        free: bool = False,
        suggestion: "Move | None" = None,
    ) -> None:
        self.position = position
        self.chosen: list[int] = []  # the start, then the piece to replace
        self.choices: list[int] = []
        self.cursor = 0
        self._flipped = flipped
        self._free = free
        self._suggestion = suggestion
        self._routes: Routes | None = None
        self._legal: list[int] = []
        self._marks: dict[int, int] = {}
        self._offer()

    def press(self, button: int) -> "Move | None":
        """The move, once its last A is pressed."""
        if button == A:
            return self._choose()
        if button == B:
            if self.chosen:
                back = self.chosen.pop()
                self._offer()
                self.cursor = back
        else:
            scene = Scene(self.position, self._flipped)
            places = [scene.place_of(choice) for choice in self.choices]
            place = travel(scene, places, scene.place_of(self.cursor), button)
            self.cursor = self.choices[places.index(place)]
        return None

    def _choose(self) -> "Move | None":
        position, chosen, here = self.position, self.chosen, self.cursor
        if len(chosen) == 2:
            move = Move(chosen[0], chosen[1], here)
            if here not in self._legal:
                position.check(move)
            return move
        if not chosen:
            position.check_start(here)
            self._routes = position.routes(here)
        elif here not in self._legal:
            position.check(Move(chosen[0], here, None))
        elif here >= 36 or not position.cells[here]:
            return Move(chosen[0], here, None)
        chosen.append(here)
        self._offer()
        return None

    def _offer(self) -> None:
        position, chosen = self.position, self.chosen
        if len(chosen) == 2:
            self._legal = position.drops(chosen[0], chosen[1])
            self._marks = {chosen[1]: LAND}
        elif chosen and self._routes:
            self._legal = position.ends(chosen[0], self._routes)
            self._marks = {chosen[0]: LEFT_FROM} if chosen[0] < 36 else {}
        else:
            self._legal = position.starts()
        for choice in self._legal if chosen else ():
            self._marks[choice] = STOP
        self.choices = self._legal
        if self._free:
            self.choices = list(range(38 if len(chosen) == 1 else 36))
            self.choices += [start for start in self._legal if start >= SLOTS]
        suggestion = self._suggestion
        if suggestion and list(suggestion[: len(chosen)]) == chosen:
            self.cursor = suggestion[len(chosen)]
        elif not (self._free and chosen and self.cursor < 36):
            self.cursor = self._nearest()

    def _nearest(self) -> int:
        """Where the cursor begins: by the last choice, on an empty square if there is one."""
        scene = Scene(self.position, self._flipped)
        x, y = scene.corner(scene.place_of(self.chosen[-1])) if self.chosen else (20, 26)
        best = (9999, 0)
        for choice in self._legal:
            across, down = scene.corner(scene.place_of(choice))
            taken = bool(self.chosen) and choice < 36 and self.position.cells[choice] > 0
            best = min(best, (abs(across - x) * 2 + abs(down - y) + 500 * taken, choice))
        return best[1]

    @property
    def action(self) -> str:
        """What A does now."""
        if len(self.chosen) != 1:
            return "Drop" if self.chosen else "Lift"
        if self.cursor >= 36:
            return "Score"
        taken = self.position.cells[self.cursor] and self.cursor != self.chosen[0]
        return "Replace" if taken else "Move"

    def route(self) -> "list[int]":
        end = self.chosen[1] if len(self.chosen) == 2 else self.cursor
        if self.chosen and self._routes and end in self._routes.ends:
            return self._routes.to(end)
        return []

    def scene(self) -> Scene:
        scene = Scene(self.position, self._flipped)
        scene.cursor = scene.place_of(self.cursor)
        if self.chosen:
            scene.lift(self.chosen[0])
            if len(self.chosen) == 2:
                landing = self.chosen[1]
                scene.cells[landing], scene.hand = scene.hand, scene.cells[landing]
            else:
                scene.route = self.route()
            scene.marks = self._marks.copy()
        return scene
