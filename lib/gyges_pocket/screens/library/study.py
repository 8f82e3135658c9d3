"""A board to study on: who stands better, the best moves, and any other."""

from __future__ import annotations

from micropython import const

from gyges_core.board import PASS
from gyges_core.position import format_move, square_name
from gyges_pocket import searches
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.ui.names import SIDES
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import square_of, tiles_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.coach.facts import Option, Review
    from gyges_core.game import Game
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.ui.canvas import Canvas

_BEST = const(3)
_EVEN = const(15)  # a standing below this favours nobody


def _who_leads(position: Position, option: Option) -> str:
    _, turns, standing = option
    side = position.turn ^ ((turns or standing) < 0)
    key = "study.leads" if abs(standing) >= _EVEN else "study.even"
    if turns:
        key = "study.wins" if position.next_goal_wins(side) else "study.scores"
    return words(key, name=words(SIDES[side]), n=abs(turns or standing))


class Study(BoardScreen):
    """Up and down go round the position and its best moves. Left and right undo and redo.

    Its state's `line` is the move on show, from 1. It changes the `game`.
    """

    stoppers = (LEFT, RIGHT, A, B)

    def __init__(self, app: App, game: Game, review: Review | None = None) -> None:
        super().__init__(app, game.position)
        self.game, self.review = game, review
        self.start(self._studying())

    def press(self, button: int) -> None:
        game, state = self.game, self.state
        if self.picker or button == B:
            super().press(button)
        elif button in (UP, DOWN):
            step = 1 if button == DOWN else -1
            state.line = ((state.line or 0) + step) % (len(state.options) + 1)
            self.start(self._studying())
        elif button == LEFT and game.ply or button == RIGHT and game.ply < game.length:
            game.seek(game.ply + (1 if button == RIGHT else -1))
            self._look_again()
        elif button == A and state.line:
            self._play(state.options[state.line - 1].move)
        elif button == A and game.outcome() is None:
            self.start(self._moving())

    def back(self) -> None:
        if self.picker:
            self.picker = None
            self.start(self._studying())
        else:
            self.app.close()

    def draw(self, canvas: Canvas) -> None:
        note = words("study.best") if self.state.options and not self.state.line else "< >"
        self.note = square_name(square_of(self.scene.cursor)) if self.picker else note
        super().draw(canvas)

    def _play(self, move: Move) -> None:
        game = self.game
        if game.ply < game.length and game.move_at(game.ply) == move:
            game.redo()  # which keeps the rest of the game
        else:
            game.push_trusted(move)
        self._look_again()

    def _look_again(self) -> None:
        self.state.line, self.state.options = 0, ()
        self.app.answers.clear()  # any is for the position before
        self.start(self._studying())

    def _studying(self) -> Task:
        game, state, position = self.game, self.state, self.game.position
        self.scene, self.head = self.scene.showing(position), words(SIDES[position.turn])
        if state.line:
            yield from self._suggesting(position, state.line, state.options[state.line - 1])
            return
        before, move, route = position, PASS, []
        if game.ply:
            before, move = game.previous(), game.move_at(game.ply - 1)
            route = yield from self.working(before.find_route(move))
            self.scene = self.scene.after(before, move, route)
        number = f"{(game.earlier + game.ply + 1) // 2}."

        def tell(text: str, on_a: str) -> None:
            if game.ply:
                self._say_move(number, before, move, route, text, on_a)
            else:
                self.say(words("heading.start") + "\n" + text, on_a)

        if game.outcome() is not None:
            tell(words("reason.over"), "")
            return
        if not state.options:
            tell(words("coach.thinking"), "on_press.move")
            state.options = yield from self.search(searches.best_moves, game, _BEST, self.review)
        tell(_who_leads(position, state.options[0]) + " ↓", "on_press.move")

    def _suggesting(self, position: Position, rank: int, option: Option) -> Task:
        move, scene = option.move, self.scene
        route = yield from self.working(position.find_route(move))
        if route:
            scene.path = tiles_of(route)
            scene.hint(move)
        label = f"{rank}/{len(self.state.options)}"
        self._say_move(label, position, move, route, _who_leads(position, option), "on_press.play")

    def _say_move(
        self, label: str, position: Position, move: Move, route: list[int], text: str, on_a: str
    ) -> None:
        """The move as written, over some text. If need be, without its bounces."""
        for shown in (route, route[:1]):
            written = format_move(position, move, shown)
            self.say(f"{label} {written}\n{text}", on_a)
            if written in "\n".join(self.lines) and len(self.lines) == self.lines_shown:
                break

    def _moving(self) -> Task:
        position, move = self.game.position, PASS
        if position.starts():
            picker = Picker(self.scene.showing(position))
            yield from self.entering(picker, words("study.prompt"))
            move = picker.move or PASS
        self._play(move)
