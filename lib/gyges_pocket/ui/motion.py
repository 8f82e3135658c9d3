"""A move in motion."""

from micropython import const

from gyges_pocket.device import sound

from .scene import Scene, tile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_core.position import Position

    from .board_screen import BoardScreen, Steps

_STEP = const(120)  # milliseconds
_BOUNCE = const(280)


def carrying(
    screen: "BoardScreen", position: "Position", move: "Move", route: "list[int]"
) -> "Steps[None]":
    tune = screen.app.device.sound.play
    screen.scene = scene = Scene(position, screen.scene.flipped)
    scene.cursor = scene.tile_of_start(move.start)
    yield _BOUNCE
    scene.lift(scene.cursor)
    for count in range(2, len(route) + 1):
        if screen.hurried:
            break
        scene.follow(route[:count])
        scene.cursor = scene.path[-1]
        lands = route[count - 1] < 36 and scene.pieces[scene.cursor]
        if lands:
            tune(sound.BOUNCE)
        yield _BOUNCE if lands else _STEP
    if move.drop is not None and not screen.hurried:
        scene.exchange(scene.cursor)
        yield from _hopping(screen, tile_of(move.drop))
    tune(sound.PUT)


def _hopping(screen: "BoardScreen", drop: int) -> "Steps[None]":
    """The replaced piece hops over the empty squares on the straight way to its drop."""
    scene = screen.scene
    rows, columns = drop // 6 - scene.cursor // 6, drop % 6 - scene.cursor % 6
    hops, first = max(abs(rows), abs(columns)), scene.cursor
    for hop in range(1, hops + 1):
        tile = first + round(rows * hop / hops) * 6 + round(columns * hop / hops)
        if not scene.pieces[tile] and not screen.hurried:
            scene.cursor = tile
            yield _BOUNCE if tile == drop else _STEP
