"""A move in motion, as part of a board screen's task. The screen's `hurry` skips to its end."""

from micropython import const

from gyges_core.board import SQUARES
from gyges_pocket.device import sound
from gyges_pocket.ui.scene import LANDING, Scene, tile_of, tiles_of

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position

    from .board_screen import BoardScreen
    from .worker import Steps

__all__ = ("animate", "trace")

_STEP = const(120)  # milliseconds
_BOUNCE = const(280)


def animate(
    screen: "BoardScreen", position: "Position", move: "Move", route: "list[int] | None" = None
) -> "Steps[None]":
    """Carries a piece along its route. A dotted line on the same board stays, for comparison."""
    screen.hurried, before = False, screen.scene
    screen.scene = before.showing(position)
    dotted = screen.scene.dotted = before.dotted if before.position.cells == position.cells else []
    route = route or (yield from screen.working(position.find_route(move)))
    if route:
        for wait in _carrying(screen, move, route):
            if screen.hurried:
                break
            yield wait
        screen.app.device.sound.play(sound.PUT)
    screen.scene = before.after(position, move, route)
    screen.scene.dotted = dotted


def trace(screen: "BoardScreen", position: "Position", route: "list[int]") -> "Steps[None]":
    """Draws a route that could be taken, a square at a time, and marks both its ends."""
    screen.hurried, tiles = False, tiles_of(route)
    screen.scene = scene = screen.scene.showing(position)
    scene.cursor = tiles[0] if route[0] < SQUARES else -1
    for count in range(2, len(tiles)):
        if not screen.hurried:
            scene.dotted = tiles[:count]
            yield _STEP
    scene.dotted = tiles
    if route[-1] < SQUARES:
        scene.marks[tiles[-1]] = LANDING


def _carrying(screen: "BoardScreen", move: "Move", route: "list[int]") -> "Steps[None]":
    scene = screen.scene
    scene.cursor = scene.tile_of_start(move.start)
    yield _BOUNCE
    scene.lift(scene.cursor)
    for count in range(2, len(route) + 1):
        scene.path = tiles_of(route[:count])
        scene.cursor = scene.path[-1]
        lands = route[count - 1] < SQUARES and scene.pieces[scene.cursor]
        if lands:
            screen.app.device.sound.play(sound.BOUNCE)
        yield _BOUNCE if lands else _STEP
    if move.drop is not None:
        scene.exchange(scene.cursor)
        yield from _hopping(scene, tile_of(move.drop))


def _hopping(scene: Scene, drop: int) -> "Steps[None]":
    """The replaced piece hops over the empty squares on the straight way to its drop."""
    first = scene.cursor
    rows, columns = drop // 6 - first // 6, drop % 6 - first % 6
    count = max(abs(rows), abs(columns))
    for step in range(1, count + 1):
        tile = first + round(rows * step / count) * 6 + round(columns * step / count)
        if not scene.pieces[tile]:
            scene.cursor = tile
            yield _BOUNCE if tile == drop else _STEP
