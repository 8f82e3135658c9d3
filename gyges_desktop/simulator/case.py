"""Draws the handheld in a window of any size. Its lengths are in 128ths of the panel.

An OLED's width is that long, and its buttons are under it. A colour panel's height is, and they are
at its sides.
"""

import math
from dataclasses import dataclass

import pygame

from gyges_desktop.languages import binary, catalogue, glyphs
from gyges_pocket.words import ENGLISH

from .circuit import Circuit, Panel
from .lcd import Lcd
from .pictures import surface

_LENGTH = 128
_MARGIN = 7  # of the bezel
_RADIUS = 6.6
_ARROWS = {"UP": (0, -11.5), "DOWN": (0, 11.5), "LEFT": (-13, 0), "RIGHT": (13, 0)}
_KEYS = {"A": "window.a", "B": "window.b"}
_HELP_LINES = 10
_LARGEST = 6  # pixels to a length, when a window opens
_SMALLEST = 1.8  # or else there is no room for a case

_CASE, _BEZEL, _INK = (44, 62, 80), (12, 14, 18), (222, 228, 235)
_ARROW, _ACTION, _PRESSED = (28, 36, 46), (176, 58, 46), (120, 140, 160)

Point = tuple[float, float]


@dataclass(frozen=True)
class _Shape:
    length: float  # in the panel's pixels
    size: Point
    corner: Point  # the panel's
    arrows: Point
    a: Point
    b: Point
    led: Point
    name: Point

    @property
    def pixels(self) -> Point:
        return self.size[0] * self.length, self.size[1] * self.length


def _shape_of(panel: Panel) -> _Shape:
    if not isinstance(panel, Lcd):
        return _Shape(1, (142, 116), (7, 7), (32, 94.5), (122, 89), (100, 97), (71, 79), (71, 104))
    length = panel.size[1] / _LENGTH
    end = 104 + round(panel.size[0] / length)
    a, b, led = (end - 15, 62), (end - 35, 74), (end - 25, 20)
    return _Shape(length, (end, 138), (52, 5), (25, 68), a, b, led, (25, 118))


def _scale_within(room: Point, size: Point) -> int:
    """A whole number, so that all the panel's pixels are alike."""
    return int(min(room[0] / size[0], room[1] / size[1]))


def size_for(panel: Panel, desktop: Point) -> tuple[int, int]:
    """Of a new window. It leaves room for a title bar and a task bar."""
    shape = _shape_of(panel)
    scale = _scale_within((desktop[0], desktop[1] * 0.87), shape.pixels)
    scale = max(1, min(int(_LARGEST / shape.length), scale))
    return math.ceil(shape.pixels[0] * scale), math.ceil(shape.pixels[1] * scale)


class Case:
    def __init__(self, panel: Panel, room: Point, bare: bool, language: str = ENGLISH) -> None:
        """A `bare` case is the panel alone, as is one for which there is little room."""
        self._shape = shape = _shape_of(panel)
        self._bare = bare or _scale_within(room, shape.pixels) * shape.length < _SMALLEST
        self._language = language
        size = panel.size if self._bare else shape.pixels
        self.scale = max(1, _scale_within(room, size))
        self._length = self.scale * shape.length
        self._corner = (pygame.Vector2(room) - pygame.Vector2(size) * self.scale) // 2
        corner = self._at((0, 0) if self._bare else shape.corner)
        self.panel = pygame.Rect(corner, pygame.Vector2(panel.size) * self.scale)
        x, y = shape.arrows
        self._buttons = {name: (x + right, y + down) for name, (right, down) in _ARROWS.items()}
        self._buttons |= {"A": shape.a, "B": shape.b}

    def centre_of(self, button: str) -> pygame.Vector2:
        return self._at(self._buttons[button])

    def button_at(self, point: Point) -> str:
        for name in () if self._bare else self._buttons:
            if self.centre_of(name).distance_to(point) <= _RADIUS * self._length:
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
        window.blit(surface(circuit.panel, self.scale), self.panel)
        glow = round(255 * circuit.panel.glow)
        red = glow if isinstance(circuit.panel, Lcd) else glow * 7 // 8
        window.fill((red, glow, glow), self.panel, pygame.BLEND_RGB_MULT)
        if helping:
            window.fill(_ARROW, self.panel)
            for row in range(1, _HELP_LINES + 1):
                keys, meaning = self._said(f"window.keys.{row}"), self._said(f"window.does.{row}")
                x, y = self.panel.centerx, self.panel.y + row * self.panel.h // (_HELP_LINES + 1)
                self._write(window, keys, 5.6, midright=(x - 2 * self._length, y))
                self._write(window, meaning, 5.6, midleft=(x + 4 * self._length, y))

    def _draw_case(self, window: pygame.Surface, circuit: Circuit) -> None:
        length, (x, y) = self._length, self._shape.name
        bezel = self.panel.inflate(_MARGIN * length, _MARGIN * length)
        pygame.draw.rect(window, _BEZEL, bezel, border_radius=round(2 * length))
        led = (90, 230, 90) if circuit.led else _BEZEL
        pygame.draw.circle(window, led, self._at(self._shape.led), length)
        self._write(window, "Gygès Pocket", 5, center=self._at((x, y)))
        self._write(window, self._said("window.help"), 4.4, center=self._at((x, y + 6)))
        for name, (x, y) in self._buttons.items():
            colour = _PRESSED if name in circuit.held else _ACTION if name in _KEYS else _ARROW
            pygame.draw.circle(window, colour, self._at((x, y)), _RADIUS * length)
            label = self._said("button." + name.lower())
            self._write(window, label, 7 if name in _KEYS else 4.4, center=self._at((x, y)))
            if name in _KEYS:
                self._write(
                    window, self._said(_KEYS[name]), 4.4, center=self._at((x, y + _RADIUS + 3))
                )

    def _at(self, point: Point) -> pygame.Vector2:
        return self._corner + pygame.Vector2(point) * self._length

    def _said(self, key: str) -> str:
        return catalogue.sentence(self._language, key)

    def _write(self, window: pygame.Surface, text: str, height: float, **place: object) -> None:
        face = glyphs.TALL_FONT if binary.is_tall(self._language) else glyphs.SMALL_FONT
        font = pygame.font.Font(face, round(height * 0.69 * self._length))
        picture = font.render(text.replace("\u202f", " "), True, _INK)
        window.blit(picture, picture.get_rect(**place))
