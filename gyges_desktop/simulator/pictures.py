"""Turns what the display shows into pictures."""

from pathlib import Path

import pygame

from gyges_pocket.device.display import HEIGHT, WIDTH

from .oled import Oled

DARK = (0, 0, 0)
LIT = (255, 255, 255)


def surface(oled: Oled, scale: int, lit: tuple[int, int, int] = LIT) -> pygame.Surface:
    small = pygame.image.frombytes(oled.pixels(), (WIDTH, HEIGHT), "P")
    small.set_palette([DARK, lit])
    return pygame.transform.scale(small, (WIDTH * scale, HEIGHT * scale))


def save_png(oled: Oled, file: Path, scale: int = 4) -> None:
    picture = pygame.Surface((WIDTH * scale, HEIGHT * scale), depth=24)
    picture.blit(surface(oled, scale), (0, 0))
    with file.open("wb") as output:
        pygame.image.save(picture, output, "png")
