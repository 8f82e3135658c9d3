"""Sets up any position, such as one from a wooden board, and plays on from it."""

from gyges_core.board import SQUARES, THREE_GOALS, GygesError
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.menu import Choice, Item, Menu
from gyges_pocket.screens.play.starting import level_of
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.ui.names import OPPONENTS, RIVAL, RULE_NAMES, SIDES
from gyges_pocket.ui.scene import Scene, slot_of, square_of, tile_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App


def _first_position(app: "App") -> Position:
    """That of the last game played, if one is in progress."""
    try:
        for entry in app.saves.in_progress()[:1]:
            match = open_match(app.saves, entry)
            if not match.placement and match.game.outcome() is None:
                return match.game.position
    except GygesError:
        pass
    return opening(PRESETS[0][1], PRESETS[0][1])


class Editor(BoardScreen):
    pointable = True
    way_out = "on_press.done"

    def __init__(self, app: "App") -> None:
        position = _first_position(app)
        super().__init__(app, position, words("heading.edit"))
        self.sides = words.each(*SIDES)
        self.turn = Choice(words("editor.turn"), self.sides, position.turn)
        self.rules = Choice(words("options.rules"), words.each(*RULE_NAMES), position.rules)
        self.opponent = Choice(
            words("editor.north"), words.each(*OPPONENTS), app.saves.get(OPPONENT)
        )
        scores = [f"{south}-{north}" for south in range(3) for north in range(3)]
        self.score = Choice(
            words("editor.goals"), scores, position.goals[0] * 3 + position.goals[1]
        )
        self._cells, self._homes = bytearray(position.cells), bytearray(position.homes)
        self.scene.cursor = tile_of(0)

    @property
    def three_goals(self) -> bool:
        return bool(self.rules.value & THREE_GOALS)

    def position(self) -> Position:
        if not self.three_goals:
            self._homes, self.score.value = bytearray(6), 0
        goals = divmod(self.score.value, 3)
        return Position(self._cells, self.turn.value, self.rules.value, self._homes, goals)

    def _spare(self, rings: int) -> int:
        used = list(self._cells).count(rings) + self._homes[rings - 1] + self._homes[rings + 2]
        return 4 - used

    def clear(self) -> None:
        self._cells, self._homes, self.score.value = bytearray(SQUARES), bytearray(6), 0
        self.app.close()

    def appear(self) -> None:
        cursor, self.scene = self.scene.cursor, Scene(self.position())
        self.scene.cursor = cursor
        spare = "".join(str(rings) * self._spare(rings) for rings in (1, 2, 3))
        self.say(
            words("editor.prompt" if spare else "editor.no_spare", pieces=spare), "on_press.set"
        )

    def press(self, button: int) -> None:
        if button == B:
            self.app.open("setup.editor.EditorMenu", self)
        elif button == A:
            self._change(self.scene.cursor)
            self.app.device.sound.play(sound.LIFT)
            self.appear()
        else:
            self.scene.steer(button)

    def _change(self, tile: int) -> None:
        square = square_of(tile)
        if square < SQUARES:
            more = [rings for rings in range(self._cells[square] + 1, 4) if self._spare(rings)]
            self._cells[square] = more[0] if more else 0
        for index in range(6):
            side, rings = index // 3, index % 3 + 1
            if tile in (slot_of(side, rings), slot_of(side, rings, 1)):
                self._homes[index] = self._homes[index] + 1 if self._spare(rings) else 0


class EditorMenu(Menu):
    def __init__(self, app: "App", editor: Editor) -> None:
        super().__init__(app, words("editor.title"))
        self._editor = editor
        self.update()

    def update(self) -> None:
        editor = self._editor
        ready = any(editor.position().cells) or any(editor.position().homes)
        items = [Item(words("editor.play"), self._play)] * ready + [editor.turn, editor.opponent]
        items += [editor.rules, editor.score] if editor.three_goals else [editor.rules]
        self.items = items + [
            Item(words("editor.clear"), editor.clear),
            Item(words("any_menu.leave"), self.app.home),
        ]

    def _play(self) -> None:
        opponent = self._editor.opponent.value
        match = Match(self._editor.position(), level_of(self.app.saves, opponent), STUDY)
        match.even = opponent == RIVAL
        begin(self.app, match)
