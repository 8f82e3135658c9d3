"""Sets up any position, such as one from a wooden board."""

from __future__ import annotations

from gyges_core.board import SQUARES, THREE_GOALS, GygesError
from gyges_core.position import Position
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage.packing import open_match
from gyges_pocket.ui.scene import Scene, slot_of, square_of, tile_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App


def _first_position(app: App) -> Position:
    """That of the last game played, if one is in progress."""
    try:
        for entry in app.saves.in_progress()[:1]:
            match = open_match(app.saves, entry)
            if match.placed is None and match.game.outcome() is None:
                return match.game.position
    except GygesError:
        pass
    from gyges_core.setups import PRESETS, opening

    return opening(PRESETS[0][1], PRESETS[0][1])


class Editor(BoardScreen):
    pointable = True
    way_out = "on_press.done"

    def __init__(self, app: App) -> None:
        position = app.state.position or _first_position(app)
        super().__init__(app, position, words("heading.edit"))
        self._show(position, self.state.cursor if self.state.cursor >= 0 else tile_of(0))

    def _show(self, position: Position, cursor: int) -> None:
        self.state.position, self.scene = position, Scene(position)
        self.scene.cursor = cursor
        spare = sum(_spare(position, rings) for rings in (1, 2, 3))
        self.say(words("editor.prompt" if spare else "editor.no_spare", n=spare), "on_press.set")

    def press(self, button: int) -> None:
        scene = self.scene
        if button == B:
            self.state.cursor = scene.cursor
            self.app.open(screens.EditorMenu, scene.position, self.state)
        elif button == A:
            changed = _changed(scene.position, scene.cursor)
            self.app.device.sound.play(sound.WRONG if changed == scene.position else sound.LIFT)
            self._show(changed, scene.cursor)
            if changed == scene.position:
                self.say(words("editor.cannot"), "on_press.set")
        else:
            scene.steer(button)


def _spare(position: Position, rings: int) -> int:
    homes = position.homes
    return 4 - list(position.cells).count(rings) - homes[rings - 1] - homes[rings + 2]


def _changed(position: Position, tile: int) -> Position:
    """With the next kind of piece on a square, or one more waiting at a home."""
    cells, homes, square = bytearray(position.cells), bytearray(position.homes), square_of(tile)
    if square < SQUARES:
        more = [rings for rings in range(cells[square] + 1, 4) if _spare(position, rings)]
        cells[square] = more[0] if more else 0
    for index in range(6):
        side, rings = index // 3, index % 3 + 1
        if position.rules & THREE_GOALS and tile in (slot_of(side, rings), slot_of(side, rings, 1)):
            homes[index] = homes[index] + 1 if _spare(position, rings) else 0
    return Position(cells, position.turn, position.rules, homes, position.goals)
