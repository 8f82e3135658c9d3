"""What all screens with a board share: its captions, a move being entered, and one in motion."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SOUTH, SQUARES, THREE_GOALS, IllegalError
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screen import UNTIL_A_PRESS, Screen
from gyges_pocket.storage.saves import KEEP_STILL
from gyges_pocket.ui.canvas import first_page
from gyges_pocket.ui.scene import Scene, tile_of, tiles_of
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.game import Game
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screen import Steps, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.picker import Picker

_STEP = const(120)  # milliseconds
_BOUNCE = const(280)


class BoardScreen(Screen):
    """A scene; beside it a heading, any text, and what A and B do.

    Its task tells the whole story in order: `reading` waits for A, and `entering` for a move.
    """

    listens = False
    pointable = False  # whether the cursor goes anywhere, even with no move to pick
    way_out = "on_press.back"  # what B does with no piece in hand

    def __init__(self, app: App, position: Position, head: str = "") -> None:
        super().__init__(app)
        self.scene, self.view = Scene(position), app.canvas.board_view()
        self.head, self.on_a, self.on_b = head, "", ""  # the last two are keys of words
        self.lines: list[str] = []
        self.note = ""  # beside the heading. In three goals, by default the score
        self.picker: Picker | None = None  # while the player enters a move
        self.prompt = self._tip = ""

    @property
    def busy(self) -> bool:
        return self.picker.is_lifting if self.picker else self.has_work()

    @property
    def lines_shown(self) -> int:
        room = int(self.app.canvas.layout.caption.lines)
        return min(len(self.lines), room) if self.picker else first_page(len(self.lines), room)

    def face(self, match: Match, position: Position, side: int) -> None:
        """Shows a position as that side's player sees it. A single player is always South."""
        side = SOUTH if match.level else side
        flipped = side == NORTH and not self.app.saves.get(KEEP_STILL)
        self.scene = Scene(position, side, flipped=flipped)

    def say(self, text: str, on_a: str = "") -> None:
        """A turns to any that does not fit."""
        canvas = self.app.canvas
        self.lines = canvas.font.wrap(text, canvas.layout.caption.width) if text else []
        self.on_a, self.on_b = on_a, self.way_out

    def reading(self, text: str, on_a: str = "on_press.next") -> Task:
        self.say(text, on_a)
        yield UNTIL_A_PRESS

    def entering(self, picker: Picker, prompt: str) -> Task:
        """Until the picker has its move."""
        self.picker, self.prompt = picker, prompt
        self._show_picker(picker)
        while not picker.move:
            if picker.is_lifting:
                yield from self.working(picker.finding())
                self._show_picker(picker)
            else:
                yield UNTIL_A_PRESS
        self.picker, self.state.cursor = None, -1

    def explain(self, picker: Picker) -> str:
        """What to say in place of the prompt, as the picker now stands."""
        return ""

    def recalling(self, game: Game) -> Task:
        """Marks its last move."""
        if game.ply:
            position, move = game.previous(), game.move_at(game.ply - 1)
            route = yield from self.working(position.find_route(move))
            self.scene = self.scene.after(position, move, route)

    def animate(self, position: Position, move: Move, route: Sequence[int] = ()) -> Steps[None]:
        """Carries a piece along its route. A dotted line on the same board stays, to compare."""
        self.state.hurried, before = False, self.scene
        self.scene = before.showing(position)
        dotted = before.dotted if before.position.cells == position.cells else ()
        self.scene.dotted = dotted
        route = route or (yield from self.working(position.find_route(move)))
        if route:
            for wait in self._carrying(move, route):
                if self.state.hurried:
                    break
                yield wait
            self.app.device.sound.play(sound.PUT)
        self.scene = before.after(position, move, route)
        self.scene.dotted = dotted

    def press(self, button: int) -> None:
        if button == B and not (self.picker and self.picker.chosen):
            self.back()
        elif self.picker:
            self._pick(self.picker, button)
        elif button == A and len(self.lines) > self.lines_shown:
            self.lines = self.lines[self.lines_shown :]
        elif button == A:
            self.hurry()

    def back(self) -> None:
        self.app.close()

    def hurry(self) -> None:
        """Turns the page, or cuts short a move in motion."""
        self.state.hurried = True
        self.delay(0)

    def vanish(self) -> None:
        if self.picker:
            self.state.cursor = self.scene.cursor

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(self.scene)
        position, lines, note = self.scene.position, self.lines[: self.lines_shown], self.note
        if position.rules & THREE_GOALS and not note:
            note = "{}-{}".format(*position.goals)
        on_a = "on_press.next" if lines != self.lines and not self.picker else self.on_a
        said = canvas.changed("side", (self.head, note, lines, self.scene.last))
        if said:
            self._draw_side(canvas, note, lines)
        if canvas.changed("keys", (on_a, self.on_b)) or said:
            _draw_keys(canvas, on_a, self.on_b)
        if canvas.changed("gauge", (self.progress, self.beat)) and self.beat:
            canvas.display.gauge(canvas.layout.status, self.progress, self.beat)

    def draw_picture(self, canvas: Canvas) -> bool:
        """Any that this screen has, in place of its heading. It is asked when there is room."""
        return False

    def aside(self) -> list[str]:
        """Lines for where there is no text, on a panel that has room for them."""
        return []

    def _pick(self, picker: Picker, button: int) -> None:
        device = self.app.device
        try:
            picker.press(button)
        except IllegalError as error:
            device.sound.play(sound.WRONG)
            self._show_picker(picker, str(error))
            return
        if picker.move or picker.is_lifting:
            self.delay(0)
        if button not in (A, B):
            self.view.draw(self.scene)  # at once, since any new words take a moment
            self.on_a = picker.action()
            if self.explain(picker) != self._tip:
                self._show_picker(picker)
        elif not picker.move:
            device.sound.play(sound.LIFT)
            self._show_picker(picker)
            if picker.is_lifting:  # most lifts take one slice, and are then drawn only once
                self.run_task(device.now())

    def _show_picker(self, picker: Picker, fault: str = "") -> None:
        self.scene, self._tip = picker.scene, self.explain(picker)
        self.say(fault or self._tip or self.prompt, picker.action())
        if picker.chosen:
            self.on_b = "on_press.back"

    def _carrying(self, move: Move, route: Sequence[int]) -> Task:
        scene = self.scene
        scene.cursor = scene.tile_of_start(move.start)
        yield _BOUNCE
        scene.lift(scene.cursor)
        for count in range(2, len(route) + 1):
            scene.path = tiles_of(route[:count])
            scene.cursor = scene.path[-1]
            lands = route[count - 1] < SQUARES and scene.pieces[scene.cursor]
            if lands:
                self.app.device.sound.play(sound.BOUNCE)
            yield _BOUNCE if lands else _STEP
        if move.drop is not None:
            scene.exchange(scene.cursor)
            for tile in scene.hops_to(tile_of(move.drop)):
                scene.cursor = tile
                yield _BOUNCE if tile == tile_of(move.drop) else _STEP

    def _draw_side(self, canvas: Canvas, note: str, text: list[str]) -> None:
        """Short of lines, the picture goes first; then B's word, and then the heading."""
        layout, side, row = canvas.layout, canvas.layout.side, 0
        if not text and layout.has_aside:
            text = self.aside()
        if layout.caption.x != side.x:  # the text has a place of its own
            for at in range(layout.caption.lines):
                canvas.line(at, text[at] if at < len(text) else "", layout.caption)
            text = []
        room = side.lines - len(text) - 1
        if room >= layout.picture_lines and self.draw_picture(canvas):
            row = layout.picture_lines
        elif room:
            beside = note if canvas.fits(self.head, note, side) else ""
            canvas.line(0, self.head, side, inverse=True, right=beside)
            row, text = 1, text if beside == note or room < 3 else [note] + text
        spare = side.lines - row - len(text)
        for at, line in enumerate(text + [""] * (spare - 2), row):
            canvas.line(at, line, side)
        canvas.changed("two keys", spare > 1)


def _draw_keys(canvas: Canvas, on_a: str, on_b: str) -> None:
    keys = [key and sign + words(key) for sign, key in (("@", on_a), ("&", on_b))]
    if not canvas.shown("two keys"):
        keys = [keys[0] or keys[1]]
    for row, key in enumerate(keys, -len(keys)):
        canvas.line(row, "", canvas.layout.side, right=key)
    canvas.changed("gauge", None)  # which may share their line
