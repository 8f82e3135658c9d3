"""Sets up any position, such as one from a wooden board, and plays on from it."""

from gyges_core.board import SIDE_NAMES, THREE_GOALS
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.storage import saves
from gyges_pocket.storage.match import OPPONENT_NAMES, RULE_NAMES, game_payload, level_of
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.picker import travel
from gyges_pocket.ui.scene import SLOTS, Scene
from gyges_pocket.ui.screen import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App


class Editor(BoardScreen):
    def __init__(self, app: "App") -> None:
        match = app.saves.match() if app.saves.unfinished else None
        position = opening(PRESETS[0][1], PRESETS[0][1])
        if match and not match.placement and match.game.outcome() is None:
            position = match.game.position
        super().__init__(app, Scene(position))
        self.head = "Edit"
        self.turn = Choice("To move", SIDE_NAMES, position.turn)
        self.rules = Choice("Rules", RULE_NAMES, position.rules)
        self.opponent = Choice("North is", OPPONENT_NAMES, app.saves.get(saves.OPPONENT))
        self.cells, self.homes = bytearray(position.cells), bytearray(position.homes)
        self.goals = bytearray(position.goals)
        self.cursor = 0

    def position(self) -> Position:
        return Position(self.cells, self.turn.value, self.rules.value, self.homes, self.goals)

    def spare(self, rings: int) -> int:
        used = list(self.cells).count(rings) + self.homes[rings - 1] + self.homes[rings + 2]
        return 4 - used

    def clear(self) -> None:
        self.cells, self.homes, self.goals = bytearray(36), bytearray(6), bytearray(2)
        self.app.close()

    def appear(self) -> None:
        if not self.rules.value & THREE_GOALS:
            self.homes, self.goals = bytearray(6), bytearray(2)
            self.cursor %= 36
        self.scene = Scene(self.position())
        self.scene.cursor = self.cursor
        spare = "".join(str(rings) * self.spare(rings) for rings in (1, 2, 3))
        message = "Spare:|" + spare[:6] + " " + spare[6:] if spare else "All 12 used"
        self.say("" if self.rules.value & THREE_GOALS else message, "Change", "Done")

    def press(self, button: int) -> None:
        if button == B:
            self.app.push(EditorMenu(self.app, self))
        elif button == A:
            self._change(self.cursor)
            self.app.sound.play(sound.LIFT)
            self.appear()
        else:
            places = list(range(SLOTS + 6 if self.rules.value & THREE_GOALS else 36))
            self.cursor = self.scene.cursor = travel(self.scene, places, self.cursor, button)

    def _change(self, place: int) -> None:
        if place >= SLOTS:
            slot = place - SLOTS
            self.homes[slot] = self.homes[slot] + 1 if self.spare(slot % 3 + 1) else 0
        elif place >= 36:
            scorer = 37 - place
            self.goals[scorer] = (self.goals[scorer] + 1) % 3
        else:
            larger = [rings for rings in range(self.cells[place] + 1, 4) if self.spare(rings)]
            self.cells[place] = larger[0] if larger else 0


class EditorMenu(Menu):
    def __init__(self, app: "App", editor: Editor) -> None:
        self.editor = editor
        items = (
            Item("Play", None, "(ends saved game)" if app.saves.unfinished else ""),
            editor.turn,
            editor.opponent,
            editor.rules,
            Item("Clear the board", editor.clear),
            Item("Leave the editor", lambda: app.replace("")),
        )
        super().__init__(app, "Position", items)
        self.update()

    def update(self) -> None:
        editor = self.editor
        playable = any(editor.cells) or (editor.rules.value & THREE_GOALS and any(editor.homes))
        self.items[0].action = self._play if playable else None
        self.select(self.index)

    def _play(self) -> None:
        editor = self.editor
        editor.appear()
        level = level_of(editor.opponent.value)
        self.app.saves.begin(game_payload(editor.position(), level, rated=False))
        self.app.replace("play")


create = Editor
