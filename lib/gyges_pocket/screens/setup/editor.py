"""Sets up any position, such as one from a wooden board, and plays on from it."""

from __future__ import annotations

from gyges_core.board import SQUARES, THREE_GOALS, GygesError
from gyges_core.game import Game
from gyges_core.position import Position
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.menu import Choice, Item, Menu
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.ui.names import OPPONENTS, RIVAL, RULE_NAMES, SIDES
from gyges_pocket.ui.scene import Scene, slot_of, square_of, tile_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import State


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
        self.sides = words.each(*SIDES)
        self._show(position, self.state.cursor if self.state.cursor >= 0 else tile_of(0))

    def _show(self, position: Position, cursor: int) -> None:
        self.state.position, self.scene = position, Scene(position)
        self.scene.cursor = cursor
        spare = "".join(str(rings) * _spare(position, rings) for rings in (1, 2, 3))
        key = "editor.prompt" if spare else "editor.no_spare"
        self.say(words(key, pieces=spare), "on_press.set")

    def press(self, button: int) -> None:
        scene = self.scene
        if button == B:
            self.state.cursor = scene.cursor
            self.app.open(screens.EditorMenu, scene.position, self.state)
        elif button == A:
            self.app.device.sound.play(sound.LIFT)
            self._show(_changed(scene.position, scene.cursor), scene.cursor)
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


class EditorMenu(Menu):
    def __init__(self, app: App, position: Position, editor: State) -> None:
        """Each change goes into the `editor`'s state."""
        super().__init__(app, words("editor.title"), ())
        self._editor, self._position = editor, editor.position or position
        position, (south, north) = self._position, self._position.goals
        opponent = app.saves.get(OPPONENT) if editor.opponent is None else editor.opponent
        scores = [f"{south}-{north}" for south in range(3) for north in range(3)]
        self.turn = Choice(words("editor.turn"), words.each(*SIDES), position.turn)
        self.opponent = Choice(words("editor.north"), words.each(*OPPONENTS), opponent)
        self.rules = Choice(words("options.rules"), words.each(*RULE_NAMES), position.rules)
        self.score = Choice(words("editor.goals"), scores, south * 3 + north)
        self.update()

    def update(self) -> None:
        cells, homes, rules = self._position.cells, self._position.homes, self.rules.value
        items: list[Item] = [self.turn, self.opponent, self.rules]
        if rules & THREE_GOALS:
            items.append(self.score)
        else:
            homes, self.score.value = bytes(6), 0
        if any(cells) or any(homes):
            items.insert(0, Item(words("editor.play"), self._play))
            items.insert(1, Item(words("study.name"), self._study))
        items.append(Item(words("editor.clear"), self._clear))
        self.items = items + [Item(words("any_menu.leave"), self.app.home)]
        self._position = Position(cells, self.turn.value, rules, homes, divmod(self.score.value, 3))
        self._editor.position, self._editor.opponent = self._position, self.opponent.value

    def _clear(self) -> None:
        self._editor.position = Position(bytes(SQUARES), self.turn.value, self.rules.value)
        self.app.close()

    def _study(self) -> None:
        self.app.open(screens.Study, Game(self._position))

    def _play(self) -> None:
        from gyges_pocket.screens.play.starting import begin, level_of

        match = Match(self._position, level_of(self.app.saves, self.opponent.value), STUDY)
        match.even = self.opponent.value == RIVAL
        begin(self.app, match)
