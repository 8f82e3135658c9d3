"""The simulator's window: the handheld, enlarged, for a keyboard, a mouse or a gamepad."""

import os
from array import array

import pygame

from gyges_desktop.errors import UserError
from gyges_pocket.words import ENGLISH, words

from . import commands
from .case import Case, size_for
from .gamepad import Gamepads
from .handheld import Handheld
from .keyboard import meaning_of
from .mouse import Mouse

_FRAME, _TAP = 16, 40  # milliseconds
_NO_SCREEN = (
    "there is no screen to open a window on. To play without one, try: "
    'gyges play --keys "A A A" --shot screen.png'
)


def _desktop() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


class Window:
    def __init__(self, handheld: Handheld) -> None:
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or the first click is lost
        try:
            pygame.display.init()
            asked_for = os.environ.get("SDL_VIDEODRIVER")
            if pygame.display.get_driver() in ("offscreen", "dummy") and not asked_for:
                raise UserError(_NO_SCREEN)
            self._windowed = size_for(handheld.circuit.panel, _desktop())
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        except pygame.error:
            raise UserError(_NO_SCREEN) from None
        pygame.display.set_caption("Gygès Pocket")
        pygame.font.init()
        try:
            pygame.mixer.init(22050, -16, 1, 256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            pass  # the buzzer is optional here too
        self._handheld, self._mouse = handheld, Mouse(handheld)
        self._gamepads = Gamepads()
        self._holding: dict[object, str] = {}  # the button that each key, or the mouse, holds
        self._full = self._helping = False
        self._tone, self._time = 0, handheld.circuit.ticks
        self._drawn: object = None

    @property
    def case(self) -> Case:
        panel = self._handheld.circuit.panel
        return Case(panel, pygame.display.get_window_size(), self._full, words.code or ENGLISH)

    def run(self) -> None:
        """Returns when the window is closed."""
        clock = pygame.time.Clock()
        while self.frame(min(100, clock.tick(1000 // _FRAME))):
            pass
        pygame.quit()

    def frame(self, milliseconds: int) -> bool:
        pointer = None
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            pointer = self.case.pixel_at(event.pos) if event.type == pygame.MOUSEMOTION else None
            self._take(event)
            self._gamepads.take(event)
            circuit, held = self._handheld.circuit, {*self._holding.values(), *self._gamepads.held}
            if "B" in held - circuit.held and circuit.switch_for("B") != "B":
                self._handheld.press("B")  # with five switches, a long press
            if circuit.held != held:
                circuit.held = held
                self._handheld.run(_TAP)  # so that the briefest tap is seen
        if pointer and not (self._helping or self._holding):
            self._mouse.hover(*pointer)
        self._time += milliseconds  # taps take time too, which must not hurry a player's clock
        self._handheld.run(max(1, self._time - self._handheld.circuit.ticks))
        self._sound()
        self._draw()
        return True

    def _take(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self._helping:
            self._helping = False
        elif event.type == pygame.KEYDOWN:
            self._use(meaning_of(event), event.scancode)
        elif event.type == pygame.KEYUP:
            self._holding.pop(event.scancode, "")
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._use(self.case.button_at(event.pos), "mouse")
            if pixel := self.case.pixel_at(event.pos):
                self._mouse.click(*pixel)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._handheld.press("B", _TAP)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._holding.pop("mouse", "")
            if event.button == pygame.BUTTON_LEFT and (pixel := self.case.pixel_at(event.pos)):
                self._mouse.release(*pixel)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._handheld.press("UP" if event.y > 0 else "DOWN", _TAP)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None

    def _use(self, meaning: str, holder: object) -> None:
        if meaning == "help":
            self._helping = True
        elif meaning == "fill":
            self._fill_or_leave_the_screen()
        elif meaning in ("undo", "redo"):
            commands.undo(self._handheld, redo=meaning == "redo")
        elif meaning == "board":
            commands.change_panel(self._handheld)
            self._windowed = size_for(self._handheld.circuit.panel, _desktop())
            if not self._full:
                pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        elif meaning:
            self._holding[holder] = meaning

    def _fill_or_leave_the_screen(self) -> None:
        self._full = not self._full
        if self._full:
            self._windowed = pygame.display.get_window_size()
            pygame.display.set_mode(_desktop(), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)

    def _sound(self) -> None:
        tone = self._handheld.circuit.tone
        if tone != self._tone and pygame.mixer.get_init():
            pygame.mixer.stop()
            if tone:
                half = max(1, 22050 // tone // 2)
                pygame.mixer.Sound(buffer=array("h", [900] * half + [-900] * half) * 40).play(-1)
        self._tone = tone

    def _draw(self) -> None:
        circuit, window = self._handheld.circuit, pygame.display.get_surface()
        assert window
        panel, view = circuit.panel, (window.get_size(), self._full, self._helping, words.code)
        state = (bytes(panel.ram), panel.on, panel.glow, set(circuit.held), circuit.led, view)
        if state != self._drawn:
            self._drawn = state
            self.case.draw(window, circuit, self._helping)
        pygame.display.flip()
