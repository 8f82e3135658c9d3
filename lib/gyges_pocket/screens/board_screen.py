"""What all screens with a board share: its captions, a move being entered, and one in motion."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SOUTH, SQUARES, THREE_GOALS, IllegalError
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screen import UNTIL_A_PRESS, Screen
from gyges_pocket.storage.saves import KEEP_STILL, PIECES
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
    from gyges_pocket.ui.canvas import Area, Canvas
    from gyges_pocket.ui.picker import Picker

_STEP = const(120)  # milliseconds
_BOUNCE = const(280)


class BoardScreen(Screen):
    """A scene; beside it a name, notes, and what A and B do; and any text.

    Its task tells the whole story in order: `reading` waits for A, and `entering` for a move.
    """

    listens = False
    pointable = False  # whether the cursor goes anywhere, even with no move to pick
    way_out = "on_press.back"  # what B does with no piece in hand

    def __init__(self, app: App, position: Position, head: str = "") -> None:
        super().__init__(app)
        self.scene, self.view = Scene(position), app.canvas.board_view()
        self.head, self.on_a, self.on_b = head, "", ""  # the last two are keys of words
        self.sides: Sequence[str] = ()  # on the score, unless they are you and them
        self.lines: list[str] = []
        self.notes: list[tuple[str, str]] = []  # each a label and a value
        self.picker: Picker | None = None  # while the player enters a move
        self._prompt = ""

    @property
    def busy(self) -> bool:
        return self.picker.is_lifting if self.picker else self.has_work()

    @property
    def lines_shown(self) -> int:
        return min(len(self.lines), int(self.app.canvas.layout.caption.lines))

    def face(self, match: Match, position: Position, side: int) -> None:
        """Shows a position as that side's player sees it. A single player is always South."""
        side = SOUTH if match.level else side
        flipped = side == NORTH and not self.app.saves.get(KEEP_STILL)
        self.scene = Scene(position, side, flipped=flipped)
        if not match.level:
            from gyges_pocket.ui.names import name_of

            self.sides = name_of(match, SOUTH), name_of(match, NORTH)

    def say(self, text: str, on_a: str = "") -> None:
        """On an OLED, text lowers the board to make room. A turns to any that does not fit."""
        canvas = self.app.canvas
        self.lines = lines = canvas.font.wrap(text, canvas.layout.caption.width) if text else []
        foot = canvas.layout.foot
        if foot.lines < len(lines) == 2 and canvas.fits(lines[0] + " ", lines[1], foot):
            self.lines = [" ".join(lines)]  # which leaves a larger board
        self.on_a, self.on_b = on_a, self.way_out

    def reading(self, text: str, on_a: str = "on_press.next") -> Task:
        self.say(text, on_a)
        yield UNTIL_A_PRESS

    def entering(self, picker: Picker, prompt: str) -> Task:
        """Until the picker has its move."""
        self.picker, self._prompt = picker, prompt
        self._show_picker(picker, prompt)
        while not picker.move:
            if picker.is_lifting:
                yield from self.working(picker.finding())
                self._show_picker(picker, prompt)
            else:
                yield UNTIL_A_PRESS
        self.picker, self.state.cursor = None, -1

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
        dotted = before.dotted if before.position.cells == position.cells else []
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
        view, three_goals = self.view, bool(self.scene.position.rules & THREE_GOALS)
        size, side, text = canvas.layout.around(self.lines_shown, three_goals=three_goals)
        view.style, view.size = style = self.app.saves.get(PIECES), size
        if canvas.shown("style") != style:
            canvas.clear()
            canvas.changed("style", style)
        view.draw(self.scene)
        view.draw_status(self.scene, self.progress, self.beat)
        self._draw_side(canvas, side, self.scene.position.goals if three_goals else b"")
        self.draw_text(canvas, text)

    def draw_text(self, canvas: Canvas, area: Area) -> None:
        for row in range(area.lines):
            canvas.line(row, self.lines[row] if row < len(self.lines) else "", area)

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
            self.on_a = picker.action()
        elif not picker.move:
            device.sound.play(sound.LIFT)
            self._show_picker(picker, self._prompt)
            if picker.is_lifting:  # most lifts take one slice, and are then drawn only once
                self.run_task(device.now())

    def _show_picker(self, picker: Picker, text: str) -> None:
        self.scene = picker.scene
        self.say(text, picker.action())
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

    def _draw_side(self, canvas: Canvas, area: Area, goals: bytes) -> None:
        """Short of rows, B's word goes first. Then the notes are told in brief."""
        rows, turns_page = area.lines, len(self.lines) > self.lines_shown and not self.picker
        on_a = "on_press.next" if turns_page else self.on_a
        if not canvas.changed("side", (self.head, self.notes, goals, on_a, self.on_b, rows)):
            return
        canvas.line(0, self.head, canvas.layout.name, inverse=True)
        keys, second = _labelled(canvas, "@", on_a, area), _labelled(canvas, "&", self.on_b, area)
        notes = self._score(canvas, goals, area) + self.notes
        if len(notes) + len(keys) + len(second) <= rows:
            keys += second
        room, turn = max(0, rows - len(keys)), self.scene.position.turn
        if len(notes) > room:
            notes = [("", "{}-{}".format(*goals))] if goals else []
            notes += self.notes[turn:][:1] if len(self.notes) > 1 else self.notes
            notes = notes[max(0, len(notes) - room) :]
        lines = (notes + [("", "")] * room)[:room] + [("", key) for key in keys[-rows:]]
        for row, (label, text) in enumerate(lines):
            canvas.line(row, label, area, right=text)

    def _score(self, canvas: Canvas, goals: bytes, area: Area) -> list[tuple[str, str]]:
        """A name that is too long is cut to its initial."""
        sides = self.sides or (words.each("score_of.you", "score_of.them") if goals else ())
        pairs = zip(sides, map(str, goals))
        return [(name if canvas.fits(name, n, area) else name[0], n) for name, n in pairs]


def _labelled(canvas: Canvas, sign: str, key: str, area: Area) -> list[str]:
    """A button's sign and its word, on one line or if need be two."""
    word = key and words(key)
    line = word and sign + word
    return [line] if canvas.fits("", line, area) else [sign, word]
