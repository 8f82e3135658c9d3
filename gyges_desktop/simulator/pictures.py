"""Turns what the display shows into pictures."""

from pathlib import Path

import pygame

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
    with file.open("wb") as output:
        pygame.image.save(picture, output, "png")
