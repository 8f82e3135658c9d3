"""Draws the handheld in a window of any size. Its lengths are in the panel's own pixels."""

import pygame

from gyges_desktop.languages import binary, catalogue, glyphs
from gyges_pocket.device.display import HEIGHT, WIDTH
from gyges_pocket.words import ENGLISH

from .circuit import Circuit
from .pictures import surface

_SIZE = (142, 116)
_MARGIN = 7  # round the panel
_RADIUS = 6.6
_BUTTONS = {
    "UP": (32, 83),
    "DOWN": (32, 106),
    "LEFT": (19, 94.5),
    "RIGHT": (45, 94.5),
    "A": (122, 89),
    "B": (100, 97),
}
_KEYS = {"A": "window.a", "B": "window.b"}
_HELP_LINES = 7
_LARGEST = 6  # scale at which a window opens

_CASE, _BEZEL, _INK = (44, 62, 80), (12, 14, 18), (222, 228, 235)
_ARROW, _ACTION, _PRESSED = (28, 36, 46), (176, 58, 46), (120, 140, 160)

Point = tuple[float, float]


def _scale_within(room: Point, size: Point) -> int:
    """A whole number, so that all the panel's pixels are alike."""
    return max(1, int(min(room[0] / size[0], room[1] / size[1])))


def size_for(desktop: Point) -> tuple[int, int]:
    """Of a new window. It leaves room for a title bar and a task bar."""
    scale = min(_LARGEST, _scale_within((desktop[0], desktop[1] * 0.87), _SIZE))
    return _SIZE[0] * scale, _SIZE[1] * scale


class Case:
    def __init__(self, room: Point, bare: bool, language: str = ENGLISH) -> None:
        """A `bare` case is the panel alone, as is one for which there is little room."""
        self._bare = bare or _scale_within(room, _SIZE) < 3
        self._language = language
        size = (WIDTH, HEIGHT) if self._bare else _SIZE
        self.scale = _scale_within(room, size)
        self._corner = (pygame.Vector2(room) - pygame.Vector2(size) * self.scale) // 2
        margin = 0 if self._bare else _MARGIN
        self.panel = self._box(margin, margin, WIDTH, HEIGHT)

    def centre_of(self, button: str) -> pygame.Vector2:
        return self._at(_BUTTONS[button])

    def button_at(self, point: Point) -> str:
        for name in () if self._bare else _BUTTONS:
            if self.centre_of(name).distance_to(point) <= _RADIUS * self.scale:
                return name
        return ""

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        if not self.panel.collidepoint(point):
            return None
        return (point[0] - self.panel.x) // self.scale, (point[1] - self.panel.y) // self.scale

    def draw(self, window: pygame.Surface, circuit: Circuit, helping: bool) -> None:
        window.fill(_BEZEL if self._bare else _CASE)
        if not self._bare:
            self._draw_case(window, circuit)
        glow = 170 + circuit.oled.contrast * 85 // 255
        window.blit(surface(circuit.oled, self.scale, (glow * 7 // 8, glow, glow)), self.panel)
        if helping:
            window.fill(_ARROW, self.panel)
            for row in range(1, _HELP_LINES + 1):
                keys, meaning = self._said(f"window.keys.{row}"), self._said(f"window.does.{row}")
                x, y = self.panel.centerx, self.panel.y + row * 8 * self.scale
                self._write(window, keys, 6.5, midright=(x - 2 * self.scale, y))
                self._write(window, meaning, 6.5, midleft=(x + 4 * self.scale, y))

    def _draw_case(self, window: pygame.Surface, circuit: Circuit) -> None:
        bezel = self.panel.inflate(_MARGIN * self.scale, _MARGIN * self.scale)
        pygame.draw.rect(window, _BEZEL, bezel, border_radius=2 * self.scale)
        led = (90, 230, 90) if circuit.led else _BEZEL
        pygame.draw.circle(window, led, self._at((71, 79)), self.scale)
        self._write(window, "Gygès Pocket", 5, center=self._at((71, 104)))
        self._write(window, self._said("window.help"), 4.4, center=self._at((71, 110)))
        for name, (x, y) in _BUTTONS.items():
            colour = _PRESSED if name in circuit.held else _ACTION if name in _KEYS else _ARROW
            pygame.draw.circle(window, colour, self._at((x, y)), _RADIUS * self.scale)
            label = self._said("button." + name.lower())
            self._write(window, label, 7 if name in _KEYS else 4.4, center=self._at((x, y)))
            if name in _KEYS:
                self._write(
                    window, self._said(_KEYS[name]), 4.4, center=self._at((x, y + _RADIUS + 3))
                )

    def _at(self, point: Point) -> pygame.Vector2:
        return self._corner + pygame.Vector2(point) * self.scale

    def _box(self, x: int, y: int, width: int, height: int) -> pygame.Rect:
        return pygame.Rect(self._at((x, y)), (width * self.scale, height * self.scale))

    def _said(self, key: str) -> str:
        return catalogue.sentence(self._language, key)

    def _write(self, window: pygame.Surface, text: str, height: float, **place: object) -> None:
        # pygame's own font is a third smaller than the size that it is given.
        face, share = (glyphs.TALL_FONT, 0.69) if binary.is_tall(self._language) else (None, 1)
        font = pygame.font.Font(face, round(height * share * self.scale))
        picture = font.render(text.replace("\u202f", " "), True, _INK)
        window.blit(picture, picture.get_rect(**place))
