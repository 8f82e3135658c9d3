"""The rest of a position that has been set up, and what to do with it."""

from __future__ import annotations

from gyges_core.board import SQUARES, THREE_GOALS
from gyges_core.game import Game
from gyges_core.position import Position
from gyges_pocket import screens
from gyges_pocket.screens.menu import Choice, Item, Menu
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.ui.names import OPPONENTS, RIVAL, RULE_NAMES, SIDES
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import State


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
