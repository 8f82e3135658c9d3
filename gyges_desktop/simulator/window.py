"""The simulator's window: the handheld, enlarged, for a keyboard or a mouse."""

import os
from array import array
from functools import cache

import pygame

from gyges_desktop.errors import UserError
from gyges_pocket.device.display import HEIGHT, WIDTH

from .handheld import Handheld
from .mouse import Mouse
from .pictures import surface

SIZE = (848, 700)
SCALE = 6
SCREEN_AT = (40, 40)

# Each button's centre, the keys that press it, and how those are named on it.
BUTTONS = {
    "UP": ((190, 495), (pygame.K_UP,), "Up"),
    "DOWN": ((190, 635), (pygame.K_DOWN,), "Down"),
    "LEFT": ((115, 565), (pygame.K_LEFT,), "Left"),
    "RIGHT": ((265, 565), (pygame.K_RIGHT,), "Right"),
    "A": ((730, 535), (pygame.K_a, pygame.K_z, pygame.K_RETURN, pygame.K_SPACE), "A, Z or Enter"),
    "B": ((600, 585), (pygame.K_b, pygame.K_x, pygame.K_ESCAPE, pygame.K_BACKSPACE), "B, X or Esc"),
}

_RADIUS = 40
_FRAME, _TAP = 16, 40  # milliseconds
_CASE, _BEZEL, _INK = (44, 62, 80), (12, 14, 18), (222, 228, 235)
_ARROW, _ACTION, _PRESSED = (28, 36, 46), (176, 58, 46), (120, 140, 160)
_NO_SCREEN = (
    "there is no screen to open a window on. To play without one, try: "
    'gyges play --keys "A A A" --shot screen.png'
)


@cache
def _font(size: int) -> pygame.font.Font:
    return pygame.font.Font(None, size)


class Window:
    def __init__(self, handheld: Handheld) -> None:
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or the first click is lost
        try:
            pygame.display.init()
            asked_for = os.environ.get("SDL_VIDEODRIVER")
            if pygame.display.get_driver() in ("offscreen", "dummy") and not asked_for:
                raise UserError(_NO_SCREEN)
            self._window = pygame.display.set_mode(SIZE)
        except pygame.error:
            raise UserError(_NO_SCREEN) from None
        pygame.display.set_caption("Gygès Pocket")
        pygame.font.init()
        _font.cache_clear()
        try:
            pygame.mixer.init(22050, -16, 1, 256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            pass  # the buzzer is optional here too
        self._handheld = handheld
        self._clicked: str | None = None
        self._tone = 0
        self._drawn: object = None

    def run(self) -> None:
        """Returns when the window is closed."""
        clock = pygame.time.Clock()
        while self.frame(min(100, clock.tick(1000 // _FRAME))):
            pass
        pygame.quit()

    def frame(self, milliseconds: int) -> bool:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if self._take(event):
                self._handheld.run(_TAP)  # so that the briefest tap is seen
        self._handheld.run(max(1, milliseconds))
        self._sound()
        self._draw()
        return True

    def _take(self, event: pygame.event.Event) -> bool:
        held = self._handheld.circuit.held
        before = set(held)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            x, y = ((at - edge) // SCALE for at, edge in zip(event.pos, SCREEN_AT))
            if 0 <= x < WIDTH and 0 <= y < HEIGHT:
                Mouse(self._handheld).click(x, y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._handheld.press("B", _TAP)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._handheld.press("UP" if event.y > 0 else "DOWN", _TAP)
        for name, (centre, keys, _) in BUTTONS.items():
            if event.type == pygame.KEYDOWN and event.key in keys:
                held.add(name)
            elif event.type == pygame.KEYUP and event.key in keys:
                held.discard(name)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
                if pygame.Vector2(centre).distance_to(event.pos) <= _RADIUS:
                    self._clicked = name
                    held.add(name)
            elif event.type == pygame.MOUSEBUTTONUP and self._clicked == name:
                held.discard(name)
        return held != before

    def _sound(self) -> None:
        tone = self._handheld.circuit.tone
        if tone != self._tone and pygame.mixer.get_init():
            pygame.mixer.stop()
            if tone:
                half = max(1, 22050 // tone // 2)
                pygame.mixer.Sound(buffer=array("h", [900] * half + [-900] * half) * 40).play(-1)
        self._tone = tone

    def _draw(self) -> None:
        circuit, window = self._handheld.circuit, self._window
        oled = circuit.oled
        state = (bytes(oled.ram), oled.on, oled.contrast, set(circuit.held), circuit.led)
        if state != self._drawn:
            self._drawn = state
            window.fill(_CASE)
            pygame.draw.rect(window, _BEZEL, (20, 20, 808, 424), border_radius=14)
            glow = 170 + oled.contrast * 85 // 255
            window.blit(surface(oled, SCALE, (glow * 7 // 8, glow, glow)), SCREEN_AT)
            pygame.draw.circle(window, (90, 230, 90) if circuit.led else _BEZEL, (424, 475), 6)
            self._label("Gygès Pocket", 30, (424, 665))
            for name, ((x, y), _, keys) in BUTTONS.items():
                action = name in ("A", "B")
                colour = _PRESSED if name in circuit.held else _ACTION if action else _ARROW
                pygame.draw.circle(window, colour, (x, y), _RADIUS)
                self._label(name if action else keys, 44 if action else 26, (x, y))
                if action:
                    self._label(keys, 22, (x, y + _RADIUS + 16))
        pygame.display.flip()

    def _label(self, text: str, size: int, centre: tuple[int, int]) -> None:
        picture = _font(size).render(text, True, _INK)
        self._window.blit(picture, picture.get_rect(center=centre))
