"""The board as it is shown, and how to draw it.

    x: 0        60 62  72 74        127
       .........-- goal   (waiting pieces)
       six by six  arrow
       squares     hand   the panel's text
       .........-- goal   (waiting pieces)

Every *place* is an 11x11 tile whose rim it shares with its neighbours: 36 squares, the two homes,
and in three goals a slot for each side's waiting 1s, 2s and 3s.
"""

from gyges_core.board import NORTH_HOME, SOUTH, THREE_GOALS, WAITING, Move, goal_of, opposite
from gyges_core.position import Position

from .canvas import Canvas

PANEL = 74
PIECES = ("", "one", "two", "three")
SLOTS = WAITING + 1  # + side * 3 + rings - 1

STOP, LAND, LEFT_FROM, AIM = 1, 2, 3, 4  # marks

_MARKS = ("", "stop", "land", "left", "aim")
_GUTTER = 62
_MARK_BITS = 7 << 2
_CURSOR = 1 << 9
_ARM_UP, _ARM_DOWN, _ARM_LEFT, _ARM_RIGHT = 32, 64, 128, 256
_TILE_COST = 290  # of sending one tile by itself, in pixels of a larger area


class Scene:
    """A position, and what is laid over it."""

    def __init__(self, position: Position, flipped: bool = False) -> None:
        self.position = position
        self.flipped = flipped  # North at the bottom
        self.cells = bytearray(position.cells)
        self.homes = bytearray(position.homes)
        self.heading = position.turn  # whose goal is flagged
        self.marks: dict[int, int] = {}
        self.route: list[int] = []
        self.cursor = -1
        self.hand = 0  # the rings of the piece being carried

    def place_of(self, start: int) -> int:
        return start + 3 * self.position.turn if start > WAITING else start

    def lift(self, start: int) -> None:
        self.hand = self.position.rings(start)
        if start < 36:
            self.cells[start] = 0
            self.marks[start] = LEFT_FROM
        else:
            self.homes[self.place_of(start) - SLOTS] -= 1

    def trace(self, move: Move, route: "list[int]") -> None:
        """Marks a move, whether it has been played or not."""
        self.route = route
        if move.start < 36 and not self.cells[move.start]:
            self.marks[move.start] = LEFT_FROM
        if route:
            self.marks[move.end] = LAND
        if move.drop is not None:
            self.marks[move.drop] = LAND

    def corner(self, place: int) -> "tuple[int, int]":
        """The top left pixel of a place's tile."""
        if place >= SLOTS:
            side, kind = divmod(place - SLOTS, 3)
            return PANEL + kind * 18, 53 if (side == SOUTH) != self.flipped else 0
        if self.flipped:
            place = opposite(place)
        if place >= 36:
            return _GUTTER, 0 if place == NORTH_HOME else 53
        return place % 6 * 10, 51 - place // 6 * 10

    def draw(self, canvas: Canvas) -> None:
        looks = self._looks()
        turned = canvas.changed("flipped", self.flipped)
        before = [~_CURSOR] * len(looks) if turned else canvas.shown("looks")
        if canvas.changed("looks", looks) or turned:
            stale = [place for place, look in enumerate(looks) if look != before[place]]
            # The cursor goes out first, so that a press is answered at once.
            moved = [place for place in stale if (looks[place] | before[place]) & _CURSOR]
            self._draw_tiles(canvas, before, looks, moved)
            if len(stale) > len(moved):
                rest = [place for place in stale if place not in moved]
                self._draw_tiles(canvas, before, looks, rest)
        self._draw_gutter(canvas)

    def _looks(self) -> "list[int]":
        """All that each tile shows, as one number: rings, mark, the route's arms, the cursor."""
        looks = list(self.cells) + [0, 0]
        if self.position.rules & THREE_GOALS:
            looks += [count << 10 | slot % 3 + 1 for slot, count in enumerate(self.homes)]
        else:
            for slot, count in enumerate(self.homes):
                if count:  # the piece that won
                    looks[36 + slot // 3] = slot % 3 + 1
        looks[goal_of(self.heading)] |= 1 << 10
        for place, mark in self.marks.items():
            looks[place] |= mark << 2
        route = [opposite(square) for square in self.route] if self.flipped else self.route
        for index in range(1, len(route)):
            low, high = route[index - 1], route[index]
            if low == 37 or high == 36 or (high < low < 36):
                low, high = high, low
            sideways = high == low + 1 and high < 36
            for square, arm in (
                (low, _ARM_RIGHT if sideways else _ARM_UP),
                (high, _ARM_LEFT if sideways else _ARM_DOWN),
            ):
                if square < 36:
                    looks[35 - square if self.flipped else square] |= arm
        if self.cursor >= 0:
            look = looks[self.cursor]
            looks[self.cursor] = _CURSOR | (
                look if look & 3 or not self.hand else look & ~_MARK_BITS | self.hand
            )
        return looks

    def _draw_tiles(
        self, canvas: Canvas, before: "list[int]", looks: "list[int]", places: "list[int]"
    ) -> None:
        if not places:
            return
        corners = [self.corner(place) for place in places]
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        area = (max(xs) - min(xs) + 11) * (max(ys) - min(ys) + 18)
        singly = len(places) * _TILE_COST < area
        cursor = self.corner(self.cursor) if self.cursor >= 0 else (-99, -99)
        for place, (x, y) in zip(places, corners):
            look = looks[place]
            if look & ~_MARK_BITS != before[place]:  # most of a lift's tiles only gain a mark
                _draw_tile(canvas, place, x, y, look)
                if abs(x - cursor[0]) <= 10 and abs(y - cursor[1]) <= 10:
                    canvas.sprite("cursor", *cursor)
            if look & _MARK_BITS:
                canvas.sprite(_mark_name(place, look), x + 1, y + 1)
            if singly:
                canvas.send()
        canvas.send()

    def _draw_gutter(self, canvas: Canvas) -> None:
        upwards = (self.heading == SOUTH) != self.flipped
        if canvas.changed("gutter", (upwards, self.hand)):
            canvas.fill(_GUTTER, 12, 11, 40, 0)
            canvas.sprite("up" if upwards else "down", _GUTTER + 1, 14 if upwards else 41)
            if self.hand:
                canvas.sprite(PIECES[self.hand], _GUTTER + 1, 27)
            canvas.send()
        # A goal touches a whole row. A line along that row says so, and carries a route to it.
        route = self.route
        for home in (36, 37):
            joins = _GUTTER
            if len(route) > 1 and home in (route[0], route[-1]):
                joins = self.corner(route[1] if route[0] == home else route[-2])[0] + 5
            y = 0 if self.corner(home)[1] == 0 else 62
            wanted = home == goal_of(self.heading)
            if canvas.changed(("edge", y), (joins, wanted)):
                canvas.fill(0, y, _GUTTER, 2 if y else 1, 0)
                line = 63 if y else 0
                for x in range(1, _GUTTER if wanted else 0, 2):
                    canvas.fill(x, line, 1, 1)
                if joins < _GUTTER:
                    canvas.fill(joins, y, 1, 1)
                    canvas.fill(joins, line, _GUTTER - joins, 1)
                canvas.send()


def _draw_tile(canvas: Canvas, place: int, x: int, y: int, look: int) -> None:
    rings, extra = look & 3, look >> 10
    if place < 36:
        canvas.tile("square", x, y)
        length = 4 - rings if rings else 6  # an arm stops at the piece's rim
        if look & _ARM_UP:
            canvas.fill(x + 5, y, 1, length)
        if look & _ARM_DOWN:
            canvas.fill(x + 5, y + 11 - length, 1, length)
        if look & _ARM_LEFT:
            canvas.fill(x, y + 5, length, 1)
        if look & _ARM_RIGHT:
            canvas.fill(x + 11 - length, y + 5, length, 1)
    elif place >= SLOTS:
        canvas.fill(x, y, 18, 11, 0)
        canvas.text(str(extra) if extra else "-", x + 12, y + 3)
    else:
        canvas.fill(x, y, 11, 11, 0)
        if not rings:
            canvas.sprite("goal" if extra else "home", x + 1, y + 1)
    if rings:
        canvas.sprite(PIECES[rings], x + 1, y + 1)


def _mark_name(place: int, look: int) -> str:
    rings = look & 3
    if rings:
        return "land" if rings == 1 else "tight"
    return _MARKS[look >> 2 & 7] if place < 36 else "land"
