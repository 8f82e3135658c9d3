"""Turns what the display shows into pictures."""

import io
from pathlib import Path

import pygame

from gyges_desktop.files import replace

from .circuit import Panel
from .lcd import Lcd

DARK = (0, 0, 0)
LIT = (255, 255, 255)

_SHOT_WIDTH = 480  # at least


def surface(panel: Panel, scale: int) -> pygame.Surface:
    if isinstance(panel, Lcd):
        small = pygame.image.frombytes(panel.pixels(), panel.size, "RGB")
    else:
        small = pygame.image.frombytes(panel.pixels(), panel.size, "P")
        small.set_palette([DARK, LIT])
    return pygame.transform.scale_by(small, scale)


def save_png(panel: Panel, file: Path, scale: int = 0) -> None:
    shown = surface(panel, scale or -(-_SHOT_WIDTH // panel.size[0]))
    picture = pygame.Surface(shown.get_size(), depth=24)
    picture.blit(shown, (0, 0))
    pygame.image.save(picture, content := io.BytesIO(), "png")
    replace(file, content.getvalue())


def is_png(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x89PNG"
